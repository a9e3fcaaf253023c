"""Can the guesser corner Evil within so many misses? Its answers are fixed, so a line is a proof.

Fewer words can be harder against Evil, so nothing here reasons from one set to another.
"""

from itertools import combinations
from typing import NamedTuple

from hangman.engine.hosts import evil_group
from hangman.engine.pool import Pool, WordSet
from hangman.solver.evil_answers import EvilTable, Placing, Tally
from hangman.solver.search import Meter, commonest_splitter, repacked

MEMO_ENTRIES = 1_000_000
REPACK_FROM_SPARE = 3
REPACK_FROM_SIZE = 400
BEAM_NODES = 2
BEAM_GROWTH = 3
WIDEST_BEAM = 3**9

# The answers so far, one bit each. It names a position in less room than its words do.
Trail = int


class Run(NamedTuple):
    """Where a run of misses starts: after a hit, or at the start of the search."""

    table: EvilTable
    words: WordSet
    spare: int
    orders: dict[frozenset[str], str | None]


def replay(pool: Pool, words: WordSet, line: str) -> tuple[int, WordSet]:
    """The misses that the letters make against Evil, and the words that they leave."""
    misses = 0
    for key in line:
        group = evil_group(pool, words, key)
        words, misses = group.words, misses + (not group.positions)
    return misses, words


def _plain_line(pool: Pool, words: WordSet) -> tuple[int, str]:
    """The misses and letters of always guessing the commonest key."""
    misses, line = 0, ""
    while key := commonest_splitter(pool, words):
        group = evil_group(pool, words, key)
        words, misses, line = group.words, misses + (not group.positions), line + key
    return misses, line


class EvilSearch:
    """Answers for one set of words. Its lines run until one word is left."""

    def __init__(self, pool: Pool, words: WordSet, meter: Meter) -> None:
        self._meter = meter
        self._pool, self._words = pool, words
        self._table: EvilTable | None = None
        self._width = 1
        self._miss_bits = {key: 1 << n for n, key in enumerate(pool.alphabet.keys)}
        self._hit_bits: dict[Placing, Trail] = {}
        self._lost: dict[Trail, int] = {}
        # Lost without ever asking which orders of misses Evil allows.
        self._hopeless: dict[Trail, int] = {}

    def first_bound(self) -> tuple[int, str]:
        return _plain_line(self._pool, self._words)

    def next_target(self, at_least: int, misses: int) -> int:
        """Every other number, ending just under the bound: one search saves the next nothing."""
        return at_least + (misses - 1 - at_least) % 2

    def improve(self, at_least: int, misses: int) -> tuple[int, str] | None:
        """Look for a better line with ever wider beams."""
        table = self._prepare()
        while self._width <= WIDEST_BEAM:
            found = self._beam(table, misses)
            self._width *= BEAM_GROWTH
            if found:
                return found
        return None

    def finish_within(self, misses: int) -> tuple[int, str] | None:
        table = self._prepare()
        line = self._finish(table, table.pool.everything, 0, misses)
        return None if line is None else (replay(self._pool, self._words, line)[0], line)

    def _prepare(self) -> EvilTable:
        if self._table is None:
            self._table = EvilTable(repacked(self._pool, self._words, self._meter))
        return self._table

    def _beam(self, table: EvilTable, bound: int) -> tuple[int, str] | None:
        """Follow only the smallest sets, for each number of misses and of hits."""
        layers: dict[tuple[int, int], dict[WordSet, str]] = {(0, 0): {table.pool.everything: ""}}
        while layers and (place := min(layers))[0] < bound:
            misses, hits = place
            lines = layers.pop(place)
            for words in sorted(lines, key=int.bit_count)[: self._width]:
                if (size := words.bit_count()) == 1:
                    return misses, lines[words]
                self._meter.spend(BEAM_NODES * table.cost)
                for tally in table.tallies(words):
                    hit = table.hit(tally, size) if 2 * tally[0] > size else None
                    left = hit[1] if hit else words ^ tally[2]
                    if left != words:
                        after = (misses, hits + 1) if hit else (misses + 1, hits)
                        layers.setdefault(after, {}).setdefault(left, lines[words] + tally[1])
        return None

    def _finish(self, table: EvilTable, words: WordSet, trail: Trail, spare: int) -> str | None:
        """A line that ends on one word within the spare misses, if there is one."""
        if words.bit_count() <= spare + 1:
            return _plain_line(table.pool, words)[1]
        if self._lost.get(trail, -1) >= spare:
            return None
        run = Run(table, words, spare, {frozenset(): ""})
        covered = self._is_covered(trail, spare)
        line = None if covered else self._extend(run, table, words, trail, spare, None)
        if line is None and spare:
            if len(self._lost) >= MEMO_ENTRIES:
                self._lost.clear()
                self._hopeless.clear()
            self._lost[trail] = spare
            if len(run.orders) == 1:
                self._hopeless[trail] = spare
        return line

    def _is_covered(self, trail: Trail, spare: int) -> bool:
        """Whether this is one miss on from a position in which no misses help, in any order."""
        misses = trail & (1 << len(self._miss_bits)) - 1
        while misses:
            bit = misses & -misses
            if self._hopeless.get(trail ^ bit, 0) > spare:
                return True
            misses ^= bit
        return False

    def _extend(
        self,
        run: Run,
        table: EvilTable,
        words: WordSet,
        trail: Trail,
        spare: int,
        allowed: list[str] | None,
    ) -> str | None:
        """End a run of misses here, or add one of the allowed keys to it.

        Each set of misses is met once, commonest key first, whether or not Evil would let them
        come in that order. An order that it does allow is looked for only when the rest works.
        """
        size = words.bit_count()
        self._meter.spend(table.cost)
        if spare >= REPACK_FROM_SPARE and table.pool.size > max(REPACK_FROM_SIZE, 6 * size):
            table = EvilTable(repacked(table.pool, words, self._meter))
            words = table.pool.everything
        tallies = table.tallies(words) if spare else table.majorities(words, size)
        if (line := self._end_run(run, table, words, trail, spare, tallies)) is not None:
            return line
        if not spare:
            return None
        misses = [t for t in tallies if t[0] < size and (allowed is None or t[1] in allowed)]
        keys = [key for _, key, _ in misses]
        # Rarest first, so that each set of misses comes after its subsets, which may cover it.
        for _, key, holders in reversed(table.promising(words, tallies, misses, spare)):
            later = keys[keys.index(key) + 1 :]
            after = trail | self._miss_bits[key]
            if line := self._extend(run, table, words ^ holders, after, spare - 1, later):
                return line
        return None

    def _end_run(
        self,
        run: Run,
        table: EvilTable,
        words: WordSet,
        trail: Trail,
        spare: int,
        tallies: list[Tally],
    ) -> str | None:
        """A line from the start of the run that comes to these words, then ends or gets a hit."""
        size = words.bit_count()
        if size == 1:
            return self._misses_to(run, table.pool, words, trail)
        for tally in tallies:
            if 2 * tally[0] <= size:
                break
            hit = table.hit(tally, size)
            if hit is None or hit[1] == words:
                continue
            after = trail | self._hit_bit(hit[0])
            if self._finish(table, hit[1], after, spare) is None:
                continue
            if (misses := self._misses_to(run, table.pool, words, trail)) is None:
                return None
            if (rest := self._finish(table, hit[1], after, run.spare - len(misses))) is not None:
                return misses + tally[1] + rest
        return None

    def _misses_to(self, run: Run, pool: Pool, goal: WordSet, trail: Trail) -> str | None:
        """The shortest line of misses, with all those of the trail, from the start to the goal.

        A key that rules out nothing in the end may still be needed to steer Evil on the way.
        """
        at_start = [key for key, has in run.table.pool.containing.items() if has & run.words]
        keys = frozenset(key for key in at_start if trail & self._miss_bits[key])
        others = [key for key in at_start if key not in keys and not goal & pool.containing[key]]
        for count in range(run.spare - len(keys) + 1):
            for extra in combinations(others, count):
                if (line := self._in_order(run, keys.union(extra))) is not None:
                    return line
        return None

    def _in_order(self, run: Run, keys: frozenset[str]) -> str | None:
        """An order in which Evil answers each of the keys with a miss, found from the last back."""
        if keys in run.orders:
            return run.orders[keys]
        self._meter.spend(run.table.cost)
        line, containing = None, run.table.pool.containing
        for last in sorted(keys):
            earlier, words = keys - {last}, run.words
            for key in earlier:
                words ^= words & containing[key]
            holders = words & containing[last]
            if not run.table.hit((holders.bit_count(), last, holders), words.bit_count()) and (
                (start := self._in_order(run, earlier)) is not None
            ):
                line = start + last
                break
        run.orders[keys] = line
        return line

    def _hit_bit(self, placing: Placing) -> Trail:
        if placing not in self._hit_bits:
            self._hit_bits[placing] = 1 << len(self._miss_bits) + len(self._hit_bits)
        return self._hit_bits[placing]
