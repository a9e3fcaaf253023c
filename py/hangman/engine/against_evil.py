"""Can the guesser corner Evil within so many misses? Its answers are fixed, so a line is a proof.

Fewer words can be harder against Evil, so nothing here reasons from one set to another.
"""

from hangman.engine.hosts import evil_group
from hangman.engine.pool import Group, Pool, WordSet
from hangman.engine.search import Meter, commonest_splitter, node_cost, repacked

MEMO_ENTRIES = 4_000_000
REPACK_AFTER_NODES = 60
REPACK_FROM_SIZE = 400
BEAM_GROWTH = 3
WIDEST_BEAM = 3**8

# The answers so far, one bit each. It names a position in less room than its words do.
Trail = int
# A key, the number of words that hold it, and those words.
Tally = tuple[int, str, WordSet]


def _tallies(pool: Pool, words: WordSet) -> list[Tally]:
    """The keys that occur in the words, commonest first."""
    tallies = [
        (hits.bit_count(), key, hits)
        for key, has in pool.containing.items()
        if (hits := words & has)
    ]
    tallies.sort(reverse=True)
    return tallies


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
        self._width = 1
        self._miss_bits = {key: 1 << n for n, key in enumerate(pool.alphabet.keys)}
        self._hit_bits: dict[tuple[tuple[int, ...], str], Trail] = {}
        self._lost: dict[Trail, int] = {}

    def first_bound(self) -> tuple[int, str]:
        return _plain_line(self._pool, self._words)

    def next_target(self, at_least: int, misses: int) -> int:
        """Every other number, ending just under the bound: one search saves the next nothing."""
        return at_least + (misses - 1 - at_least) % 2

    def improve(self, at_least: int, misses: int) -> tuple[int, str] | None:
        """Look for a better line with ever wider beams."""
        self._prepare()
        while self._width <= WIDEST_BEAM:
            found = self._beam(misses)
            self._width *= BEAM_GROWTH
            if found:
                return found
        return None

    def finish_within(self, misses: int) -> tuple[int, str] | None:
        self._prepare()
        found = self._finish(self._pool, self._words, 0, misses)
        return found and (misses - found[0], found[1])

    def _prepare(self) -> None:
        self._pool = repacked(self._pool, self._words, self._meter)
        self._words = self._pool.everything

    def _beam(self, bound: int) -> tuple[int, str] | None:
        """Follow only the smallest sets, for each number of misses and of hits."""
        pool = self._pool
        layers: dict[tuple[int, int], dict[WordSet, str]] = {(0, 0): {self._words: ""}}
        while layers and (place := min(layers))[0] < bound:
            misses, hits = place
            lines = layers.pop(place)
            for words in sorted(lines, key=int.bit_count)[: self._width]:
                if words.bit_count() == 1:
                    return misses, lines[words]
                self._meter.spend(3 * node_cost(pool))
                for _, key, _ in _tallies(pool, words):
                    group = evil_group(pool, words, key)
                    if group.words != words:
                        after = (misses, hits + 1) if group.positions else (misses + 1, hits)
                        layers.setdefault(after, {}).setdefault(group.words, lines[words] + key)
        return None

    def _finish(
        self, pool: Pool, words: WordSet, trail: Trail, spare: int
    ) -> tuple[int, str] | None:
        """The misses left over, and a line that ends on one word. None if there is no such line."""
        size = words.bit_count()
        if size <= spare + 1:
            misses, line = _plain_line(pool, words)
            return spare - misses, line
        self._meter.spend(node_cost(pool))
        repack_at = self._meter.nodes + REPACK_AFTER_NODES
        for key, bit, cost in self._moves(pool, words, trail, spare):
            if self._meter.nodes > repack_at and pool.size > max(REPACK_FROM_SIZE, 3 * size):
                pool = repacked(pool, words, self._meter)
                words = pool.everything
            left = words & ~pool.containing[key] if cost else evil_group(pool, words, key).words
            if found := self._finish(pool, left, trail | bit, spare - cost):
                return found[0], key + found[1]
        if len(self._lost) >= MEMO_ENTRIES:
            self._lost.clear()
        self._lost[trail] = spare
        return None

    def _moves(
        self, pool: Pool, words: WordSet, trail: Trail, spare: int
    ) -> list[tuple[str, Trail, int]]:
        """The keys still worth trying, each with the bit of Evil's answer and what it costs."""
        size, tallies, lost = words.bit_count(), _tallies(pool, words), self._lost
        moves, missed = [], []
        for tally in tallies:
            count, key, _ = tally
            if 2 * count > size and (group := evil_group(pool, words, key)).positions:
                bit = self._hit_bit(group)
                if group.words != words and lost.get(trail | bit, -1) < spare:
                    moves.append((key, bit, 0))
            elif spare and lost.get(trail | self._miss_bits[key], -1) < spare - 1:
                missed.append(tally)
        if spare == 1 and missed:
            missed = _last_misses(pool, words, tallies, missed)
        return moves + [(key, self._miss_bits[key], 1) for _, key, _ in missed]

    def _hit_bit(self, group: Group) -> Trail:
        answer = group.positions, group.letters
        if answer not in self._hit_bits:
            self._hit_bits[answer] = 1 << len(self._miss_bits) + len(self._hit_bits)
        return self._hit_bits[answer]


def _last_misses(
    pool: Pool, words: WordSet, tallies: list[Tally], missed: list[Tally]
) -> list[Tally]:
    """Those of the misses after which a hit may come, as it must when no more can be spared."""
    size, most = words.bit_count(), missed[0][0]
    # Evil hits only if more words have the key in some one place than lack the key.
    rivals = []
    for count, key, hits in tallies:
        if 2 * count <= size - most:
            break
        lacking = words ^ hits
        for slot in pool.slots[key]:
            placed = hits & slot.words
            if placed != words and (lead := size - count - placed.bit_count()) < most:
                rivals.append((lead, placed, lacking))
    worthwhile = []
    for tally in missed:
        count, _, hits = tally
        if count == size - 1:
            worthwhile.append(tally)
            continue
        for lead, placed, lacking in rivals:
            if lead < count and lead < (lacking & hits).bit_count() - (placed & hits).bit_count():
                worthwhile.append(tally)
                break
    return worthwhile
