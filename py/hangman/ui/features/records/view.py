"""What the check of a record found."""

from typing import NamedTuple

from hangman.proof.record import Record
from hangman.proof.report import Report
from hangman.text import Readable, tr
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, fill, h
from hangman.ui.views.proof import fact, verdict_line


class Findings(NamedTuple):
    """`file_name` is empty for pasted text."""

    file_name: str = ""
    is_checking: bool = False
    record: Record | None = None
    report: Report | None = None
    error: Readable = ""


def _hashes(record: Record) -> Node:
    return h(
        "details",
        h("summary", tr("Show the hashes")),
        h("p", tr("Compare these with what you saw before the first guess.")),
        *(fact(name, digest) for name, digest in record.hashes.items()),
    )


def _report(record: Record, report: Report) -> list[Node | None]:
    lists = (
        h("div", h("h3", heading), h("ul", *(h("li", line) for line in lines)))
        for heading, lines in report.lists.items()
    )
    alphabet = record.start.alphabet
    turns = (
        h("li", wording.result(clue, alphabet), class_="at-fault" if turn == report.turn else None)
        for turn, clue in enumerate(record.clues, start=1)
    )
    return [
        verdict_line(report.verdict),
        *lists,
        _hashes(record) if report.status == "verified" else None,
        h("div", h("h3", tr("The turns")), h("ol", *turns, class_="turns"))
        if record.clues
        else None,
    ]


def findings_view(findings: Findings) -> View:
    name, is_checking, record, report, error = findings
    return {
        "findings": fill(
            h("p", tr("File: {name}", name=name), class_="quiet") if name else None,
            h("p", tr("Checking…")) if is_checking else None,
            h("p", error, class_="error") if error else None,
            *(_report(record, report) if record and report else ()),
        )
    }
