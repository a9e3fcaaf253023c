"""Which parts of a picture are drawn. What the parts look like is data, in site/pictures."""

from collections.abc import Sequence

from hangman.engine.board import Board
from hangman.engine.rules import GALLOWS_MISSES, WORD_LIVES
from hangman.model.site import Picture
from hangman.text import tr
from hangman.ui.views.markup import View, marked


def parts_drawn(board: Board, complete_at: Sequence[int]) -> int:
    """Each miss adds a part or more, and the last miss completes the picture."""
    rules = board.rules
    lost = rules.total_lives - board.lives
    if rules.draw_gallows:
        if lost <= GALLOWS_MISSES:
            return lost
        lost -= GALLOWS_MISSES
    parts = min(size for size in complete_at if size >= rules.lives)
    # A figure of separate limbs keeps one part a miss for as long as it can.
    singles = min(WORD_LIVES, rules.lives - 1) if WORD_LIVES < parts <= 10 else 0
    if lost <= singles:
        return GALLOWS_MISSES + lost
    each, spare = divmod(parts - singles, rules.lives - singles)
    late = max(0, lost - (rules.lives - spare))
    return GALLOWS_MISSES + singles + each * (lost - singles) + late


def drawing_view(board: Board, pictures: dict[str, Picture]) -> View:
    total = board.rules.total_lives
    label = tr("The picture: {drawn} of {total} steps", drawn=total - board.lives, total=total)
    view = {"drawing": marked(aria_label=label)}
    for name, picture in pictures.items():
        drawn = range(1, parts_drawn(board, picture.complete_at) + 1)
        view[f"picture-{name}"] = marked(data_drawn=" ".join(map(str, drawn)))
    return view
