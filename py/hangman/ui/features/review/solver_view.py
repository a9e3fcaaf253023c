"""What the solver says of each turn, one tap below the replay."""

from typing import NamedTuple

from hangman.engine.alphabet import Alphabet, capital
from hangman.engine.board import Board, Clue
from hangman.model.word_files import Par
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, fill, h, marked


class Turn(NamedTuple):
    """A guess, and the lives before it. `best` stays None until the solver has had its say."""

    clue: Clue
    lives: int
    best: Par | None = None

    @property
    def is_sure_win(self) -> bool:
        return self.best is not None and self.best.misses < self.lives

    @property
    def is_lost(self) -> bool:
        return self.best is not None and self.lives <= self.best.at_least


class Analysis(NamedTuple):
    board: Board
    turns: tuple[Turn, ...]
    is_done: bool


def _verdict(analysis: Analysis) -> tuple[Readable, int | None]:
    """Where a sure win slipped away, in words and as a turn."""
    board, turns, is_done = analysis
    sure = [number for number, turn in enumerate(turns, start=1) if turn.is_sure_win]
    if not is_done:
        return tr("The solver is going over each turn…"), None
    if not any(turn.best for turn in turns):
        return tr("The solver couldn’t start."), None
    if board.outcome == "won":
        if len(sure) == len(turns):
            return tr("You had a sure win all the way."), None
        return tr("You won! Here is how each guess looks to the solver."), None
    if not sure:
        if turns[0].is_lost:
            return tr("There was no sure win, even before your first guess."), None
        return tr("The solver found no sure win, but couldn’t rule one out."), None
    number = sure[-1]
    if number == len(turns) and not board.is_over:
        return tr("You still had a sure win before your last guess."), None
    clue, _, best = turns[number - 1]
    guess = wording.guess_name(clue.guess, board.alphabet)
    if number == len(turns) or turns[number].is_lost:
        slip = tr("A sure win slipped away at turn {turn}, with {guess}.", turn=number, guess=guess)
    else:
        slip = tr(
            "The last sure win that the solver could prove went at turn {turn}, with {guess}.",
            turn=number,
            guess=guess,
        )
    letter = capital(best.letter, board.alphabet) if best else ""
    kept = letter and tr("{letter} would have kept it.", letter=letter)
    return joined(" ", [slip, kept]), number


def _row(turn: Turn, is_slip: bool, alphabet: Alphabet) -> Node:
    best, guess = turn.best, wording.guess_name(turn.clue.guess, alphabet)
    said: list[Readable] = [
        tr_count(
            "You guessed {guess} with {count} life.",
            "You guessed {guess} with {count} lives.",
            turn.lives,
            guess=h("b", guess),
        )
    ]
    if best and not best.letter:
        said.append(tr("Only one word fitted."))
    elif best and best.is_proved:
        said.append(
            tr_count(
                "A sure win needed {count} life, starting with {letter}.",
                "A sure win needed {count} lives, starting with {letter}.",
                best.misses + 1,
                letter=h("b", capital(best.letter, alphabet)),
            )
        )
    elif best:
        said.append(
            tr_count(
                "A sure win needed between {least} and {count} life.",
                "A sure win needed between {least} and {count} lives.",
                best.misses + 1,
                least=best.at_least + 1,
            )
        )
    return h("li", joined(" ", said), class_="slip" if is_slip else None)


def solver_view(analysis: Analysis | None) -> View:
    if analysis is None:
        return {"review-solver": marked(hidden=True)}
    verdict, slip = _verdict(analysis)
    rows = (
        _row(turn, number == slip, analysis.board.alphabet)
        for number, turn in enumerate(analysis.turns, start=1)
    )
    return {
        "review-solver": marked(hidden=False),
        "review-verdict": fill(verdict),
        "review-turns": fill(*rows),
    }
