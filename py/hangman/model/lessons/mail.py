"""Undoing what mail and its filters do to a link."""

import base64
import re
from urllib.parse import unquote

# Mail wraps a long link, and marks quoted lines.
_WRAPPING = re.compile(r"[\s>\u00ad\u200b]+")
# Each filter that a message passes may wrap its links again.
_MOST_FILTERS = 4
_PROOFPOINT_2 = re.compile(r"/v2/url\?u=([\w.-]+)")
_PROOFPOINT_3 = re.compile(r"/v3/__((?:(?!/v3/__).)+?)__;([\w-]*)!")
_STARS = re.compile(r"\*\*([A-Za-z0-9_-])|\*")
_RUN_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
# These keep the address on their own server, or in a form of their own.
HIDDEN_LINK = r"mimecast(?:protect)?\.com/s/|protection\.sophos\.com|url\.emailprotection\.link"


def _from_proofpoint_2(match: re.Match[str]) -> str:
    return "/" + match[1].replace("_", "/").replace("-", "%")


def _from_proofpoint_3(match: re.Match[str]) -> str:
    """Stars stand for characters, which follow the address in base64."""
    try:
        taken = iter(base64.urlsafe_b64decode(match[2] + "==").decode())
    except ValueError:
        return match[1]

    def put_back(star: re.Match[str]) -> str:
        count = _RUN_LENGTHS.index(star[1]) + 2 if star[1] else 1
        return "".join(next(taken, "") for _ in range(count))

    return _STARS.sub(put_back, match[1]) + "!"


def unwrapped(pasted: str) -> str:
    """Fit only for finding links in: it has no spaces left."""
    text = _WRAPPING.sub("", pasted)
    for _ in range(_MOST_FILTERS):
        text = _PROOFPOINT_3.sub(_from_proofpoint_3, text)
        text = unquote(_PROOFPOINT_2.sub(_from_proofpoint_2, text))
    return _WRAPPING.sub("", text)
