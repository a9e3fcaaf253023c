"""The public side of a game. The list of clues is the game; the rest is derived."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.arguments import require
from hangman.engine.codec import FLAT, SPARSE, always, most, named, via
from hangman.engine.errors import InputError
from hangman.engine.rules import Rules
from hangman.engine.secret import (
    BLANK,
    MAX_LENGTH,
    SHOWN_FROM_THE_START,
    check_letters,
    has_letter,
    tidy,
)
from hangman.engine.spelling import is_spelling_of, marks_of
from hangman.text import tr

Outcome = Literal["playing", "won", "lost"]

# Room for the longest secret with every ligature spelled out. Longer calls are wrong anyway.
MAX_CALL_LENGTH = 2 * MAX_LENGTH + 1
_MOST_SUBSTITUTES = 10
# More than the largest rack plus a wrong call for every life.
MAX_CLUES = 80


class Guess(NamedTuple):
    """A key of the rack, or a call of the whole word."""

    text: str
    is_call: bool = False


class _GuessForm(NamedTuple):
    letter: Annotated[str | None, most(1), SPARSE] = None
    call: Annotated[str | None, most(MAX_CALL_LENGTH), SPARSE] = None

    @classmethod
    def of(cls, guess: Guess) -> "_GuessForm":
        return cls(call=guess.text) if guess.is_call else cls(guess.text)

    def guess(self) -> Guess:
        if self.call is not None:
            return Guess(self.call, is_call=True)
        if self.letter is None:
            raise InputError(tr("“{name}” is missing.", name="letter"))
        return Guess(self.letter)


always(Guess, via(_GuessForm, _GuessForm.of, _GuessForm.guess))


class Clue(NamedTuple):
    """A host's answer: the blanks that a guess fills, and how each is spelled."""

    guess: Annotated[Guess, FLAT]
    positions: Annotated[tuple[int, ...], most(MAX_LENGTH)] = ()
    letters: Annotated[str, most(MAX_LENGTH), named("shows")] = ""

    @property
    def is_hit(self) -> bool:
        return bool(self.positions)


def word_call(typed: str, alphabet: Alphabet) -> Guess:
    text = tidy(tidy(typed, alphabet)[:MAX_CALL_LENGTH])
    check_letters(text, alphabet)
    if not has_letter(text):
        raise InputError(tr("A word needs at least one letter."))
    return Guess(text, is_call=True)


@dataclass(frozen=True)
class Board:
    """Only public facts, so whatever is given a Board can't leak the word."""

    shape: str
    rules: Rules = field(default_factory=Rules)
    alphabet: Alphabet = ENGLISH
    clues: tuple[Clue, ...] = ()
    # The spelling with its letters blanked, if it has apostrophes or other marks: `______'_`.
    marks: str = ""

    def __post_init__(self) -> None:
        require(self.shape, str, "The shape")
        require(self.rules, Rules, "The rules")
        require(self.alphabet, Alphabet, "The alphabet")
        if BLANK not in self.shape or self.shape.strip(BLANK + SHOWN_FROM_THE_START):
            raise InputError(
                tr("A shape must be blanks, with only spaces and digits between them.")
            )

    @cached_property
    def pattern(self) -> str:
        cells = list(self.shape)
        for clue in self.clues:
            for position, letter in zip(clue.positions, clue.letters, strict=True):
                cells[position] = letter
        return "".join(cells)

    @property
    def written(self) -> str:
        """The pattern as people see it, with its marks in place."""
        letters = (cell for cell in self.pattern if cell not in SHOWN_FROM_THE_START)
        return "".join(next(letters) if c == BLANK else c for c in self.marks) or self.pattern

    @cached_property
    def misses(self) -> tuple[Guess, ...]:
        return tuple(clue.guess for clue in self.clues if not clue.is_hit)

    @cached_property
    def lives(self) -> int:
        if self.rules.sudden_death and any(guess.is_call for guess in self.misses):
            return 0
        return self.rules.total_lives - len(self.misses)

    @property
    def outcome(self) -> Outcome:
        if BLANK not in self.pattern:
            return "won"
        return "lost" if self.lives <= 0 else "playing"

    @property
    def is_over(self) -> bool:
        return self.outcome != "playing"

    @property
    def blanks(self) -> tuple[int, ...]:
        return tuple(position for position, cell in enumerate(self.pattern) if cell == BLANK)

    def before(self, turn: int) -> "Board":
        """The board as it stood after its first `turn` clues."""
        return Board(self.shape, self.rules, self.alphabet, self.clues[:turn], self.marks)

    def has_tried(self, guess: Guess) -> bool:
        if not guess.is_call:
            return guess in [clue.guess for clue in self.clues]
        loose = self.alphabet.loose
        return any(old.is_call and loose(old.text) == loose(guess.text) for old in self.misses)

    def check_guess(self, guess: Guess) -> None:
        """Refuse a guess that can't be made now."""
        if self.is_over:
            raise InputError(tr("The game was already over."))
        if guess.is_call:
            if word_call(guess.text, self.alphabet) != guess:
                raise InputError(tr("The word guessed is not in canonical form."))
        elif len(guess.text) != 1 or guess.text not in self.alphabet.keys:
            raise InputError(
                tr(
                    "The guess is not a key of the {alphabet} keyboard.",
                    alphabet=self.alphabet.name,
                )
            )
        if self.has_tried(guess):
            raise InputError(tr("“{guess}” had already been tried.", guess=guess.text))

    def _with(self, clue: Clue) -> "Board":
        """What is derived is carried on from here, and not worked out again from the first clue."""
        cells, board = list(self.pattern), object.__new__(Board)
        for position, letter in zip(clue.positions, clue.letters, strict=True):
            cells[position] = letter
        vars(board).update(
            shape=self.shape,
            rules=self.rules,
            alphabet=self.alphabet,
            clues=(*self.clues, clue),
            marks=self.marks,
            pattern="".join(cells),
            misses=self.misses if clue.positions else (*self.misses, clue.guess),
        )
        return board

    def after(self, clue: Clue) -> "Board":
        """The one door for every clue, whether it was just answered, stored or received."""
        self.check_guess(clue.guess)
        blanks = self.blanks if clue.positions else ()
        fills_blanks = list(clue.positions) == [p for p in blanks if p in clue.positions]
        if not fills_blanks or len(clue.letters) != len(clue.positions):
            raise InputError(tr("The answer fills places that were not blank."))
        keys = {self.alphabet.key_for(letter) for letter in clue.letters}
        if None in keys or not (clue.guess.is_call or keys <= {clue.guess.text}):
            raise InputError(tr("The answer shows a letter that was not guessed."))
        board = self._with(clue)
        loose = self.alphabet.loose
        if clue.guess.is_call and clue.is_hit and loose(board.pattern) != loose(clue.guess.text):
            raise InputError(tr("The answer accepts one word but shows another word."))
        return board


def replay(board: Board, clues: Iterable[Clue]) -> Board:
    for clue in clues:
        board = board.after(clue)
    return board


class _StartForm(NamedTuple):
    rules: Rules
    alphabet: Alphabet
    shape: Annotated[str, most(MAX_LENGTH)]
    marks: Annotated[str, SPARSE] = ""

    @classmethod
    def of(cls, board: Board) -> "_StartForm":
        return cls(board.rules, board.alphabet, board.shape, board.marks)

    def board(self) -> Board:
        filled, word = self.marks.replace(BLANK, "a"), self.shape.replace(BLANK, "a")
        if self.marks and (marks_of(filled) != self.marks or not is_spelling_of(filled, word)):
            raise InputError(tr("The marks don't fit the blanks."))
        return Board(self.shape, self.rules, self.alphabet, marks=self.marks)


# In JSON: a board before its first clue, and clues that are not yet known to be possible.
Start = Annotated[Board, via(_StartForm, _StartForm.of, _StartForm.board)]
Clues = Annotated[tuple[Clue, ...], most(MAX_CLUES)]


class _BoardForm(NamedTuple):
    start: Annotated[Start, FLAT]
    clues: Clues


always(Board, via(_BoardForm, lambda it: _BoardForm(it, it.clues), lambda it: replay(*it)))


def fitted_call(call: Guess, board: Board) -> Guess:
    """The call with the letters that it spells out put back, as far as the blanks ask for them.

    It is done before the call is made, so that old games and old peers judge it as they did.
    """
    alphabet, blanks = board.alphabet, board.shape.replace(" ", "")
    pieces = re.split(f"({'|'.join(alphabet.substitutes) or '(?!)'})", call.text)
    spare, places = len(call.text.replace(" ", "")) - len(blanks), range(1, len(pieces), 2)
    if not 0 < spare <= len(places) <= _MOST_SUBSTITUTES:
        return call
    missed = {guess.text for guess in board.misses}
    shown = alphabet.fold(board.pattern.replace(" ", ""))

    def faults(text: str) -> tuple[int, int]:
        cells = zip(alphabet.fold(text.replace(" ", "")), shown, strict=True)
        wrong = sum(key in missed or cell not in (BLANK, key) for key, cell in cells)
        return wrong, len(re.findall("[aeq]ü", text))  # as in Feuer and quer

    readings = (
        "".join(alphabet.substitutes[it] if n in chosen else it for n, it in enumerate(pieces))
        for chosen in itertools.combinations(places, spare)
    )
    return Guess(min(readings, key=faults), is_call=True)
