"""The blanks, and the letters found so far."""

import re
from functools import lru_cache

from hangman.engine.alphabet import capital
from hangman.engine.secret import BLANK, shape_of, without_stress
from hangman.engine.spelling import letters_of, marks_of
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


def _cells(snapshot: Snapshot) -> list[list[Node]]:
    """For each word, its cells. Once the game is over they show the spelling's own capitals."""
    board, reveal = snapshot.board, snapshot.reveal
    shown = board.written if snapshot.is_lower_case else capital(board.written, board.alphabet)
    outline = board.marks or board.shape
    if (
        reveal
        and (marks_of(reveal.spelling) or shape_of(without_stress(reveal.spelling))) == outline
    ):
        shown = reveal.spelling
    if board.alphabet.code == "el":  # however it was typed, a sigma at a word's end is ς
        shown = re.sub(r"σ(?![\w_])", "ς", shown)
    places = (place for place, cell in enumerate(board.shape) if cell == BLANK)
    latest = board.clues[-1].positions if board.clues else ()
    words: list[list[Node]] = [[]]
    for number, (slot, cell) in enumerate(zip(outline, letters_of(shown), strict=True)):
        if slot == " ":
            words.append([])
            continue
        if slot != BLANK:
            kind = "given" if slot.isdigit() else "given mark"
        elif board.pattern[place := next(places)] != BLANK:
            kind = "found latest" if place in latest else "found"
        else:
            kind = "blank" if cell == BLANK else "unfound"
        letter = h("i", cell.replace(BLANK, ""))
        words[-1].append(h("span", letter, class_=f"cell {kind}", css_at=number))
    return words


def blanks(snapshot: Snapshot) -> Node:
    if snapshot.awaits_cut:
        return fill(aria_label=tr("The word"))
    board, words = snapshot.board, _cells(snapshot)
    outline = board.marks or board.shape
    (narrow, narrow_rows), (wide, wide_rows) = _grid(outline, 2.4), _grid(outline, 5)
    line = h(
        "div",
        *(h("span", *cells, class_="word") for cells in words),
        class_="line",
        lang=board.alphabet.code,
        key=snapshot.game_id,
        css_narrow=narrow,
        css_narrow_rows=narrow_rows,
        css_wide=wide,
        css_wide_rows=wide_rows,
    )
    label = tr("The word: {pattern}", pattern=wording.spoken_pattern(board))
    return fill(line, aria_label=label, data_tall=narrow_rows > 1)
