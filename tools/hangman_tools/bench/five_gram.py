"""The robot's baseline: a Witten-Bell 5-gram letter model, with a beam of likely fillings."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from hangman.engine.board import Board
from hangman.engine.secret import BLANK

CONTEXT, BEAM, EDGE = 4, 4000, " "


class FiveGram:
    def __init__(self, words: Iterable[str]) -> None:
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for word in words:
            text = EDGE * CONTEXT + word + EDGE
            for end in range(CONTEXT, len(text)):
                for start in range(end - CONTEXT, end + 1):
                    self._counts[text[start:end]][text[end]] += 1
        self._chances = cache(self._find_chances)
        self._letter = cache(self._find_letter)

    def _find_chances(self, context: str) -> dict[str, float]:
        letters = self._counts[""]
        shorter = (
            self._chances(context[1:]) if context else dict.fromkeys(letters, 1 / len(letters))
        )
        if not (seen := self._counts.get(context)):
            return shorter
        total, kinds = seen.total(), len(seen)
        return {it: (seen[it] + kinds * chance) / (total + kinds) for it, chance in shorter.items()}

    def _find_letter(self, pattern: str, untried: str) -> str:
        beam = [(1.0, EDGE * CONTEXT)]
        for cell in pattern + EDGE:
            longer = [
                (weight * chances[letter], start + letter)
                for weight, start in beam
                for chances in [self._chances(start[-CONTEXT:])]
                for letter in (untried if cell == BLANK else cell)
            ]
            beam = heapq.nlargest(BEAM, longer)
        return max(untried, key=lambda it: sum(weight for weight, word in beam if it in word))

    def __call__(self, board: Board) -> str:
        tried = {clue.guess.text for clue in board.clues}
        return self._letter(
            board.pattern, "".join(it for it in board.alphabet.keys if it not in tried)
        )
