"""Words like `_ills`, which differ in one letter, and the misses that they force for Perfect."""

from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from hangman.engine.pool import Pool, WordSet


class Family(NamedTuple):
    """Words that differ only at `position`, each by a key that the others lack altogether.

    A key rules out at most one of them, so m of them force m - 1 misses.
    """

    size: int
    position: int
    words: WordSet


def one_letter_families(pool: Pool) -> list[Family]:
    """Those of three words or more, largest first."""
    keyed = pool.alphabet.fold(pool.text).split("\n")
    keys = pool.containing.keys()
    families = []
    for position in range(pool.length):
        by_rest: dict[str, dict[str, int]] = {}
        for index, word in enumerate(pool.words):
            letter = word[position]
            if letter in keys and keyed[index].count(letter) == 1:
                by_rest.setdefault(word[:position] + word[position + 1 :], {})[letter] = index
        families += [
            Family(len(members), position, sum(1 << index for index in members.values()))
            for members in by_rest.values()
            if len(members) > 2
        ]
    return sorted(families, key=lambda family: -family.size)


def narrowed(families: list[Family], words: WordSet) -> list[Family]:
    """What is left of the families among these words, in the same form."""
    left = [
        Family(size, position, inside)
        for _, position, family in families
        if (inside := words & family) and (size := inside.bit_count()) > 2
    ]
    return sorted(left, key=lambda family: -family.size)


def neighbourhoods(pool: Pool, family: Family) -> list[WordSet]:
    """For each of the family's shared keys, the words that agree with it on all the others."""
    shared = []
    for key, has in pool.containing.items():
        if family.words & has == family.words:
            agreeing = has
            for _, _, slot_words in pool.slots[key]:
                agreeing &= slot_words if slot_words & family.words else ~slot_words
            shared.append(agreeing)
    sets = [reduce(and_, shared[:n] + shared[n + 1 :], pool.everything) for n in range(len(shared))]
    return sorted(sets, key=int.bit_count)


def rival_families(pool: Pool, families: list[WordSet]) -> WordSet:
    """Of families of m words, all open at one position, some that together force m misses.

    They do if each shared letter that tells them apart is absent from one of them: that guess is
    a miss, and leaves a whole family. Gives their words, or no words if there are none such.
    """
    if len(families) < 2:
        return 0
    words = reduce(or_, families)
    for key, has in pool.containing.items():
        hits = words & has
        if not hits or not all(family & hits for family in families):
            continue
        sides = _sides(pool, families, key)
        if len(sides) > 1:
            for side in sides:
                if rivals := rival_families(pool, side):
                    return rivals
            return 0
    return words


def _sides(pool: Pool, families: list[WordSet], key: str) -> list[list[WordSet]]:
    """The families, grouped by where their shared letters have the key."""
    has = pool.containing[key]
    holders = reduce(or_, (family for family in families if family & has == family), 0)
    sides = [[family for family in families if not family & holders]]
    for group in pool.partition(holders, key):
        sides.append([family for family in families if family & group.words])
    return [side for side in sides if side]
