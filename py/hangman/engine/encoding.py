"""Boards and clues as JSON, the same in saved games, records and rooms."""

from collections.abc import Iterable

from hangman.engine.alphabet import alphabet_for
from hangman.engine.board import MAX_CALL_LENGTH, Board, Clue, Guess
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, optional, required, short_text
from hangman.engine.rules import Rules
from hangman.engine.secret import BLANK, MAX_LENGTH
from hangman.engine.spelling import is_spelling_of, marks_of
from hangman.text import tr

# More than the largest rack plus a wrong call for every life.
MAX_CLUES = 80


def guess_to_json(guess: Guess) -> Json:
    return {"call" if guess.is_call else "letter": guess.text}


def guess_from_json(data: Json) -> Guess:
    if "call" in data:
        return Guess(short_text(data, "call", MAX_CALL_LENGTH), is_call=True)
    return Guess(short_text(data, "letter", 1))


def clue_to_json(clue: Clue) -> Json:
    return guess_to_json(clue.guess) | {"positions": list(clue.positions), "shows": clue.letters}


def clue_from_json(data: Json) -> Clue:
    positions = tuple(listed(data, "positions", int, MAX_LENGTH))
    return Clue(guess_from_json(data), positions, short_text(data, "shows", MAX_LENGTH))


def clues_from_json(data: Json) -> tuple[Clue, ...]:
    return tuple(clue_from_json(clue) for clue in listed(data, "clues", dict, MAX_CLUES))


def board_to_json(board: Board) -> Json:
    rules = board.rules
    return {
        "rules": {
            "lives": rules.lives,
            "draw_gallows": rules.draw_gallows,
            "sudden_death": rules.sudden_death,
        },
        "alphabet": board.alphabet.code,
        "shape": board.shape,
        "clues": [clue_to_json(clue) for clue in board.clues],
    } | ({"marks": board.marks} if board.marks else {})


def empty_board_from_json(data: Json) -> Board:
    """The board before its first clue."""
    shape = short_text(data, "shape", MAX_LENGTH)
    stated = required(data, "rules", dict)
    rules = Rules(
        required(stated, "lives", int),
        required(stated, "draw_gallows", bool),
        required(stated, "sudden_death", bool),
    )
    marks = optional(data, "marks", str) or ""
    filled = marks.replace(BLANK, "a")
    if marks and (
        marks_of(filled) != marks or not is_spelling_of(filled, shape.replace(BLANK, "a"))
    ):
        raise InputError(tr("The marks don't fit the blanks."))
    return Board(shape, rules, alphabet_for(required(data, "alphabet", str)), marks=marks)


def replay(board: Board, clues: Iterable[Clue]) -> Board:
    for clue in clues:
        board = board.after(clue)
    return board


def board_from_json(data: Json) -> Board:
    return replay(empty_board_from_json(data), clues_from_json(data))
