"""Evil's answers, arranged for a search that asks for millions of them."""

from bisect import insort
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hangman.engine.hosts import evil_group
from hangman.engine.pool import Pool, WordSet
from hangman.solver.search import INDEXED_WORDS_PER_NODE, NodeCounter, indexes, node_cost

# The most that one key's groups may take. Long words can have nearly a group each.
INDEX_BITS = 32_000_000

# A key, after the number of words that hold it and before those words.
KeyCount = tuple[int, str, WordSet]
# Sorts as Evil breaks ties: the fewest positions, then the smallest, then their spelling.
Placing = tuple[int, tuple[int, ...], str]


class Hit(NamedTuple):
    """Words that give one answer to a key."""

    size: int
    placing: Placing
    words: WordSet


def _surely_fits(pool: Pool, words: WordSet) -> bool:
    """Whether there is room for a set for each group, however a key splits the words."""
    return min(words.bit_count(), 1 << pool.length) * pool.size <= INDEX_BITS


def _grouped(pool: Pool, holders: WordSet, key: str) -> list[list[int]]:
    """The indexes of the words that give each answer, largest group first."""
    blanks = {ord(it): "_" for other in pool.slots.values() for _, it, _ in other}
    blanks |= {ord(letter): letter for _, letter, _ in pool.slots[key]}
    words = pool.words
    groups: dict[str, list[int]] = {}
    for index in indexes(holders):
        groups.setdefault(words[index].translate(blanks), []).append(index)
    return sorted(groups.values(), key=len, reverse=True)


def _one_at_a_time(pool: Pool, groups: list[list[int]], key: str) -> Iterator[Hit]:
    letters = {letter for _, letter, _ in pool.slots[key]}
    for members in groups:
        word = pool.word(members[0])
        at = tuple(position for position, letter in enumerate(word) if letter in letters)
        placing = len(at), at, "".join(word[position] for position in at)
        yield Hit(len(members), placing, sum(1 << index for index in members))


def kept_by_evil(pool: Pool, words: WordSet, key: str) -> WordSet:
    """The words of `hosts.evil_group`, in little memory."""
    if _surely_fits(pool, words):
        return evil_group(pool, words, key).words
    holders = words & pool.containing[key]
    groups = _grouped(pool, holders, key)
    largest = [group for group in groups if len(group) == len(groups[0])]
    if not largest or (words ^ holders).bit_count() >= len(largest[0]):
        return words ^ holders
    return min(_one_at_a_time(pool, largest, key)).words


def _enough(lacking: WordSet, misses: list[KeyCount], spare: int, shortfall: int) -> int:
    """How many misses there are that, with later ones, may take over `shortfall` of the words."""
    taken: list[int] = []
    for index in reversed(range(len(misses))):
        insort(taken, (lacking & misses[index][2]).bit_count())
        if sum(taken[-spare:]) > shortfall:
            return index + 1
    return 0


class EvilAnswers:
    """Gives the same answers as `hosts.evil_group`, without splitting the words each time."""

    def __init__(self, pool: Pool, counter: NodeCounter) -> None:
        self.pool = pool
        self._counter = counter
        self.cost = node_cost(pool)
        self._containing = [(key, has) for key, has in pool.containing.items() if has]
        # None for a key whose groups are too many to keep.
        self._hits: dict[str, list[Hit] | None] = {}

    def key_counts(self, words: WordSet) -> list[KeyCount]:
        """The keys that occur in the words, commonest first."""
        key_counts = [
            (hits.bit_count(), key, hits) for key, has in self._containing if (hits := words & has)
        ]
        key_counts.sort(reverse=True)
        return key_counts

    def majorities(self, words: WordSet, size: int) -> list[KeyCount]:
        """The keys in more than half of the words. Evil answers any other with a miss."""
        key_counts = []
        for key, has in self._containing:
            if 2 * (count := (hits := words & has).bit_count()) > size:
                key_counts.append((count, key, hits))
        return key_counts

    def hits(self, key: str, holders: WordSet) -> Iterable[Hit]:
        """Groups that cover the holders. Largest first, so that a scan can stop early."""
        if key not in self._hits:
            self._hits[key] = self._index(key)
        hits = self._hits[key]
        return self._unindexed(key, holders) if hits is None else hits

    def _unindexed(self, key: str, holders: WordSet) -> Iterator[Hit]:
        self._counter.spend(self.cost + holders.bit_count() // INDEXED_WORDS_PER_NODE)
        for hit in _one_at_a_time(self.pool, _grouped(self.pool, holders, key), key):
            self._counter.spend(self.cost)
            yield hit

    def _index(self, key: str) -> list[Hit] | None:
        pool, has = self.pool, self.pool.containing[key]
        if not _surely_fits(pool, has) and len(_grouped(pool, has, key)) * pool.size > INDEX_BITS:
            return None
        hits = (Hit(w.bit_count(), (len(at), at, s), w) for w, at, s in pool.partition(has, key))
        return sorted(hits, reverse=True)

    def hit(self, counted: KeyCount, size: int) -> tuple[Placing, WordSet] | None:
        """Evil's answer to the key and the words that it keeps. None if it is a miss."""
        unseen, key, holders = counted
        best, most = None, size - unseen
        for limit, placing, words in self.hits(key, holders):
            if limit < most or unseen < most:
                break
            if kept := holders & words:
                count = kept.bit_count()
                unseen -= count
                if count > most or (count == most and best and placing < best[0]):
                    best, most = (placing, kept), count
        return best

    def useful_misses(
        self, words: WordSet, key_counts: list[KeyCount], misses: list[KeyCount], spare: int
    ) -> list[KeyCount]:
        """The misses that, with rarer ones, may lead to a hit or to a single word."""
        if spare == 1:
            return self._last_misses(words, key_counts, misses) if misses else []
        size, counts = words.bit_count(), [count for count, _, _ in misses]
        end = sum(sum(counts[n : n + spare]) >= size - 1 for n in range(len(counts)))
        for count, key, holders in key_counts:
            reach = sum(counts[end : end + spare])
            if size - 2 * count >= reach:
                break
            largest = self._largest(key, holders, size)
            if largest and (shortfall := size - count - largest) < reach:
                end += _enough(words ^ holders, misses[end:], spare, shortfall)
        return misses[:end]

    def _largest(self, key: str, holders: WordSet, size: int) -> int:
        """The size of the largest hit. Zero if the key can't tell the words apart."""
        most, unseen = 0, holders.bit_count()
        for limit, _, group in self.hits(key, holders):
            if limit <= most or unseen <= most:
                break
            unseen -= (count := (holders & group).bit_count())
            most = max(most, count)
        return 0 if most == size else most

    def _last_misses(
        self, words: WordSet, key_counts: list[KeyCount], misses: list[KeyCount]
    ) -> list[KeyCount]:
        """Those of the misses that leave one word, or after which Evil may give a hit."""
        size = words.bit_count()
        worthwhile = {key for count, key, _ in misses if count == size - 1}
        for shortfall, kept, lacking in self._near_hits(words, key_counts, misses[0][0]):
            for count, key, holders in misses:
                if count <= shortfall:
                    break
                if key not in worthwhile and shortfall < (
                    (lacking & holders).bit_count() - (kept & holders).bit_count()
                ):
                    worthwhile.add(key)
        return [counted for counted in misses if counted[1] in worthwhile]

    def _near_hits(
        self, words: WordSet, key_counts: list[KeyCount], reach: int
    ) -> Iterator[tuple[int, WordSet, WordSet]]:
        """Hits whose group is less than `reach` short of the key's miss, with both groups."""
        size = words.bit_count()
        for count, key, holders in key_counts:
            floor, unseen = max(size - count - reach, 0), count
            if count <= floor:
                break
            for limit, _, group in self.hits(key, holders):
                if limit <= floor or unseen <= floor:
                    break
                kept = holders & group
                unseen -= (found := kept.bit_count())
                if floor < found < size:
                    yield size - count - found, kept, words ^ holders
