"""Can the guesser beat Evil within so many misses? Its answers are fixed, so a line is a proof.

Fewer words can be harder against Evil, so nothing here reasons from one set to another.
"""

from itertools import combinations
from typing import NamedTuple

from hangman.engine.pool import Pool, WordSet
from hangman.solver.evil_answers import EvilAnswers, KeyCount, Placing, kept_by_evil
from hangman.solver.search import NodeCounter, commonest_splitter, repacked

MEMO_ENTRIES = 1_000_000
REPACK_FROM_SPARE = 3
REPACK_FROM_SIZE = 400
BEAM_NODES = 2
BEAM_GROWTH = 3
WIDEST_BEAM = 3**9

# The answers so far, one bit each. It names a position in less room than its words do.
History = int


class Run(NamedTuple):
    """Where a run of misses starts: after a hit, or at the start of the search."""

    answers: EvilAnswers
    words: WordSet
    spare: int
    orders: dict[frozenset[str], str | None]


def replay(pool: Pool, words: WordSet, line: str) -> tuple[int, WordSet]:
    """The misses that the letters make against Evil, and the words that they leave."""
    misses = 0
    for key in line:
        words = kept_by_evil(pool, words, key)
        misses += not words & pool.containing[key]
    return misses, words


def _greedy_line(pool: Pool, words: WordSet) -> tuple[int, str]:
    """The misses and letters of always guessing the commonest key."""
    misses, line = 0, ""
    while key := commonest_splitter(pool, words):
        words = kept_by_evil(pool, words, key)
        misses, line = misses + (not words & pool.containing[key]), line + key
    return misses, line


class EvilSearch:
    """Answers for one set of words. Its lines run until one word is left."""

    def __init__(self, pool: Pool, words: WordSet, counter: NodeCounter) -> None:
        self._counter = counter
        self._pool, self._words = pool, words
        self._answers: EvilAnswers | None = None
        self._width = 1
        self._miss_bits = {key: 1 << n for n, key in enumerate(pool.alphabet.keys)}
        self._hit_bits: dict[Placing, History] = {}
        self._lost: dict[History, int] = {}
        # Lost without ever asking which orders of misses Evil allows.
        self._lost_in_any_order: dict[History, int] = {}

    def first_bound(self) -> tuple[int, str]:
        return _greedy_line(self._pool, self._words)

    def next_target(self, at_least: int, misses: int) -> int:
        """Every other number, ending just under the bound: one search saves the next nothing."""
        return at_least + (misses - 1 - at_least) % 2

    def improve(self, at_least: int, misses: int) -> tuple[int, str] | None:
        """Look for a better line with ever wider beams."""
        answers = self._prepare()
        while self._width <= WIDEST_BEAM:
            found = self._beam(answers, misses)
            self._width *= BEAM_GROWTH
            if found:
                return found
        return None

    def finish_within(self, misses: int) -> tuple[int, str] | None:
        answers = self._prepare()
        line = self._finish(answers, answers.pool.everything, 0, misses)
        return None if line is None else (replay(self._pool, self._words, line)[0], line)

    def _prepare(self) -> EvilAnswers:
        if self._answers is None:
            self._answers = self._answers_for(self._pool, self._words)
        return self._answers

    def _answers_for(self, pool: Pool, words: WordSet) -> EvilAnswers:
        return EvilAnswers(repacked(pool, words, self._counter), self._counter)

    def _beam(self, answers: EvilAnswers, bound: int) -> tuple[int, str] | None:
        """Follow only the smallest sets, for each number of misses and of hits."""
        layers: dict[tuple[int, int], dict[WordSet, str]] = {(0, 0): {answers.pool.everything: ""}}
        while layers and (place := min(layers))[0] < bound:
            misses, hits = place
            lines = layers.pop(place)
            for words in sorted(lines, key=int.bit_count)[: self._width]:
                if (size := words.bit_count()) == 1:
                    return misses, lines[words]
                self._counter.spend(BEAM_NODES * answers.cost)
                for counted in answers.key_counts(words):
                    hit = answers.hit(counted, size) if 2 * counted[0] > size else None
                    left = hit[1] if hit else words ^ counted[2]
                    if left != words:
                        after = (misses, hits + 1) if hit else (misses + 1, hits)
                        layers.setdefault(after, {}).setdefault(left, lines[words] + counted[1])
        return None

    def _finish(
        self, answers: EvilAnswers, words: WordSet, history: History, spare: int
    ) -> str | None:
        """A line that ends on one word within the spare misses, if there is one."""
        if words.bit_count() <= spare + 1:
            return _greedy_line(answers.pool, words)[1]
        if self._lost.get(history, -1) >= spare:
            return None
        run = Run(answers, words, spare, {frozenset(): ""})
        covered = self._is_covered(history, spare)
        line = None if covered else self._extend(run, answers, words, history, spare, None)
        if line is None and spare:
            if len(self._lost) >= MEMO_ENTRIES:
                self._lost.clear()
                self._lost_in_any_order.clear()
            self._lost[history] = spare
            if len(run.orders) == 1:
                self._lost_in_any_order[history] = spare
        return line

    def _is_covered(self, history: History, spare: int) -> bool:
        """Whether this is one miss on from a position in which no misses help, in any order."""
        misses = history & (1 << len(self._miss_bits)) - 1
        while misses:
            bit = misses & -misses
            if self._lost_in_any_order.get(history ^ bit, 0) > spare:
                return True
            misses ^= bit
        return False

    def _extend(
        self,
        run: Run,
        answers: EvilAnswers,
        words: WordSet,
        history: History,
        spare: int,
        allowed: list[str] | None,
    ) -> str | None:
        """End a run of misses here, or add one of the allowed keys to it.

        Each set of misses is met once, commonest key first, whether or not Evil would let them
        come in that order. An order that it does allow is looked for only when the rest works.
        """
        size = words.bit_count()
        self._counter.spend(answers.cost)
        if spare >= REPACK_FROM_SPARE and answers.pool.size > max(REPACK_FROM_SIZE, 6 * size):
            answers = self._answers_for(answers.pool, words)
            words = answers.pool.everything
        key_counts = answers.key_counts(words) if spare else answers.majorities(words, size)
        if (line := self._end_run(run, answers, words, history, spare, key_counts)) is not None:
            return line
        if not spare:
            return None
        misses = [t for t in key_counts if t[0] < size and (allowed is None or t[1] in allowed)]
        keys = [key for _, key, _ in misses]
        # Rarest first, so that each set of misses comes after its subsets, which may cover it.
        for _, key, holders in reversed(answers.useful_misses(words, key_counts, misses, spare)):
            later = keys[keys.index(key) + 1 :]
            after = history | self._miss_bits[key]
            if line := self._extend(run, answers, words ^ holders, after, spare - 1, later):
                return line
        return None

    def _end_run(
        self,
        run: Run,
        answers: EvilAnswers,
        words: WordSet,
        history: History,
        spare: int,
        key_counts: list[KeyCount],
    ) -> str | None:
        """A line from the start of the run that comes to these words, then ends or gets a hit."""
        size = words.bit_count()
        if size == 1:
            return self._misses_to(run, answers.pool, words, history)
        for counted in key_counts:
            if 2 * counted[0] <= size:
                break
            hit = answers.hit(counted, size)
            if hit is None or hit[1] == words:
                continue
            after = history | self._hit_bit(hit[0])
            if self._finish(answers, hit[1], after, spare) is None:
                continue
            if (misses := self._misses_to(run, answers.pool, words, history)) is None:
                return None
            if (rest := self._finish(answers, hit[1], after, run.spare - len(misses))) is not None:
                return misses + counted[1] + rest
        return None

    def _misses_to(self, run: Run, pool: Pool, goal: WordSet, history: History) -> str | None:
        """The shortest line of misses, with all those of the history, from the start to the goal.

        A key that rules out nothing in the end may still be needed to steer Evil on the way.
        """
        at_start = [key for key, has in run.answers.pool.containing.items() if has & run.words]
        keys = frozenset(key for key in at_start if history & self._miss_bits[key])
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
        self._counter.spend(run.answers.cost)
        line, containing = None, run.answers.pool.containing
        for last in sorted(keys):
            earlier, words = keys - {last}, run.words
            for key in earlier:
                words ^= words & containing[key]
            holders = words & containing[last]
            if not run.answers.hit((holders.bit_count(), last, holders), words.bit_count()) and (
                (start := self._in_order(run, earlier)) is not None
            ):
                line = start + last
                break
        run.orders[keys] = line
        return line

    def _hit_bit(self, placing: Placing) -> History:
        if placing not in self._hit_bits:
            self._hit_bits[placing] = 1 << len(self._miss_bits) + len(self._hit_bits)
        return self._hit_bits[placing]
