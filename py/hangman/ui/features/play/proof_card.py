"""The commitment before the game, and how to check it afterwards."""

from hangman.model.snapshot import Reveal, Snapshot
from hangman.proof.audit import Verdict
from hangman.proof.commitment import Commands
from hangman.text import tr, tr_count
from hangman.ui.views.markup import Node, button, fill, h
from hangman.ui.views.proof import fact, verdict_line

_AS_HASHED = tr("The hash covers this form of the word: no capitals or punctuation. Accents stay.")
_SHELLS = {"linux": tr("Linux"), "macos": tr("macOS"), "powershell": tr("PowerShell")}


def _command_box(commands: Commands, shell: str, testid: str) -> Node:
    command: str = getattr(commands, shell)
    copy = button(tr("Copy"), "copy", command, class_="small")
    return h("div", h("code", command, data_testid=testid), copy, class_="command")


def _opened(reveal: Reveal, shell: str) -> list[Node]:
    if reveal.opening is None:
        return []
    tabs = (
        button(it, "play:shell", name, aria_pressed=name == shell) for name, it in _SHELLS.items()
    )
    return [
        fact(tr("Word"), reveal.opening.word),
        *([h("p", _AS_HASHED)] if reveal.opening.spelling else []),
        fact(tr("Random key"), reveal.opening.nonce),
        h("p", tr("Don’t take our word for it. Run this, and you should get the hash above:")),
        h("div", *tabs, class_="tabs", role="group", aria_label=tr("Your shell")),
        _command_box(reveal.opening.commands, shell, "check-command"),
    ]


def _committed(snapshot: Snapshot) -> list[Node]:
    if snapshot.commitment is None:
        why = tr("The page that holds the word gave no hash, so nothing binds it. You can play on.")
        return [] if snapshot.reveal else [verdict_line(Verdict("unverified", why))]
    promise = tr(
        "The hash under the game seals the word. At the end you get all you need to check it."
    )
    return [] if snapshot.reveal else [h("p", promise)]


def _pooled(snapshot: Snapshot) -> list[Node]:
    how = tr(
        "No word is sealed here. Every answer must be true of some word in this list, and "
        "separate code recounts the words that are left."
    )
    if snapshot.pool_hash is None:
        why = tr("Hashing failed in this browser, so the list has no hash.")
        return [h("p", how), verdict_line(Verdict("unverified", why))]
    return [h("p", how), h("p", tr("The hash under the game is the SHA-256 of that list."))]


def _search_report(snapshot: Snapshot) -> Node:
    if not snapshot.unproved:
        report = tr("Each answer so far is proved the hardest.")
        return h("p", report if snapshot.board.clues else "")
    report = tr_count(
        "On turn {turns} the search didn’t finish, so the host played as Evil does.",
        "On turns {turns} the search didn’t finish, so the host played as Evil does.",
        len(snapshot.unproved),
        turns=", ".join(map(str, snapshot.unproved)),
    )
    return h("p", report)


def _cut(snapshot: Snapshot, shell: str) -> list[Node]:
    if snapshot.awaits_cut:
        return [h("p", tr("The hash under the game seals the page’s secret place in its list."))]
    if snapshot.cut_hash is None:
        return []
    parts = [fact(tr("SHA-256 of the cut’s salt:offset"), snapshot.cut_hash, "cut-hash")]
    if snapshot.reveal and (cut := snapshot.reveal.cut) and (file := snapshot.word_file):
        numbers = tr(
            "The offset was {offset} and your number {number}. This gives that hash:",
            offset=str(cut.offset),
            number=str(cut.number),
        )
        parts += [
            h("p", numbers),
            _command_box(cut.hash_commands, shell, "cut-command"),
            h("p", tr("Download {file} below, and this finds the word in it:", file=file.name)),
            _command_box(cut.word_commands(file.name, file.lines), shell, "find-command"),
        ]
    return parts


def _source(snapshot: Snapshot) -> list[Node]:
    if (file := snapshot.word_file) is None:
        return []
    source = tr_count(
        "Picked from {file} ({count} word).",
        "Picked from {file} ({count} words).",
        file.lines,
        file=h("a", file.name, href=file.path, data_action="download", data_value=file.path),
    )
    return [h("p", source, class_="quiet")]


def proof_card(snapshot: Snapshot, shell: str) -> Node:
    reveal, detail = snapshot.reveal, []
    if not snapshot.awaits_cut:
        detail += _pooled(snapshot) if snapshot.tally else _committed(snapshot)
    detail += (_opened(reveal, shell) if reveal else []) + _cut(snapshot, shell)
    report = [_search_report(snapshot)] if snapshot.host == "perfect" else []
    verdict = verdict_line(reveal.verdict, None) if reveal else None
    return fill(verdict, *detail, *report, *_source(snapshot))
