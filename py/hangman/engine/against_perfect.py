"""Can the guesser finish within so many misses, whatever honest answers come?

A search that fails returns a *core*: a subset that is already too much for those misses.
"""

from hangman.engine.pool import Pool, WordSet
from hangman.engine.search import (
    INDEXED_WORDS_PER_NODE,
    Meter,
    commonest_splitter,
    node_cost,
    repacked,
    splits,
)

MEMO_BYTES = 64_000_000
MEMO_ENTRY_BYTES = 200
FAMILIES_PER_NODE = 100
NO_CORE: WordSet = 0


def one_letter_families(pool: Pool) -> list[WordSet]:
    """Sets like `_ills`, largest first, in which each word has a key that the others lack."""
    key_for = pool.alphabet.key_for
    keyed = pool.text.translate({ord(c): key_for(c) or c for c in set(pool.text)}).split("\n")
    families = []
    for position in range(pool.length):
        by_rest: dict[str, dict[str, int]] = {}
        for index, (word, keys) in enumerate(zip(pool.words, keyed, strict=False)):
            key = keys[position]
            if keys.count(key) == 1 and key in pool.containing:
                by_rest.setdefault(word[:position] + word[position + 1 :], {})[key] = index
        families += [
            sum(1 << index for index in family.values())
            for family in by_rest.values()
            if len(family) > 2
        ]
    return sorted(families, key=lambda family: -family.bit_count())


def _first_words(words: WordSet, count: int) -> WordSet:
    rest = words
    for _ in range(count):
        rest &= rest - 1
    return words ^ rest


class PerfectSearch:
    """Answers for one set of words. Its lines hold only the first letter."""

    def __init__(self, pool: Pool, words: WordSet, meter: Meter) -> None:
        self._meter = meter
        self._pool, self._words = pool, words
        self._families: list[tuple[int, WordSet]] | None = None
        self._won: dict[WordSet, tuple[int, str]] = {}
        self._lost: dict[WordSet, tuple[int, WordSet]] = {}

    def first_bound(self) -> tuple[int, str]:
        """Misses that are sure to be enough: each one rules out a word, and a key."""
        words = self._words
        missable = sum(0 != words & has != words for has in self._pool.containing.values())
        return min(words.bit_count() - 1, missable), commonest_splitter(self._pool, words) or ""

    def next_target(self, at_least: int, misses: int) -> int:
        return at_least

    def improve(self, at_least: int, misses: int) -> tuple[int, str] | None:
        """Try for a better bound. Misses to spare make a search much shorter."""
        target = (at_least + misses) // 2
        return self.finish_within(target) if target > at_least else None

    def finish_within(self, misses: int) -> tuple[int, str] | None:
        if self._words.bit_count() <= misses + 1:
            return self.first_bound()
        self._prepare()
        if self._core(self._words, misses):
            return None
        return self._won[self._words]

    def _prepare(self) -> None:
        if self._families is not None:
            return
        self._pool = pool = repacked(self._pool, self._words, self._meter)
        self._words = pool.everything
        self._meter.spend(pool.size * pool.length // INDEXED_WORDS_PER_NODE)
        self._families = [(family.bit_count(), family) for family in one_letter_families(pool)]

    def _core(self, words: WordSet, spare: int) -> WordSet:
        """A subset that can't be finished with `spare` misses, or NO_CORE if the words can."""
        if spare < 0:
            return words & -words
        if words.bit_count() <= spare + 1:
            return NO_CORE
        if (won := self._won.get(words)) and won[0] <= spare:
            return NO_CORE
        if (lost := self._lost.get(words)) and lost[0] >= spare:
            return lost[1]
        self._meter.spend(node_cost(self._pool))
        key, core = "", self._family_core(words, spare)
        if not core:
            key, core = self._try_keys(words, spare)
        self._make_room()
        if core:
            self._lost[words] = spare, core
        else:
            self._won[words] = spare, key
        return core

    def _family_core(self, words: WordSet, spare: int) -> WordSet:
        """A family of m words forces m - 1 misses."""
        looked_at, core = 0, NO_CORE
        for size, family in self._families or ():
            if size <= spare + 1:
                break
            looked_at += 1
            if (inside := words & family) and inside.bit_count() > spare + 1:
                core = _first_words(inside, spare + 2)
                break
        self._meter.spend(looked_at * node_cost(self._pool) // FAMILIES_PER_NODE)
        return core

    def _try_keys(self, words: WordSet, spare: int) -> tuple[str, WordSet]:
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
                    return key, self._hit_core(hits, key, spare)
            elif all(core & hits for core in cores):
                core = self._core(words ^ hits, spare - 1)
                if not core:
                    # If a hit is too much, so is the whole set: it has the same misses to spare.
                    return key, self._hit_core(hits, key, spare)
                cores.append(core)
                union |= core
        return "", union

    def _hit_core(self, hits: WordSet, key: str, spare: int) -> WordSet:
        if hits.bit_count() <= spare + 1:
            return NO_CORE
        groups = [group.words for group in self._pool.partition(hits, key)]
        self._meter.spend(len(groups) * node_cost(self._pool) // 8)
        for group in sorted(groups, key=int.bit_count, reverse=True):
            if core := self._core(group, spare):
                return core
        return NO_CORE

    def _make_room(self) -> None:
        room = MEMO_BYTES // (MEMO_ENTRY_BYTES + self._pool.size // 4)
        if len(self._won) + len(self._lost) >= room:
            self._won.clear()
            self._lost.clear()
