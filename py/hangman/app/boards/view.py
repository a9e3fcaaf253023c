"""The list of boards, a shared link, and the summary at the end of a board."""

from collections.abc import Iterable, Sequence

from hangman.app.boards.word_board import WordBoard
from hangman.app.markup import Node, button, count, fill, h
from hangman.app.view.panel import settings_rules
from hangman.app.view.qr import qr_code
from hangman.engine.secret import Entry

ROWS_SHOWN = 200
GLANCE = (
    "The words travel inside the link, and no server sees them. That hides them from a glance, "
    "not from a determined reader."
)


def entries_table(entries: Sequence[Entry], label: str) -> Node:
    rows = [h("tr", h("td", word), h("td", clue)) for word, clue in entries[:ROWS_SHOWN]]
    if len(entries) > ROWS_SHOWN:
        rows.append(h("tr", h("td", f"and {len(entries) - ROWS_SHOWN:,} more", colspan=2)))
    head = h("thead", h("tr", h("th", "Word", scope="col"), h("th", "Clue", scope="col")))
    table = h("table", head, h("tbody", *rows))
    return h("div", table, class_="scroller", tabindex=0, role="group", aria_label=label)


def link_box(link: str) -> Node:
    copy = button("Copy link", "copy", link, class_="small")
    field = h(
        "input", type="text", readonly=True, value=link, aria_label="Link", data_testid="share-link"
    )
    qr = qr_code(link)
    note = GLANCE if qr else f"{GLANCE} It is too long for a QR code."
    words = h(
        "div", h("div", field, copy, class_="joined"), h("p", note, class_="quiet"), class_="stack"
    )
    return h("div", words, qr, class_="invitation")


def _board_card(board: WordBoard, link: str) -> Node:
    def act(label: str, action: str, style: str = "small") -> Node:
        return button(
            label, f"boards:{action}", board.id, class_=style, aria_label=f"{label}: {board.name}"
        )

    facts = (count(len(board.entries), "entry", "entries"), board.alphabet.name)
    playing = (
        act("Play", "play", "primary"),
        act("Play Evil", "evil", ""),
        act("Play online", "host", ""),
    )
    keeping = (
        act(label, label.split()[0].lower())
        for label in ("Share", "Edit", "Copy", "Export CSV", "Delete")
    )
    return h(
        "li",
        h("h3", board.name),
        h("p", " · ".join([*facts, settings_rules(board.settings("board"))]), class_="quiet"),
        h("div", *playing, class_="buttons"),
        h("div", *keeping, class_="buttons"),
        link_box(link) if link else None,
        class_="card",
        key=board.id,
    )


def board_list(boards: Iterable[WordBoard], links: dict[str, str]) -> Node:
    return fill(*(_board_card(board, links.get(board.id, "")) for board in boards))


def summary(name: str, size: int, missed: list[Entry]) -> Node:
    verdict = f"You missed {len(missed):,} of {size:,}." if missed else f"You got all {size:,}!"
    again = button("Play it again", "boards:again", class_=None if missed else "primary")
    practise = button("Practise the missed words", "boards:again", "missed", class_="primary")
    return fill(
        h("h2", f"That’s all of {name}"),
        h("p", verdict),
        entries_table(missed, "Missed words") if missed else None,
        h("div", practise if missed else None, again, class_="buttons"),
        hidden=False,
    )
