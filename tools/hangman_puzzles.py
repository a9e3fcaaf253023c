"""Make the puzzles and their par lines: `run.py tool puzzles`. See docs/puzzles.md."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

from hangman.engine.pool import Pool, WordSet
from hangman.solver.best_play import Solver
from hangman_tools.errors import ToolError, run_command
from hangman_tools.paths import WORDLISTS

SEED = "honest-hangman-puzzles-1"
COUNT, LADDER, GENTLE = 1_100, 50, 20
FEWEST_WORDS = 12
# By length: what fits a 360 px screen together with the blanks and the keys.
MOST_WORDS = {4: 40, 5: 36, 6: 30}
BUDGET, ATTEMPTS, SWAPS = 200_000, 5_000, 60

# The chance of par at some rungs. Between them it falls in a straight line.
LADDER_CHANCES = {1: 1.0, 2: 0.86, 10: 0.62, 20: 0.28, 21: 0.19, 30: 0.08, 40: 0.025, 51: 0.0}
# The last rung of each stage, with its par and its word lengths, which take turns.
LADDER_STAGES = (
    (8, 1, (4,)),
    (14, 1, (5, 4)),
    (26, 2, (4, 5)),
    (38, 2, (4, 5, 6)),
    (50, 3, (4, 5)),
)
ARCHIVE_LENGTHS = (4, 4, 4, 5, 5, 5, 6, 6)
ARCHIVE_PARS = range(1, 4)
ARCHIVE_CHANCES = 0.01, 0.4

# Points for a letter in the same place, a letter anywhere, and a letter of a shared ending.
LIKENESSES = {"frame": (5, 1, 0), "ending": (2, 1, 3), "anagram": (1, 5, 0)}
RARITY_POINTS, NOISE_POINTS, NEIGHBOURS = 3, 3.5, 80

Item = TypeVar("Item")
Words = tuple[str, ...]


class Puzzle(NamedTuple):
    words: Words
    par: int
    line: str


class Recipe(NamedTuple):
    """What one puzzle must be. Its chance of par is above `low` and at most `high`."""

    length: int
    size: int
    pars: Sequence[int]
    low: float
    high: float
    vocabulary: int | None = None


# A letter's number of survivors, its cost in misses, and the words that Evil keeps.
Move = tuple[int, int, WordSet]


class Table:
    """One set of words, and how simple players fare on it against Evil.

    Letters that strike out no word are left out: they cost nothing, or are plainly wasted.
    """

    def __init__(self, words: Words) -> None:
        self.everything: WordSet = (1 << len(words)) - 1
        groups: dict[str, dict[tuple[int, ...], WordSet]] = {}
        for index, word in enumerate(words):
            for key, positions in placings(word):
                answers = groups.setdefault(key, {})
                answers[positions] = answers.get(positions, 0) | 1 << index
        # For each letter, the words that have it, and its hits in the order of Evil's ties.
        self._letters = [
            (sum(hits.values()), [hits[at] for at in sorted(hits, key=lambda at: (len(at), at))])
            for _, hits in sorted(groups.items())
        ]
        self._moves: dict[WordSet, list[Move]] = {}

    def moves(self, words: WordSet) -> list[Move]:
        if words in self._moves:
            return self._moves[words]
        moves, size = self._moves.setdefault(words, []), words.bit_count()
        for containing, hits in self._letters:
            if not (having := words & containing):
                continue
            count = having.bit_count()
            cost, kept, largest = 1, words ^ having, size - count
            if count > largest:
                for hit in hits:
                    if (found := (words & hit).bit_count()) > largest:
                        cost, kept, largest = 0, words & hit, found
            if kept != words:
                moves.append((count, cost, kept))
        return moves

    def greedy_misses(self) -> tuple[int, int]:
        """The fewest and the most misses of always taking the letter in the most words.

        Ties go every way, and a letter that is in all survivors may be taken or passed over.
        """

        @cache
        def misses(words: WordSet) -> tuple[int, int]:
            moves, size = self.moves(words), words.bit_count()
            most = max((count for count, _, _ in moves if count < size), default=0)
            ends = [
                cost + end for count, cost, kept in moves if count >= most for end in misses(kept)
            ]
            return min(ends, default=0), max(ends, default=0)

        return misses(self.everything)

    def chance(self, misses: int) -> float:
        """How often a player who likes common letters but never looks ahead keeps to `misses`.

        The player weighs each letter by the square of the number of survivors that have it.
        Any line may be taken, so the chance is zero just when `misses` is under par.
        """

        @cache
        def within(words: WordSet, spare: int) -> float:
            if words.bit_count() <= spare + 1:
                return 1.0
            good, total = 0.0, 0
            for count, cost, kept in self.moves(words):
                total += count * count
                if cost <= spare:
                    good += count * count * within(kept, spare - cost)
            return good / total

        return within(self.everything, misses)

    def par(self, limit: int) -> int | None:
        return next((misses for misses in range(limit + 1) if self.chance(misses)), None)


@cache
def placings(word: str) -> list[tuple[str, tuple[int, ...]]]:
    return [(key, tuple(p for p, at in enumerate(word) if at == key)) for key in set(word)]


def pick(dice: Random, items: Sequence[Item]) -> Item:
    """Of Random's methods, only random() is promised to stay the same in every Python."""
    return items[int(dice.random() * len(items))]


@cache
def family(length: int) -> Words:
    """Commonest first."""
    words = (WORDLISTS / "en" / "family.txt").read_text(encoding="utf-8").split()
    return tuple(word for word in words if len(word) == length)


@cache
def comparisons(model: str) -> list[tuple[int, int, int]]:
    """For each word of the model's length, the three counts that a likeness gives points for."""
    letters, rows = set(model), []
    for word in family(len(model)):
        same = list(map(str.__eq__, word, model))
        ending = [*reversed(same), False].index(False)
        rows.append((sum(same), len(letters.intersection(word)), ending))
    return rows


@cache
def neighbours(model: str, likeness: str, vocabulary: int | None) -> list[tuple[float, str]]:
    """The words most like the model, with their points. Rarer words get fewer."""
    words, (a, b, c) = family(len(model)), LIKENESSES[likeness]
    scored = [
        (a * placed + b * shared + c * ending - RARITY_POINTS * rank / len(words), words[rank])
        for rank, (placed, shared, ending) in enumerate(comparisons(model)[:vocabulary])
    ]
    return sorted(scored, reverse=True)[:NEIGHBOURS]


def ladder_chance(rung: int) -> float:
    before = max(known for known in LADDER_CHANCES if known <= min(rung, LADDER))
    after = min(known for known in LADDER_CHANCES if known > before)
    start, end = LADDER_CHANCES[before], LADDER_CHANCES[after]
    return start + (end - start) * (rung - before) / (after - before)


def recipe_for(number: int, dice: Random) -> Recipe:
    if number > LADDER:
        length = pick(dice, ARCHIVE_LENGTHS)
        sizes = range(FEWEST_WORDS, MOST_WORDS[length] + 1)
        size = min(pick(dice, sizes), pick(dice, sizes))
        return Recipe(length, size, ARCHIVE_PARS, *ARCHIVE_CHANCES)
    par, lengths = next(stage[1:] for stage in LADDER_STAGES if number <= stage[0])
    length = lengths[number % len(lengths)]
    size = min(MOST_WORDS[length], FEWEST_WORDS + number * number // 125)
    low, high = ladder_chance(number + 1), ladder_chance(number)
    return Recipe(length, size, (par,), low, high, vocabulary=450 + 12 * number)


def misfit(number: int, words: Words, recipe: Recipe, rivals: Sequence[frozenset[str]]) -> float:
    """Zero if the words will do. Under one if only their chance of par is off, by that much."""
    mine = frozenset(words)
    if any(2 * len(mine & rival) > min(len(mine), len(rival)) for rival in rivals):
        return 3
    table = Table(words)
    fewest, most = table.greedy_misses()
    if number <= GENTLE and (fewest != most or most not in recipe.pars):
        return 2
    par = table.par(min(max(recipe.pars), fewest - (number > GENTLE)))
    if par is None or par not in recipe.pars:
        return 2
    chance = table.chance(par)
    return 0 if recipe.low < chance <= recipe.high else abs(chance - (recipe.low + recipe.high) / 2)


def proved(words: Words) -> Puzzle:
    pool = Pool.of(words)
    solver = Solver(pool, "evil")
    solution = solver.solve(pool.everything, BUDGET)
    game = solver.main_line(BUDGET)
    if game is None or not solution.proved:
        raise ToolError(f"No par is proved within {BUDGET:,} nodes for: {' '.join(words)}")
    return Puzzle(words, solution.misses, game[0])


def make_puzzle(number: int, earlier: Iterable[Words]) -> Puzzle:
    """Depends only on the number and on the puzzles before it in `making_order`."""
    dice = Random(f"{SEED} {number}")
    recipe = recipe_for(number, dice)
    rivals = [frozenset(words) for words in earlier if len(words[0]) == recipe.length]
    reach = 0.6 * recipe.high if number <= LADDER else 0
    for _ in range(ATTEMPTS):
        model = pick(dice, family(recipe.length)[: recipe.vocabulary])
        near = neighbours(model, pick(dice, tuple(LIKENESSES)), recipe.vocabulary)
        jostled = sorted((points + NOISE_POINTS * dice.random(), word) for points, word in near)
        words = tuple(word for _, word in jostled[-recipe.size :])
        off = misfit(number, words, recipe, rivals)
        # A rung's band is too narrow to hit by luck, so a near miss swaps words to get closer.
        for _ in range(SWAPS if 0 < off < reach else 0):
            leaving = pick(dice, words)
            joining = pick(
                dice, [word for _, word in near[: recipe.size + 10] if word not in words]
            )
            swapped = tuple(joining if word == leaving else word for word in words)
            if (closer := misfit(number, swapped, recipe, rivals)) < off:
                words, off = swapped, closer
            if not off:
                break
        if not off:
            return proved(tuple(sorted(words)))
    raise ToolError(f"No words fit puzzle {number} in {ATTEMPTS:,} attempts: {recipe}.")


def making_order() -> list[int]:
    """The ladder, then the rest shuffled, so that the last and most hemmed in are spread out."""
    dice = Random(SEED)
    rest = sorted(range(LADDER + 1, COUNT + 1), key=lambda _: dice.random())
    return [*range(1, LADDER + 1), *rest]


def file_texts(puzzles: Sequence[Puzzle]) -> dict[str, str]:
    return {
        "puzzles.txt": "".join(" ".join(puzzle.words) + "\n" for puzzle in puzzles),
        "puzzle-lines.txt": "".join(f"{puzzle.par} {puzzle.line}\n" for puzzle in puzzles),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WORDLISTS / "en", metavar="DIR")
    out: Path = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    made: dict[int, Puzzle] = {}
    for number in making_order():
        made[number] = make_puzzle(number, (puzzle.words for puzzle in made.values()))
        if len(made) % LADDER == 0:
            print(f"{len(made):,} of {COUNT:,} puzzles", flush=True)
    for name, text in file_texts([made[number] for number in sorted(made)]).items():
        (out / name).write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {out / name}")
    return 0


if __name__ == "__main__":
    sys.exit(run_command(main))
