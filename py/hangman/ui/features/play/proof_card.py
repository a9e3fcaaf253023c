"""The commitment before the game, and how to check it afterwards."""

from hangman.model.snapshot import Reveal, Snapshot
from hangman.proof.audit import Verdict
from hangman.proof.commitment import Commands
from hangman.text import tr, tr_count
from hangman.ui.views.markup import Node, button, fill, h
from hangman.ui.views.proof import fact, verdict_line

_AS_HASHED = tr("The hash covers the word in this plain form, without capitals or marks.")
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
        fact(tr("Nonce"), reveal.opening.nonce),
        h("p", tr("Don’t take our word for it. Run this, and you should get the hash above:")),
        h("div", *tabs, class_="tabs", role="group", aria_label=tr("Your shell")),
        _command_box(reveal.opening.commands, shell, "check-command"),
    ]


def _committed(snapshot: Snapshot) -> list[Node]:
    if snapshot.commitment is None:
        why = tr("The page that holds the word gave no hash, so nothing binds it. You can play on.")
        return [] if snapshot.reveal else [verdict_line(Verdict("unverified", why))]
    promise = h("p", tr("This hash seals the word. At the end you get all you need to check it."))
    digest = fact(tr("SHA-256 of nonce:word"), snapshot.commitment, "commitment")
    return [digest] if snapshot.reveal else [promise, digest]


def _pooled(snapshot: Snapshot) -> list[Node]:
    how = tr(
        "This host commits to no word. It holds a whole pool, and every answer must be true of "
        "some word in it. Separate code recounts the survivors from the clues alone."
    )
    if snapshot.pool_hash is None:
        why = tr("Hashing failed in this browser, so the pool has no hash.")
        return [h("p", how), verdict_line(Verdict("unverified", why))]
    return [h("p", how), fact(tr("SHA-256 of the pool"), snapshot.pool_hash, "pool-hash")]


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


def proof_card(snapshot: Snapshot, shell: str) -> Node:
    reveal = snapshot.reveal
    parts = [verdict_line(reveal.verdict)] if reveal else []
    if not snapshot.awaits_cut:
        parts += _pooled(snapshot) if snapshot.tally else _committed(snapshot)
    if snapshot.host == "perfect":
        parts.append(_search_report(snapshot))
    if reveal:
        parts += _opened(reveal, shell)
    parts += _cut(snapshot, shell)
    if reveal:
        check = h(
            "a", tr("Check a record"), href="?page=verify", data_action="open", data_value="verify"
        )
        download = button(tr("Download record"), "records:download", class_="small")
        parts.append(h("p", download, " ", check))
    if file := snapshot.word_file:
        source = tr_count(
            "Dealt from {file} ({count} line).",
            "Dealt from {file} ({count} lines).",
            file.lines,
            file=h("a", file.name, href=file.path, download=file.name),
        )
        parts.append(h("p", source, class_="quiet"))
    return fill(*parts)
