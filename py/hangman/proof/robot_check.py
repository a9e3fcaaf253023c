"""Replaying the robot's moves, each from the public board before it."""

from collections.abc import Iterator

from hangman.engine.board import Board, Guess
from hangman.engine.errors import InputError
from hangman.proof.audit import Verdict
from hangman.proof.record import Record
from hangman.text import tr


def boards_seen(record: Record) -> Iterator[Board]:
    """As far as the record's clues are possible. Its own check reports one that is not."""
    board = record.start
    for clue in record.clues:
        try:
            board, seen = board.after(clue), board
        except InputError:
            return
        yield seen


def check_moves(record: Record, letters: list[str] | None) -> Verdict:
    """`letters` are what the robot plays on `boards_seen`, or None if it isn't at hand."""
    if letters is None:
        return Verdict("unverified", tr("The robot that the record names is not known here."))
    for turn, (letter, clue) in enumerate(zip(letters, record.clues, strict=False), start=1):
        if clue.guess != Guess(letter):
            reason = tr(
                "On turn {turn} the robot guesses “{letter}” and not “{guess}”.",
                turn=turn,
                letter=letter,
                guess=clue.guess.text,
            )
            return Verdict("contradicted", reason, turn)
    return Verdict(
        "verified",
        tr("Every guess in the record is the one that the robot makes from the board alone."),
    )
