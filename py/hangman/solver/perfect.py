"""Perfect: the host that gives the honest answer which forces the most misses from best play."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from hangman.engine.arguments import require
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.hosts import EvilHost, evil_preference, guess_in
from hangman.engine.pool import Group, Pool
from hangman.solver.against_perfect import PerfectSearch
from hangman.solver.search import NodeCounter, OutOfNodesError

MOVE_BUDGET = 30_000
# One part in this many of the budget goes to asking whether Evil's answer already wins.
FIRST_CHECK_SHARE = 20


class Decision(NamedTuple):
    """Unless it is proved, the budget ran out and the clue is Evil's."""

    clue: Clue
    proved: bool
    nodes: int


class _Answer:
    """One honest answer, and the search of the words that it keeps."""

    def __init__(self, pool: Pool, group: Group, counter: NodeCounter) -> None:
        self.group = group
        self._search = PerfectSearch(pool, group.words, counter)

    def forces(self, misses: int) -> bool:
        """Whether best play makes at least this many misses, this answer included."""
        later = misses - (not self.group.positions)
        if later >= self.group.words.bit_count():
            return False
        return later <= 0 or self._search.finish_within(later - 1) is None


def _hardest(answers: list[_Answer], lives: int) -> _Answer:
    """The first answer that forces the most misses. Any number from `lives` up is as good."""
    for misses in range(1, lives + 1):
        # Rivals go first: once they are out, the largest group needs no search at all.
        leader, *rivals = answers
        while rivals and not rivals[0].forces(misses):
            del rivals[0]
        if not rivals:
            break
        answers = [leader, *rivals] if leader.forces(misses) else rivals
    return answers[0]


def _choose(answers: list[_Answer], lives: int, counter: NodeCounter, budget: int) -> _Answer:
    counter.limit = budget // FIRST_CHECK_SHARE
    with suppress(OutOfNodesError):
        if len(answers) == 1 or answers[0].forces(lives):
            return answers[0]
    counter.limit = budget
    return _hardest(answers, lives)


def decide(pool: Pool, board: Board, guess: Guess, budget: int = MOVE_BUDGET) -> Decision:
    """Nothing is kept between moves, so the same position always gets the same decision.

    Records are checked against it, so released games must keep their decisions, proved or not.
    """
    if guess.is_call or not pool.survivors(board):  # Evil refuses a board that no word fits
        return Decision(EvilHost(pool).answer(board, guess), True, 0)
    groups = sorted(pool.partition(pool.survivors(board), guess.text), key=evil_preference)
    counter = NodeCounter(budget)
    answers = [_Answer(pool, group, counter) for group in groups]
    try:
        group, proved = _choose(answers, board.lives, counter, budget).group, True
    except OutOfNodesError:
        group, proved = groups[0], False
    return Decision(Clue(guess, group.positions, group.letters), proved, counter.nodes)


@dataclass(frozen=True)
class PerfectHost:
    """Holds a whole pool, like Evil, but looks ahead to the end of the game."""

    pool: Pool

    def __post_init__(self) -> None:
        require(self.pool, Pool, "The pool")

    def answer(self, board: Board, guess: Guess | str) -> Clue:
        return decide(self.pool, board, guess_in(self.pool, board, guess)).clue
