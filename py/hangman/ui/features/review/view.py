"""The review's summary, chart and table."""

import math
from typing import NamedTuple

from hangman.engine.alphabet import capital
from hangman.engine.board import Board, Clue
from hangman.engine.hint import Hint
from hangman.model.word_files import Par
from hangman.text import Readable, joined, tr, tr_count, tr_in
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, fill, h, number, table

_COLUMNS = (
    tr("Turn"),
    tr("You"),
    tr("Words left"),
    tr("Best letter"),
    tr("Lives you had"),
    tr("Lives for a sure win"),
)


class Position(NamedTuple):
    """The game before a guess. `best` stays None until the solver has had its say."""

    board: Board
    words: int
    hint: Hint | None
    best: Par | None = None

    @property
    def is_sure_win(self) -> bool:
        return self.best is not None and self.best.misses < self.board.lives

    @property
    def is_lost(self) -> bool:
        return self.board.lives <= (self.best.at_least if self.best else 0)


class ReviewState(NamedTuple):
    """The last position is the end."""

    host: str
    clues: tuple[Clue, ...]
    positions: tuple[Position, ...]
    is_done: bool


def _summary(state: ReviewState) -> tuple[Readable, int | None]:
    """Where a sure win slipped away, in words and as a turn."""
    host, clues, positions, is_done = state
    if not is_done:
        return tr("The solver is going over each turn…"), None
    if host == "classic":
        return tr_count(
            "{count} known word fitted the blanks at the start.",
            "{count} known words fitted the blanks at the start.",
            positions[0].words,
        ), None
    if positions[-1].board.outcome == "won":
        return tr("You cornered it."), None
    sure = [turn for turn, position in enumerate(positions, start=1) if position.is_sure_win]
    if not sure:
        if positions[0].is_lost:
            return tr("There was no sure win, even before your first guess."), None
        return tr("The solver found no sure win, but couldn’t rule one out."), None
    turn, best = sure[-1], positions[sure[-1] - 1].best
    guess = wording.guess_name(clues[turn - 1].guess)
    if positions[turn].is_lost:
        slip = tr("A sure win slipped away at turn {turn}, with {guess}.", turn=turn, guess=guess)
    else:
        slip = tr(
            "The last sure win that the solver could prove went at turn {turn}, with {guess}.",
            turn=turn,
            guess=guess,
        )
    letter = capital(best.letter) if best else ""
    return joined(" ", [slip, letter and tr("{letter} would have kept it.", letter=letter)]), turn


def _chart(state: ReviewState) -> Node:
    """One bar after each guess. The scale is logarithmic, or all but the first would vanish."""
    tallest, bars = math.log(state.positions[0].words + 2), []
    for position, clue in zip(state.positions, (None, *state.clues), strict=True):
        label: Readable = tr_in("chart", "start")
        if clue:
            label = tr_in("chart", "call") if clue.guess.is_call else capital(clue.guess.text)
        bar = h("i", css_share=f"{math.log(position.words + 1) / tallest:.3f}")
        kind = clue and ("hit" if clue.is_hit else "miss")
        bars.append(h("div", h("small", number(position.words)), bar, h("b", label), class_=kind))
    counts = joined(", ", (number(position.words) for position in state.positions))
    spoken = tr("Words left: {counts}", counts=counts)
    return h("div", *bars, class_="chart", role="img", aria_label=spoken, tabindex=0)


def _row(turn: int, before: Position, after: Position, clue: Clue, is_slip: bool) -> Node:
    best = before.best
    letter: Readable = capital(before.hint.letter) if before.hint else "–"
    needed: Readable = "…" if before.words else "–"
    if best and best.is_proved:
        letter, needed = capital(best.letter) or letter, str(best.misses + 1)
    elif best:
        letter = tr("{letter} (unproved)", letter=letter)
        needed = tr("{least} to {most}", least=best.at_least + 1, most=best.misses + 1)
    guess = joined(" ", [wording.guess_name(clue.guess), "✓" if clue.is_hit else "✗"])
    cells = (str(turn), guess, number(after.words), letter, str(before.board.lives), needed)
    return h("tr", *(h("td", cell) for cell in cells), class_="at-fault" if is_slip else None)


def review_view(state: ReviewState) -> View:
    (summary, slip), positions = _summary(state), state.positions
    rows = (
        _row(turn, positions[turn - 1], positions[turn], clue, turn == slip)
        for turn, clue in enumerate(state.clues, start=1)
    )
    return {"review-summary": fill(summary), "review": fill(_chart(state), table(_COLUMNS, rows))}
