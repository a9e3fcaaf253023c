"""A person's name, as the page keeps it."""

import unicodedata

from hangman.engine.secret import is_invisible

MAX_NAME = 24
# Unicode counts these as letters, marks or symbols, but they draw nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"


def plain_name(typed: str) -> str:
    """On one line, with nothing invisible to reorder the text around it. Empty if none shows."""
    seen = (c for c in " ".join(typed.split()) if c.isprintable() and not is_invisible(c))
    name = " ".join("".join(c for c in seen if c not in _BLANKS).split())[:MAX_NAME].strip()
    return "" if all(unicodedata.category(c)[0] in "MZ" for c in name) else name


def name_key(name: str) -> str:
    """Names with one key are the same, but for case and accents."""
    letters = unicodedata.normalize("NFKD", plain_name(name).casefold())
    return "".join(c for c in letters if unicodedata.category(c)[0] != "M")
