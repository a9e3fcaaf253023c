"""Can the guesser finish within so many misses, whatever honest answers come?

A search that fails returns a *core*: a subset that is already too much for those misses.
"""

from typing import NamedTuple

from hangman.engine.pool import Group, Pool, WordSet
from hangman.solver.families import (
    Family,
    narrowed,
    neighbourhoods,
    one_letter_families,
    rival_families,
)
from hangman.solver.search import (
    INDEXED_WORDS_PER_NODE,
    NodeCounter,
    commonest_splitter,
    node_cost,
    repacked,
    splits,
)

MEMO_BYTES = 768_000_000
MEMO_ENTRY_BYTES = 200
FAMILIES_PER_NODE = 100
# With fewer misses to spare, searching is quicker than looking for rival families.
RIVALS_FROM_SPARE = 3
NEIGHBOURS_FROM_SPARE = 6
NO_CORE: WordSet = 0


class Known(NamedTuple):
    """The most spare misses that proved too few for a set, and the fewest that proved enough."""

    lost_with: int
    core: WordSet
    won_with: int
    key: str


class FamiliesLeft(NamedTuple):
    """The families that were left when the search had come down to `among` words."""

    among: int
    families: list[Family]


def _first_words(words: WordSet, count: int) -> WordSet:
    rest = words
    for _ in range(count):
        rest &= rest - 1
    return words ^ rest


class PerfectSearch:
    """Answers for one set of words. Its lines hold only the first letter."""

    def __init__(self, pool: Pool, words: WordSet, counter: NodeCounter) -> None:
        self._counter = counter
        self._pool, self._words = pool, words
        self._cost = 1
        self._left: FamiliesLeft | None = None
        self._memo: dict[WordSet, Known] = {}

    def first_bound(self) -> tuple[int, str]:
        """Misses that are sure to be enough: each one rules out a word, and a key.

        The word itself has a key, so one of those that occur is never missed.
        """
        words = self._words
        holders = [hits for has in self._pool.containing.values() if (hits := words & has)]
        missable = sum(hits != words for hits in holders)
        misses = min(words.bit_count() - 1, missable, len(holders) - 1)
        return misses, commonest_splitter(self._pool, words) or ""

    def next_target(self, at_least: int, misses: int) -> int:
        return at_least

    def improve(self, at_least: int, misses: int) -> tuple[int, str] | None:
        """Try for a better bound. Misses to spare make a search much shorter."""
        target = (at_least + misses) // 2
        return self.finish_within(target) if target > at_least else None

    def finish_within(self, misses: int) -> tuple[int, str] | None:
        if self._words.bit_count() <= misses + 1:
            return self.first_bound()
        left = self._prepare()
        if self._first_core(self._words, misses, left):
            return None
        known = self._memo[self._words]
        return known.won_with, known.key

    def main_line(self, misses: int) -> tuple[str, str]:
        """Best play on both sides until one word is left, and that word. `misses` is the value."""
        left, line = self._prepare(), ""
        words = self._words
        core = self._first_core(words, misses - 1, left)
        while key := self._good_key(words, misses, left):
            group, core = self._best_answer(self._pool.partition(words, key), core, misses, left)
            words, misses, line = group.words, misses - (not group.positions), line + key
        return line, self._pool.commonest(words)

    def _good_key(self, words: WordSet, spare: int, left: FamiliesLeft) -> str | None:
        """A key that keeps within the spare misses, which must be enough. None for one word."""
        if words.bit_count() <= spare + 1:
            return commonest_splitter(self._pool, words)
        self._core(words, spare, left)
        return self._memo[words].key

    def _best_answer(
        self, groups: list[Group], core: WordSet, misses: int, left: FamiliesLeft
    ) -> tuple[Group, WordSet]:
        """Whatever the key, one of its answers keeps enough of the core to force all the misses."""
        for group in groups:
            kept = group.words & core
            if kept and (smaller := self._core(kept, misses - 1 - (not group.positions), left)):
                return group, smaller
        raise ValueError(f"The words don't force {misses} misses.")

    def _first_core(self, words: WordSet, spare: int, left: FamiliesLeft) -> WordSet:
        """When the largest family only just fits, the words most like it are often too much."""
        if (
            spare >= NEIGHBOURS_FROM_SPARE
            and left.families
            and 0 <= left.families[0].size - spare <= 1
        ):
            for near in neighbourhoods(self._pool, left.families[0]):
                if core := self._core(near, spare, left):
                    return core
        return self._core(words, spare, left)

    def _prepare(self) -> FamiliesLeft:
        if self._left is None:
            self._pool = pool = repacked(self._pool, self._words, self._counter)
            self._words, self._cost = pool.everything, node_cost(pool)
            self._counter.spend(pool.size * pool.length // INDEXED_WORDS_PER_NODE)
            self._left = FamiliesLeft(pool.size, one_letter_families(pool))
        return self._left

    def _core(self, words: WordSet, spare: int, left: FamiliesLeft) -> WordSet:
        """A subset that can't be finished with `spare` misses, or NO_CORE if the words can."""
        if spare < 0:
            return words & -words
        if (known := self._memo.get(words)) is not None:
            if spare <= known.lost_with:
                return known.core
            if spare >= known.won_with:
                return NO_CORE
        size = words.bit_count()
        if size <= spare + 1:
            return NO_CORE
        if core := self._family_core(words, spare, left):
            return core
        self._counter.spend(self._cost)
        if 2 * size <= left.among:
            self._spend_on_families(len(left.families))
            left = FamiliesLeft(size, narrowed(left.families, words))
        key, core = self._try_keys(words, spare, left)
        known = known or Known(-1, NO_CORE, size, "")
        if len(self._memo) >= MEMO_BYTES // (MEMO_ENTRY_BYTES + self._pool.size // 4):
            self._memo.clear()
        self._memo[words] = (
            Known(spare, core, known.won_with, known.key)
            if core
            else Known(known.lost_with, known.core, spare, key)
        )
        return core

    def _family_core(self, words: WordSet, spare: int, left: FamiliesLeft) -> WordSet:
        """A family that is too large, or rival families that each leave no miss to spare."""
        smallest = spare + 1 if spare >= RIVALS_FROM_SPARE else spare + 2
        tight: dict[int, list[WordSet]] = {}
        looked_at = 0
        for size, position, family in left.families:
            if size < smallest:
                break
            looked_at += 1
            if (inside := words & family) and (count := inside.bit_count()) >= smallest:
                if count > spare + 1:
                    self._spend_on_families(looked_at)
                    return _first_words(inside, spare + 2)
                tight.setdefault(position, []).append(inside)
        self._spend_on_families(looked_at)
        for families in tight.values():
            if len(families) > 1:
                self._counter.spend(self._cost)
                if core := rival_families(self._pool, families):
                    return core
        return NO_CORE

    def _spend_on_families(self, looked_at: int) -> None:
        self._counter.spend(looked_at * self._cost // FAMILIES_PER_NODE)

    def _try_keys(self, words: WordSet, spare: int, left: FamiliesLeft) -> tuple[str, WordSet]:
        """A key that is good enough, or else a core."""
        pool = self._pool
        keys = [
            (-hits.bit_count(), key, hits)
            for key, has in pool.containing.items()
            if (hits := words & has)
        ]
        keys.sort()
        cores: list[WordSet] = []
        union = NO_CORE
        for _, key, hits in keys:
            if hits == words:
                # A key that can't miss is free, so no other need be tried.
                if splits(pool, words, key):
                    return key, self._hit_core(hits, key, spare, left)
            elif all(core & hits for core in cores):
                # A hit that is too much settles it, and is the shorter search, so it goes first.
                if not cores and (core := self._hit_core(hits, key, spare, left)):
                    return key, core
                core = self._core(words ^ hits, spare - 1, left)
                if not core:
                    return key, self._hit_core(hits, key, spare, left) if cores else NO_CORE
                cores.append(core)
                union |= core
        return "", union

    def _hit_core(self, hits: WordSet, key: str, spare: int, left: FamiliesLeft) -> WordSet:
        if hits.bit_count() <= spare + 1:
            return NO_CORE
        groups = [group.words for group in self._pool.partition(hits, key)]
        self._counter.spend(len(groups) * self._cost // 8)
        for group in sorted(groups, key=int.bit_count, reverse=True):
            if core := self._core(group, spare, left):
                return core
        return NO_CORE
