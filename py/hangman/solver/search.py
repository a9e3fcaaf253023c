"""What the searches against Evil and Perfect share: the node budget, and cheap facts."""

from collections.abc import Callable, Iterator

from hangman.engine.pool import Pool, WordSet

# An operation on a set takes time in proportion to the pool's size, however few words it holds.
WORDS_PER_NODE = 1500
INDEXED_WORDS_PER_NODE = 40
REPORT_EVERY = 20_000


class OutOfNodesError(Exception):
    """Unwinds a search. Whatever it had proved by then stays true."""


class NodeCounter:
    """Counts nodes, and stops a search before it passes the limit."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.restart()

    def restart(self) -> None:
        self.nodes = 0
        self.report: Callable[[], None] | None = None
        self._next_report = REPORT_EVERY

    def spend(self, nodes: int) -> None:
        if self.nodes + nodes > self.limit:
            raise OutOfNodesError
        self.nodes += nodes
        if self.report and self.nodes >= self._next_report:
            self._next_report = self.nodes + REPORT_EVERY
            self.report()


def node_cost(pool: Pool) -> int:
    """A position in a large pool counts as several nodes, so that a budget means a steady wait."""
    return 1 + pool.size // WORDS_PER_NODE


def indexes(words: WordSet) -> Iterator[int]:
    digits = f"{words:b}"[::-1]
    index = digits.find("1")
    while index >= 0:
        yield index
        index = digits.find("1", index + 1)


def repacked(pool: Pool, words: WordSet, counter: NodeCounter) -> Pool:
    """A pool of just these words, whose sets are shorter integers."""
    if words == pool.everything:
        return pool
    counter.spend(pool.length + words.bit_count() // INDEXED_WORDS_PER_NODE)
    members = [pool.word(index) for index in indexes(words)]
    # Not `Pool.of`, which would check the words again in the middle of a search.
    return Pool("\n".join(members) + "\n", pool.alphabet)


def splits(pool: Pool, words: WordSet, key: str) -> bool:
    """Whether the words give more than one answer to the key. No other key is worth a guess."""
    return any(0 != words & own != words for _, _, own in pool.slots[key])


def commonest_splitter(pool: Pool, words: WordSet) -> str | None:
    keys = sorted(pool.containing, key=lambda key: -(words & pool.containing[key]).bit_count())
    return next((key for key in keys if splits(pool, words, key)), None)
