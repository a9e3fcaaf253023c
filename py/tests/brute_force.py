"""Best play by trying everything, on plain strings. It shares no code with the solver."""

import unicodedata
from functools import cache


@cache
def key_of(letter):
    return unicodedata.normalize("NFD", letter)[0]


def answers(words, key):
    """Each answer as (positions, letters, words), in the order that Evil prefers."""
    groups = {}
    for word in words:
        positions = tuple(p for p, letter in enumerate(word) if key_of(letter) == key)
        groups.setdefault((positions, "".join(word[p] for p in positions)), []).append(word)
    found = [(*answer, tuple(group)) for answer, group in groups.items()]
    return sorted(found, key=lambda a: (-len(a[2]), len(a[0]), a[0], a[1]))


def forced_by(answer, opponent):
    positions, _, words = answer
    return (not positions) + fewest_misses(words, opponent)


def misses_after(words, key, opponent):
    options = answers(words, key)
    return max(forced_by(a, opponent) for a in (options[:1] if opponent == "evil" else options))


@cache
def fewest_misses(words, opponent):
    keys = {key_of(letter) for word in words for letter in word}
    useful = [key for key in keys if len(answers(words, key)) > 1]
    return min((misses_after(words, key, opponent) for key in useful), default=0)


def small_pools(rng, count):
    """Dense and sparse pools, some with accents, and some made of families like `_ills`."""
    for _ in range(count):
        letters = rng.choice(["abcd", "abcdefg", "aaeebcdfgh", "aeéèbcçd", "abcdefghi"])
        length = rng.randint(2, 4)
        words = ["".join(rng.choices(letters, k=length)) for _ in range(rng.randint(1, 28))]
        if rng.random() < 0.5:
            words = words[:3]
            for word in words[:]:
                place = rng.choice([0, 0, 0, length - 1])
                others = rng.sample("bcçdfgh", rng.randint(3, 6))
                words += [word[:place] + letter + word[place + 1 :] for letter in others]
        yield tuple(dict.fromkeys(words))
