"""The names and codes of languages, which head the columns of bilingual lists."""

from functools import cache
from pathlib import Path

from hangman.importer.layout.vocabulary import plain

# The languages that schools teach.
_CODES = "en fr de es pl el ru nl it pt sv da no fi cs sk hu ro tr uk vi la ar hi ja ko zh"
CODES = frozenset(_CODES.split())
# Their names in the languages that they are taught in, one to a line. `tool words` writes it.
FILE = Path(__file__).with_suffix(".txt")
_LONGEST = 30


@cache
def _names() -> frozenset[str]:
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


def is_language_name(label: str) -> bool:
    return len(label) <= _LONGEST and plain(label) in _names()


def has_language_code(label: str) -> bool:
    """As “pl” and “ex_pl” have."""
    return not CODES.isdisjoint(label.strip().lower().split("_"))
