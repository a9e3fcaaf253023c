"""Sentences about a board, for the eye and for a screen reader."""

from hangman.app.markup import count
from hangman.app.table import Tally
from hangman.engine.alphabet import capital
from hangman.engine.board import Board, Clue
from hangman.engine.rules import GALLOWS_MISSES
from hangman.engine.secret import BLANK

_TIMES = {1: "once", 2: "twice"}
_LONGEST_QUOTE = 24


def lives(number: int) -> str:
    return count(number, "life", "lives")


def rules_line(life_count: str, draw_gallows: bool, sudden_death: bool) -> str:
    gallows = f" + {GALLOWS_MISSES} for the gallows" * draw_gallows
    calls = "sudden death on a wrong call" if sudden_death else "a wrong call costs a life"
    return f"{life_count}{gallows} · {calls}"


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def short_hash(digest: str) -> str:
    return f"{digest[:8]}…{digest[-8:]}"


def result(clue: Clue) -> str:
    if clue.guess.is_call:
        return "Right call!" if clue.is_hit else f"No, it isn’t “{shortened(clue.guess.text)}”."
    if not clue.is_hit:
        return f"No {capital(clue.guess.text)}."
    times = len(clue.positions)
    return f"Yes! {capital(clue.guess.text)} is there {_TIMES.get(times, f'{times} times')}."


def split(clue: Clue, tally: Tally) -> str:
    letter = capital(clue.guess.text)
    if clue.guess.is_call:
        which = "" if clue.is_hit else f" other than “{shortened(clue.guess.text)}”"
    elif clue.is_hit:
        which = f" with {letter} at {', '.join(str(position + 1) for position in clue.positions)}"
    else:
        which = f" with no {letter}"
    return f"kept {count(tally.host, 'word')}{which}, dropped {tally.dropped:,}"


def spoken_pattern(board: Board) -> str:
    names = {BLANK: "blank", " ": "space"}
    return ", ".join(names.get(cell, capital(cell)) for cell in board.pattern)
