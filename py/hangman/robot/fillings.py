"""The likeliest ways to fill one word's blanks, by the letter model.

Only additions, products and `fsum` are used, so every Python gets the same numbers.
"""

from collections.abc import Sequence
from math import fsum
from operator import mul

from hangman.robot.letter_model import EDGE, LONGEST_CONTEXT, LetterModel

BEAM = 400
_BYTES = [bytes([letter]) for letter in range(256)]

# For each place, the letters that may stand there.
Choices = Sequence[Sequence[int]]


def _outlooks(model: LetterModel, choices: Choices) -> list[dict[int, list[float]]]:
    """For each place, by the letter before and then its own: how well the rest can follow."""
    places = [[EDGE], *choices, [EDGE]]
    later = {letter: [1.0] * model.size for letter in places[-2]}
    outlooks = []
    for place in range(len(choices), 0, -1):
        is_allowed = [float(letter in places[place + 1]) for letter in range(model.size)]
        allowed = {letter: [*map(mul, row, is_allowed)] for letter, row in later.items()}
        later = {}
        for before in places[place - 1]:
            later[before] = row = [0.0] * model.size
            for letter in places[place]:
                row[letter] = fsum(
                    map(mul, model.chances(bytes([before, letter])), allowed[letter])
                )
        outlooks.append(later)
    return outlooks[::-1]


def fillings(model: LetterModel, choices: Choices) -> dict[bytes, float]:
    """Each with its chance. Some of the unlikely ones are kept, to stand for all of those."""
    beam = [(_BYTES[EDGE], 1.0)]
    for letters, outlook in zip(choices, _outlooks(model, choices), strict=True):
        rows = []
        for start, weight in beam:
            chances, ahead = model.chances(start[-LONGEST_CONTEXT:]), outlook[start[-1]]
            promises = [chances[letter] * ahead[letter] for letter in letters]
            rows.append((start, weight, chances, ahead, promises, weight * fsum(promises)))
        least = fsum(row[-1] for row in rows) / BEAM
        if not least:
            return {}
        beam, saved = [], least / 2
        for start, weight, chances, ahead, promises, _ in rows:
            for letter, promise in zip(letters, promises, strict=True):
                if (promise := promise * weight) >= least:
                    beam.append((start + _BYTES[letter], weight * chances[letter]))
                elif (saved := saved + promise) >= least:
                    saved -= least
                    beam.append((start + _BYTES[letter], least / ahead[letter]))
    return {
        start[1:]: weight * model.chances(start[-LONGEST_CONTEXT:])[EDGE] for start, weight in beam
    }
