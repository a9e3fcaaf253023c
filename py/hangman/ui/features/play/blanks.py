"""The blanks, and the letters found so far."""

from functools import lru_cache

from hangman.engine.alphabet import capital
from hangman.engine.secret import BLANK, shape_of
from hangman.model.snapshot import Snapshot
from hangman.text import tr
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, fill, h

_WORD_GAP = 0.9  # in cells, as in the style sheet
_FEWEST_CELLS_A_ROW = 7
_MOST_CELLS_A_ROW = 28


def _rows(words: list[str], width: int) -> int:
    """How many rows the words take, wrapped as the browser will wrap them."""
    rows, used = 0, float(width)
    for word in words:
        if used + _WORD_GAP + len(word) <= width:
            used += _WORD_GAP + len(word)
        else:
            rows += -(-len(word) // width)
            used = len(word) if len(word) <= width else width
    return rows


@lru_cache(maxsize=8)
def _grid(shape: str, aspect: float) -> tuple[int, int]:
    """The columns and rows that give the largest cells in a space this much wider than high."""
    words = shape.split(" ")
    narrowest = min(max(_FEWEST_CELLS_A_ROW, *map(len, words)), _MOST_CELLS_A_ROW)
    widths = range(narrowest, max(narrowest, min(len(shape), 60)) + 1)
    width = min(widths, key=lambda cells: max(cells / aspect, 1.4 * _rows(words, cells)))
    return width, _rows(words, width)


def blanks(snapshot: Snapshot) -> Node:
    board = snapshot.board
    word = snapshot.reveal.word if snapshot.reveal else ""
    answer = word if shape_of(word) == board.shape else board.pattern
    latest = board.clues[-1].positions if board.clues else ()
    words: list[list[Node]] = [[]]
    for position, cell in enumerate(board.pattern):
        if cell == " ":
            words.append([])
            continue
        if board.shape[position] != BLANK:
            kind = "given"
        elif cell != BLANK:
            kind = "found latest" if position in latest else "found"
        else:
            kind, cell = (
                ("blank", "") if answer[position] == BLANK else ("unfound", answer[position])
            )
        words[-1].append(h("span", h("i", capital(cell)), class_=f"cell {kind}", css_at=position))
    (narrow, narrow_rows), (wide, wide_rows) = _grid(board.shape, 2.4), _grid(board.shape, 5)
    line = h(
        "div",
        *(h("span", *cells, class_="word") for cells in words),
        class_="line",
        key=snapshot.game_id,
        css_narrow=narrow,
        css_narrow_rows=narrow_rows,
        css_wide=wide,
        css_wide_rows=wide_rows,
    )
    label = tr("The word: {pattern}", pattern=wording.spoken_pattern(board))
    return fill(line, aria_label=label, data_tall=narrow_rows > 1)
