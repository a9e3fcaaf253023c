"""The proof rail: the commitment before the game, and how to check it afterwards."""

from hangman.app.markup import Child, Node, View, button, count, fill, h
from hangman.app.table import Reveal, Table
from hangman.proof.audit import Verdict
from hangman.proof.commitment import Commands

_SHELLS = {"linux": "Linux", "macos": "macOS", "powershell": "PowerShell"}


def fact(label: str, value: str, testid: str | None = None) -> Node:
    return h("div", h("span", label), h("code", value, data_testid=testid), class_="fact")


def verdict_line(verdict: Verdict, testid: str = "verdict") -> Node:
    return h(
        "p",
        h("b", verdict.status, data_testid=testid),
        f" {verdict.reason}",
        class_=f"verdict {verdict.status}",
    )


def command_box(commands: Commands, shell: str, testid: str) -> Node:
    command: str = getattr(commands, shell)
    return h(
        "div",
        h("code", command, data_testid=testid),
        button("Copy", "copy", command, class_="small"),
        class_="command",
    )


def _shell_tabs(shell: str) -> Node:
    tabs = (
        button(label, "shell", name, aria_pressed=name == shell) for name, label in _SHELLS.items()
    )
    return h("div", *tabs, class_="tabs", role="group", aria_label="Your shell")


def _opened(reveal: Reveal, shell: str) -> list[Child]:
    if reveal.opening is None:
        return []
    return [
        fact("Word", reveal.opening.word),
        fact("Nonce", reveal.opening.nonce),
        h("p", "Don’t take our word for it. Run this, and you should get the hash above:"),
        _shell_tabs(shell),
        command_box(reveal.opening.commands, shell, "check-command"),
    ]


def _committed(table: Table) -> list[Child]:
    if table.commitment is None:
        why = "The page that holds the word gave no hash, so nothing binds it. You can play on."
        return [] if table.reveal else [verdict_line(Verdict("unverified", why))]
    promise = "This hash seals the word. At the end you get all you need to check it."
    return [
        "" if table.reveal else h("p", promise),
        fact("SHA-256 of nonce:word", table.commitment, "commitment"),
    ]


def _pooled(table: Table) -> list[Child]:
    how = (
        "This host commits to no word. It holds a whole pool, and every answer must be true of "
        "some word in it. Separate code recounts the survivors from the clues alone."
    )
    if table.pool_hash is None:
        why = "Hashing failed in this browser, so the pool has no hash."
        return [h("p", how), verdict_line(Verdict("unverified", why))]
    return [h("p", how), fact("SHA-256 of the pool", table.pool_hash, "pool-hash")]


def _search_report(table: Table) -> Node:
    if not table.unproved:
        return h("p", "Each answer so far is proved the hardest." if table.board.clues else "")
    turns = ", ".join(map(str, table.unproved))
    which = "turn" if len(table.unproved) == 1 else "turns"
    return h("p", f"On {which} {turns} the search didn’t finish, so the host played as Evil does.")


def _cut(table: Table, shell: str) -> list[Child]:
    if table.cut_hash is None:
        return []
    parts: list[Child] = [fact("SHA-256 of the cut’s salt:offset", table.cut_hash, "cut-hash")]
    if table.reveal and (cut := table.reveal.cut) and (file := table.word_file):
        parts += [
            h(
                "p",
                f"The offset was {cut.offset} and your number {cut.number}. This gives that hash:",
            ),
            command_box(cut.hash_commands, shell, "cut-command"),
            h("p", f"Download {file.name} below, and this finds the word in it:"),
            command_box(cut.word_commands(file.name, file.lines), shell, "find-command"),
        ]
    return parts


def proof_view(table: Table, shell: str) -> View:
    reveal = table.reveal
    parts: list[Child] = [verdict_line(reveal.verdict)] if reveal else []
    if not table.awaits_cut:
        parts += _pooled(table) if table.tally else _committed(table)
    if table.host == "perfect":
        parts.append(_search_report(table))
    if reveal:
        parts += _opened(reveal, shell)
    parts += _cut(table, shell)
    if reveal:
        check = h(
            "a", "Check a record", href="?page=verify", data_action="open", data_value="verify"
        )
        parts.append(
            h("p", button("Download record", "records:download", class_="small"), " ", check)
        )
    if file := table.word_file:
        link = h("a", file.name, href=file.path, download=file.name)
        parts.append(
            h("p", "Dealt from ", link, f" ({count(file.lines, 'line')}).", class_="quiet")
        )
    return {"proof-body": fill(*parts)}
