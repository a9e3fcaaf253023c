"""A link to share, with its QR code. Install the `qr` bundle before showing one."""

import itertools
from functools import lru_cache

from hangman.text import joined, tr
from hangman.ui.views.markup import Node, button, h

# Denser codes than this don't scan well from a screen.
MAX_LENGTH = 1000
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
    return h(
        "svg",
        h("path", d="".join(strokes), shape_rendering="crispEdges"),
        viewBox=f"0 0 {side} {side}",
        class_="qr",
        role="img",
        aria_label=tr("QR code of the link"),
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
        "The words travel inside the link, and no server sees them. That hides them from a glance, "
        "not from a determined reader."
    )
    note = joined(" ", [privacy, None if qr else tr("It is too long for a QR code.")])
    parts = h("div", field, copy, class_="joined"), h("p", note, class_="quiet")
    return h("div", h("div", *parts, class_="stack"), qr, class_="invitation")
