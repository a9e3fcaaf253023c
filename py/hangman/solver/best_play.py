"""The fewest misses with which best play is sure to finish. See docs/solver.md."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from hangman.engine.pool import Pool, WordSet
from hangman.solver.against_evil import EvilSearch, replay
from hangman.solver.against_perfect import PerfectSearch
from hangman.solver.search import NodeCounter, OutOfNodesError

Opponent = Literal["evil", "perfect"]
Progress = Callable[[int, int, int], None]
Search = EvilSearch | PerfectSearch

FIRST_ROUND = 2_000
ROUND_GROWTH = 3
# The part of each round that goes to lowering the upper bound is one in this many.
IMPROVING_SHARE = 5
# Against Evil no proof closes a wider gap, so the shares swap and better lines get the most.
UNPROVABLE_GAP = 5


class Solution(NamedTuple):
    """`letter` starts a way to finish within `misses`; no way needs fewer than `at_least`."""

    misses: int
    at_least: int
    letter: str | None
    nodes: int

    @property
    def proved(self) -> bool:
        return self.misses == self.at_least


class Solver:
    """Letter guesses only. It remembers what it has learned about the last set of words."""

    def __init__(self, pool: Pool, opponent: Opponent) -> None:
        self.pool = pool
        self.opponent = opponent
        self._counter = NodeCounter(0)
        self._words: WordSet = 0
        self._search: Search | None = None
        self._at_least = self._misses = 0
        self._line = ""

    def solve(self, words: WordSet, budget: int, progress: Progress | None = None) -> Solution:
        """Close in from both sides, in ever longer rounds, until the bounds meet or nodes end."""
        search, counter = self._search_for(words), self._counter
        if progress:
            counter.report = lambda: progress(counter.nodes, self._at_least, self._misses)
        allowance, last_round = FIRST_ROUND, False
        while self._at_least < self._misses and not last_round:
            last_round = allowance >= budget - counter.nodes
            allowance = min(allowance, budget - counter.nodes)
            end = counter.nodes + allowance
            share = allowance // IMPROVING_SHARE
            if self.opponent == "evil" and self._misses - self._at_least > UNPROVABLE_GAP:
                share = allowance - share
            self._lower_misses(search, counter.nodes + share)
            self._raise_at_least(search, end)
            allowance *= ROUND_GROWTH
        return Solution(self._misses, self._at_least, self._line[:1] or None, counter.nodes)

    def main_line(self, budget: int) -> tuple[str, str] | None:
        """A whole game with the last solution's misses: its letters, and the word it ends on.

        Against Perfect it takes a proved value and a search, and is None without them.
        """
        search, game = self._search_for(self._words), None
        self._counter.limit = budget
        with suppress(OutOfNodesError):
            if isinstance(search, EvilSearch):
                left = replay(self.pool, self._words, self._line)[1]
                game = self._line, self.pool.commonest(left)
            elif self._at_least == self._misses:
                game = search.main_line(self._misses)
        if game is None:
            return None
        line, word = game
        keys = dict.fromkeys(line + self.pool.alphabet.fold(word))
        return "".join(key for key in keys if key in self.pool.containing), word

    def _search_for(self, words: WordSet) -> Search:
        if not words:
            raise ValueError("There is no word to solve for.")
        self._counter.restart()
        if self._search is None or words != self._words:
            kind = EvilSearch if self.opponent == "evil" else PerfectSearch
            self._words, self._search = words, kind(self.pool, words, self._counter)
            self._at_least = 0
            self._misses, self._line = self._search.first_bound()
        return self._search

    def _lower_misses(self, search: Search, limit: int) -> None:
        self._counter.limit = limit
        with suppress(OutOfNodesError):
            while self._at_least < self._misses and (
                found := search.improve(self._at_least, self._misses)
            ):
                self._misses, self._line = found

    def _raise_at_least(self, search: Search, limit: int) -> None:
        self._counter.limit = limit
        with suppress(OutOfNodesError):
            while self._at_least < self._misses:
                target = search.next_target(self._at_least, self._misses)
                if found := search.finish_within(target):
                    self._misses, self._line = found
                else:
                    self._at_least = target + 1
