"""Turning a column of bytes into bit sets, with no loop over the bytes."""

from functools import lru_cache

# For each round of swaps: how far apart the two rows are, and the bits of a byte that move.
_ROUNDS = ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55"))


@lru_cache(maxsize=4)
def _masks(length: int) -> list[tuple[int, int]]:
    return [(step, int.from_bytes(byte * length)) for step, byte in _ROUNDS]


def bit_planes(data: bytes, start: int, stride: int) -> list[int]:
    """Eight integers. Bit n of the b-th is bit b of data[start + n * stride].

    Every run of eight bytes is an 8 by 8 square of bits, and all squares are transposed at once.
    """
    rows = [int.from_bytes(data[start + r * stride :: 8 * stride], "little") for r in range(8)]
    for step, mask in _masks(len(data) // (8 * stride) + 1):
        for upper in range(8):
            if not upper & step:
                differing = ((rows[upper] >> step) ^ rows[upper + step]) & mask
                rows[upper + step] ^= differing
                rows[upper] ^= differing << step
    return rows
