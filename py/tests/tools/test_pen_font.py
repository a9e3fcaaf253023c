import re
import struct
import zlib
from functools import cache

import pytest

from hangman.engine.alphabet import ALPHABETS, capital
from hangman_tools.build.assemble import FONT_SUBSETS
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import LOCKS, SITE

FACE = re.compile(r"url\(pen-([\w-]+)\.woff2\); unicode-range: ([^;]+);")


def glyphs(subset):
    """From the WOFF twin of the shipped file, which needs no Brotli to read."""
    folder = npm_packages(LOCKS) / "@fontsource/shantell-sans/files"
    font = (folder / f"shantell-sans-{subset}-600-normal.woff").read_bytes()
    start, size, full_size = struct.unpack_from(">3I", font, font.index(b"cmap") + 4)
    cmap = font[start : start + size]
    cmap = zlib.decompress(cmap) if size < full_size else cmap
    (table,) = struct.unpack_from(">I", cmap, 8)
    kind, _, _, width = struct.unpack_from(">4H", cmap, table)
    assert kind == 4
    ends, starts = (
        struct.unpack_from(f">{width // 2}H", cmap, table + at) for at in (14, 16 + width)
    )
    return {code for low, high in zip(starts, ends, strict=True) for code in range(low, high + 1)}


@cache
def drawn_by_the_pen():
    faces = dict(FACE.findall((SITE / "style/1-base.css").read_text(encoding="utf-8")))
    assert set(faces) == set(FONT_SUBSETS)
    drawn = set()
    for subset, ranges in faces.items():
        held = glyphs(subset)
        for low, high in re.findall(r"U\+(\w+)(?:-(\w+))?", ranges):
            drawn |= held.intersection(range(int(low, 16), int(high or low, 16) + 1))
    return set(map(chr, drawn))


@pytest.mark.parametrize("code", ALPHABETS)
def test_every_key_and_its_capital_is_in_the_pen_or_left_to_the_systems_font(code):
    alphabet = ALPHABETS[code]
    letters = alphabet.keys + alphabet.folds.replace(" ", "")
    both_cases = set(letters + capital(letters, alphabet))
    # The pen has no Greek, and its ß reads as B.
    left_to_the_system = both_cases if code == "el" else both_cases & {"ß"}
    assert both_cases - drawn_by_the_pen() == left_to_the_system
