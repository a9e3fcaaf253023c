"""A link as a QR code."""

import itertools
from functools import lru_cache

import segno

from hangman.app.markup import Node, h

# Denser codes than this don't scan well from a screen.
MAX_LENGTH = 1000
_QUIET_ZONE = 4


@lru_cache(maxsize=2)
def qr_code(link: str) -> Node | None:
    if len(link) > MAX_LENGTH:
        return None
    rows = segno.make_qr(link, mask=0).matrix  # trying every mask is slow in the browser
    strokes = []
    for y, row in enumerate(rows, start=_QUIET_ZONE):
        x = _QUIET_ZONE
        for is_dark, run in itertools.groupby(row):
            width = len(list(run))
            if is_dark:
                strokes.append(f"M{x} {y}.5h{width}")
            x += width
    side = len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg",
        h("path", d="".join(strokes), shape_rendering="crispEdges"),
        viewBox=f"0 0 {side} {side}",
        class_="qr",
        role="img",
        aria_label="QR code of the link",
    )
