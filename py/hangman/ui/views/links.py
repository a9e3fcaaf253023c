"""A link to share, with its QR code. Install the `qr` bundle before showing one."""

import itertools
import zlib
from functools import lru_cache

from hangman.text import joined, tr
from hangman.ui.views.markup import Node, button, h

# The most that the largest QR code holds.
MAX_LENGTH = 2953
_QUIET_ZONE = 4


@lru_cache(maxsize=2)
def qr_code(link: str) -> Node | None:
    if len(link) > MAX_LENGTH:
        return None
    import segno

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
    path, box = h("path", d="".join(strokes), shape_rendering="crispEdges"), f"0 0 {side} {side}"
    large = f"qr-{zlib.crc32(link.encode())}"
    small = h("svg", path, viewBox=box, role="img", aria_label=tr("QR code of the link"))
    return h(
        "div",
        h("button", small, h("span", tr("Fill the screen")), type="button", popovertarget=large),
        h(
            "div",
            h("svg", path, viewBox=box, aria_hidden="true"),
            h("button", tr("Make it small"), type="button", popovertarget=large),
            popover="auto",
            id=large,
        ),
        class_="qr",
    )


def link_box(link: str) -> Node:
    """For a link that holds words."""
    qr, copy = qr_code(link), button(tr("Copy link"), "copy", link, class_="small")
    field = h(
        "input",
        type="text",
        readonly=True,
        value=link,
        aria_label=tr("Link"),
        data_testid="share-link",
    )
    privacy = tr(
        "The words travel inside the link, and the game doesn’t upload them. They are hidden from "
        "a glance, not from a determined reader."
    )
    note = joined(" ", [privacy, None if qr else tr("It is too long for a QR code.")])
    parts = h("div", field, copy, class_="joined"), h("p", note, class_="quiet")
    return h("div", h("div", *parts, class_="stack"), qr, class_="invitation")
