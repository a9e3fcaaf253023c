"""Unbiased choices from a source of random bytes."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Entropy = Callable[[int], bytes]
T = TypeVar("T")

_DRAW_BYTES = 4
_DRAWS = 1 << 8 * _DRAW_BYTES


def below(bound: int, entropy: Entropy) -> int:
    """A uniform number in range(bound), by rejection sampling."""
    if not 1 <= bound <= _DRAWS:
        raise ValueError(f"can't choose among {bound} things")
    # Draws past the last whole multiple of the bound would favour small results.
    limit = _DRAWS - _DRAWS % bound
    while True:
        draw = int.from_bytes(entropy(_DRAW_BYTES), "big")
        if draw < limit:
            return draw % bound


def choose(options: Sequence[T], entropy: Entropy) -> T:
    return options[below(len(options), entropy)]


def sample(items: Sequence[T], count: int, entropy: Entropy) -> list[T]:
    """That many, or all that there are, with none drawn twice."""
    left = list(items)
    return [left.pop(below(len(left), entropy)) for _ in range(min(count, len(left)))]
