"""How a language's words are spelled: the chance of each letter after those before it.

It is an interpolated Kneser-Ney model. Its contexts are counted only when they are first asked
for, by sorting their places in the text one letter further, so that it is ready in a moment.
"""

from collections.abc import Sequence

# It stands before and after each word. The keys of the alphabet are numbered from 1.
EDGE = 0
LONGEST_CONTEXT = 7
# What is taken from a count of 1, 2, and 3 or more, and passed to the shorter context.
_DISCOUNTS = (0.0, 0.6, 1.0, 1.35)


class LetterModel:
    """Words and contexts are bytes."""

    def __init__(self, words: Sequence[bytes], letters: int) -> None:
        edge = bytes([EDGE])
        self.size = letters + 1
        self._text = edge + edge.join(words) + edge
        self._before = edge + self._text
        self._unsorted: dict[bytes, Sequence[int]] = {b"": range(len(self._text))}
        # For each context, the letters seen after it: how often, and after how many others.
        self._followers: dict[bytes, list[tuple[int, int, int]]] = {}
        self._chances: dict[tuple[bytes, bool], list[float]] = {}

    def _followers_of(self, context: bytes) -> list[tuple[int, int, int]]:
        if (known := self._followers.get(context)) is not None:
            return known
        if context:
            self._followers_of(context[:-1])
        text, offset = self._text, len(context)
        groups: list[list[int]] = [[] for _ in range(self.size)]
        for start in self._unsorted.pop(context, ()):
            if start + offset < len(text):
                groups[text[start + offset]].append(start)
        before, found = self._before.__getitem__, []
        for letter, starts in enumerate(groups):
            if starts:
                found.append((letter, len(starts), len(set(map(before, starts)))))
                if offset < LONGEST_CONTEXT and (letter != EDGE or not context):
                    self._unsorted[context + bytes([letter])] = starts
        self._followers[context] = found
        return found

    def chances(self, context: bytes, is_whole: bool = True) -> list[float]:
        """Of each letter next. A context that is not whole is standing in for a longer one."""
        if (known := self._chances.get((context, is_whole))) is not None:
            return known
        shorter = self.chances(context[1:], False) if context else [1 / self.size] * self.size
        counts = [(it[0], it[1] if is_whole else it[2]) for it in self._followers_of(context)]
        if not counts:
            return shorter
        total, spare = 0, 0.0
        for _, count in counts:
            total, spare = total + count, spare + _DISCOUNTS[min(count, 3)]
        share = spare / total
        chances = [share * chance for chance in shorter]
        for letter, count in counts:
            chances[letter] += (count - _DISCOUNTS[min(count, 3)]) / total
        self._chances[context, is_whole] = chances
        return chances
