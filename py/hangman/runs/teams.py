"""Teams taking turns on the projector. Their scores follow from the clues."""

from hangman.engine.board import Board

SOLVING_POINTS = 3
MOST_TEAMS = 4


def team_to_guess(board: Board, first: int, teams: int) -> int:
    return (first + len(board.clues)) % teams


def points(board: Board, first: int, teams: int) -> list[int]:
    """One for each letter that a team's guess filled in, and more for finishing the word."""
    scores = [0] * teams
    for turn, clue in enumerate(board.clues, start=first):
        scores[turn % teams] += len(clue.positions)
    if board.outcome == "won":
        scores[(first + len(board.clues) - 1) % teams] += SOLVING_POINTS
    return scores
