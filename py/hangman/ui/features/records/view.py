"""What the check of a record found."""

from typing import NamedTuple

from hangman.proof.audit import Verdict
from hangman.proof.record import Record
from hangman.text import Readable, tr
from hangman.ui.views import wording
from hangman.ui.views.markup import View, fill, h
from hangman.ui.views.proof import fact, verdict_line


class Findings(NamedTuple):
    record: Record | None = None
    verdict: Verdict | None = None
    error: Readable = ""


def findings_view(findings: Findings) -> View:
    record, verdict, error = findings
    if record is None or verdict is None:
        return {"findings": fill(h("p", error, class_="error"))}
    turns = (
        h("li", wording.result(clue), class_="at-fault" if turn == verdict.turn else None)
        for turn, clue in enumerate(record.clues, start=1)
    )
    hashes = record.hashes if verdict.status == "verified" else {}
    advice = tr("Compare these with what you saw before the first guess.")
    return {
        "findings": fill(
            verdict_line(verdict),
            h("p", advice) if hashes else None,
            *(fact(name, digest) for name, digest in hashes.items()),
            h("ol", *turns, class_="turns") if record.clues else None,
        )
    }
