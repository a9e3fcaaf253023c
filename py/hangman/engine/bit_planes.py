"""Turning a column of bytes into bit sets, with no loop over the bytes."""

from functools import lru_cache

# For each round of swaps: how far apart the two rows are, and the bits of a byte that move.
_ROUNDS = ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55"))


@lru_cache(maxsize=4)
def _swaps(length: int, bits: int) -> list[tuple[int, int, int, bool]]:
    """Each has a row, a step and a mask, and says whether the further row is wanted too."""
    return [
        (upper, step, mask, (upper + step) // step * step < bits)
        for step, byte in _ROUNDS
        for mask in [int.from_bytes(byte * length)]
        for upper in range(8)
        if not upper & step and upper // step * step < bits
    ]


def bit_planes(data: bytes, start: int, stride: int, bits: int = 8) -> list[int]:
    """That many integers. Bit n of the b-th is bit b of data[start + n * stride].

    Every run of eight bytes is an 8 by 8 square of bits, and all squares are transposed at once.
    """
    rows = [int.from_bytes(data[start + r * stride :: 8 * stride], "little") for r in range(8)]
    for upper, step, mask, wants_both in _swaps(len(data) // (8 * stride) + 1, bits):
        lower = rows[upper + step]
        if wants_both:
            differing = ((rows[upper] >> step) ^ lower) & mask
            rows[upper + step] = lower ^ differing
            rows[upper] ^= differing << step
        else:
            rows[upper] = (rows[upper] & mask) | ((lower & mask) << step)
    return rows[:bits]
