"""The list of unfinished games, and the way back to the last finished one."""

from typing import NamedTuple

from hangman.engine.board import Board
from hangman.model.par import counted_lives
from hangman.text import Readable, tr
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, button, fill, h, marked, remembered


class Row(NamedTuple):
    game_id: str
    title: Readable
    label: str
    board: Board


def _row(game_id: str, title: Readable, label: str, board: Board) -> Node:
    pattern = h("code", wording.shortened(label), lang=board.alphabet.code)
    face = h("span", pattern, h("small", title), aria_hidden=True)
    resume = tr("Resume {title}, {lives} left", title=title, lives=counted_lives(board.lives))
    forget = tr("Forget {title}", title=title)
    return h(
        "li",
        button(h("span", h("span", resume, class_="unseen"), face), "unfinished:resume", game_id),
        button("×", "unfinished:delete", game_id, aria_label=forget, class_="close"),
    )


@remembered
def unfinished_view(rows: tuple[Row, ...], last_finished: str) -> View:
    label = tr("Reopen your last game and its proof")
    reopen = button(label, "unfinished:resume", last_finished, class_="link")
    return {
        "unfinished": marked(hidden=not rows),
        "unfinished-list": fill(*(_row(*row) for row in rows)),
        "last-game": fill(reopen if last_finished else None),
    }
