"""Puzzles: their files, their rules and their stars."""

from typing import NamedTuple

from hangman.engine.board import Board

WORDS, LINES = "en/puzzles.txt", "en/puzzle-lines.txt"
LADDER = 50
SPARE_LIVES = 3


class Puzzle(NamedTuple):
    """`line` is the letters of a game that makes par."""

    words: list[str]
    par: int
    line: str


def read_puzzle(words: str, lines: str, number: int) -> Puzzle:
    par, line = lines.splitlines()[number - 1].split()
    return Puzzle(words.splitlines()[number - 1].split(), int(par), line)


def par_of(board: Board) -> int:
    return board.rules.lives - SPARE_LIVES


def stars_of(board: Board) -> int:
    over_par = max(0, len(board.misses) - par_of(board))
    return max(1, 3 - over_par) if board.outcome == "won" else 0
