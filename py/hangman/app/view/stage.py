"""The board: blanks, lives, misses, and how the game ended."""

from functools import lru_cache

from hangman.app.markup import Node, View, button, count, fill, h, marked
from hangman.app.table import Table
from hangman.app.view import wording
from hangman.engine.alphabet import ENGLISH, capital
from hangman.engine.board import Board
from hangman.engine.secret import BLANK, shape_of

_VERDICT_MARKS = {"verified": "✓", "contradicted": "✗", "unverified": "?"}
_WORD_GAP = 0.9  # in cells, as in the style sheet
_FEWEST_CELLS_A_ROW = 7
_MOST_CELLS_A_ROW = 28
# Past these lengths, a phone needs smaller type.
_LONG_TITLE = 30
_LONG_CLUE = 60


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


def _blanks(table: Table) -> Node:
    board = table.board
    word = table.reveal.word if table.reveal else ""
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
        key=table.game_id,
        css_narrow=narrow,
        css_narrow_rows=narrow_rows,
        css_wide=wide,
        css_wide_rows=wide_rows,
    )
    label = f"The word: {wording.spoken_pattern(board)}"
    return fill(line, aria_label=label, data_tall=narrow_rows > 1)


def _misses(board: Board) -> Node:
    shown = [
        h("s", wording.shortened(g.text)) if g.is_call else capital(g.text) for g in board.misses
    ]
    return fill(*(h("li", miss) for miss in shown))


def _tally(table: Table) -> Node:
    if (tally := table.tally) is None:
        return fill()
    return fill(
        h(
            "p",
            h("b", str(tally.host), data_testid="survivors-host"),
            " word left" if tally.host == 1 else " words left",
        ),
        h(
            "p",
            "public count ",
            h("b", str(tally.public), data_testid="survivors-public"),
            " ✓" if tally.public == tally.host else " ✗ differs",
            class_="quiet",
        ),
    )


def _seal(table: Table) -> Node:
    label, digest = ("pool", table.pool_hash) if table.tally else ("sealed", table.commitment)
    if table.awaits_cut:
        label, digest = "cut", table.cut_hash
    if digest is None:
        return fill("unverified")
    return fill(f"{label} ", h("code", wording.short_hash(digest)))


def _message(table: Table) -> str:
    board = table.board
    if table.waiting:
        return table.waiting
    if not board.clues:
        if table.reveal or table.awaits_cut:
            return ""
        invitation = table.forecast or "Pick a letter, or type one."
        return f"{table.watching} is thinking…" if table.watching else invitation
    if table.tally:
        return f"{wording.result(board.clues[-1])} I {wording.split(board.clues[-1], table.tally)}."
    return wording.result(board.clues[-1])


def _outcome(table: Table) -> tuple[str, str]:
    """A headline and a sentence about a finished game."""
    board, word = table.board, table.reveal.word if table.reveal else ""
    if table.reveal and table.reveal.verdict.status == "contradicted":
        return "That doesn’t add up", table.reveal.verdict.reason
    if board.outcome == "won":
        spare = "On the last life." if board.lives == 1 else f"With {board.lives} lives left."
        return f"{table.watching or 'You'} won!", spare if board.misses else "Not a single miss."
    if table.is_on_hold and not board.is_over:
        return "On hold", "You can wait, or leave the room."
    headline = "Out of lives" if board.is_over else "Round over"
    if table.tally and table.tally.host > 1:
        left = count(table.tally.host, "word")
        return headline, f"I still had {left}. The commonest is “{word}”."
    return headline, f"It was “{word}”." if word else ""


def _can_be_reviewed(table: Table) -> bool:
    board = table.board
    is_one_english_word = board.alphabet == ENGLISH and not board.shape.strip(BLANK)
    has_pool = table.is_from_a_list or (is_one_english_word and 2 <= len(board.shape) <= 25)
    return has_pool and board.is_over


def _ending(table: Table) -> Node:
    if not table.is_finished:
        return fill(hidden=True)
    headline, sentence = _outcome(table)
    offers = [
        button(
            offer.label, offer.action, class_=None if n else "primary", id=None if n else "onward"
        )
        for n, offer in enumerate(table.offers)
    ]
    if _can_be_reviewed(table):
        offers.append(button("Review", "review:open"))
    if table.reveal:
        status = table.reveal.verdict.status
        offers.append(button(f"{_VERDICT_MARKS[status]} {status.capitalize()}", "show", "proof"))
    return fill(
        h("h2", headline),
        h("p", f"{sentence} {table.afterword}".strip()),
        h("div", *offers, class_="buttons"),
        hidden=False,
    )


def _announcement(table: Table, remark: str) -> str:
    board = table.board
    state = f"{wording.spoken_pattern(board)}. {wording.lives(board.lives)} left."
    ending = " ".join(_outcome(table)) if table.is_finished else ""
    return f"{remark or _message(table)} {state} {ending}".strip()


def _clue(table: Table) -> Node:
    if table.clue is None:
        return fill()
    if not table.clue:
        return fill(button("Show the clue", "show-clue", class_="small"))
    is_picture = not any(character.isalnum() for character in table.clue)
    kind = "picture-clue" if is_picture else "written-clue"
    return fill(h("p", table.clue, class_=kind, data_long=len(table.clue) > _LONG_CLUE))


def stage_view(table: Table, remark: str, repeats: int) -> View:
    board, rules = table.board, table.board.rules
    in_force = wording.rules_line(
        wording.lives(rules.lives), rules.draw_gallows, rules.sudden_death
    )
    moment = f"{table.game_id} {len(board.clues)} {repeats}"
    return {
        "title": fill(
            f"{table.title}: " if table.category else table.title,
            h("b", table.category) if table.category else None,
            data_long=len(table.title + table.category) > _LONG_TITLE,
        ),
        "change-game": marked(hidden=not table.can_be_changed),
        "rules": fill(in_force, "" if board.alphabet == ENGLISH else f" · {board.alphabet.name}"),
        "lives": fill(
            h("b", str(board.lives), key=board.lives),
            " life left" if board.lives == 1 else " lives left",
        ),
        "misses": _misses(board),
        "tally": _tally(table),
        "clue": _clue(table),
        "seal": _seal(table),
        "blanks": _blanks(table),
        "message": fill(remark or _message(table), data_remark=bool(remark)),
        "announcer": fill(h("span", _announcement(table, remark), key=moment)),
        "controls": marked(
            hidden=table.is_finished or table.awaits_cut, inert=bool(table.watching)
        ),
        "cut": marked(hidden=not table.awaits_cut),
        "ending": _ending(table),
    }
