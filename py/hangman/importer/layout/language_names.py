"""The names and codes of languages, which head the columns of bilingual lists."""

from functools import cache
from pathlib import Path

from hangman.importer.layout.vocabulary import plain, role_of
from hangman.importer.table import Role

# The languages that schools teach.
_CODES = "en fr de es pl el ru nl it pt sv da no fi cs sk hu ro tr uk vi la ar hi ja ko zh"
CODES = frozenset(_CODES.split())
# Their names in the languages that they are taught in, each with its code. `tool words` writes it.
FILE = Path(__file__).with_suffix(".txt")
_LONGEST = 30


@cache
def _codes() -> dict[str, str]:
    lines = (line.partition("\t") for line in FILE.read_text(encoding="utf-8").splitlines())
    return {name: code for name, _, code in lines if code} | {"bokmal": "no"}


def is_language_name(label: str) -> bool:
    return len(label) <= _LONGEST and plain(label) in _codes()


def has_language_code(label: str) -> bool:
    """As “pl” and “ex_pl” have."""
    return not CODES.isdisjoint(label.strip().lower().split("_"))


def named_by(heading: str) -> str:
    """The code of the language in a heading such as “Deutsch”, “German word”, “DE” or “Ger.”"""
    label = plain(heading[: 2 * _LONGEST])
    found = {_codes()[it] for it in (label, *label.split()) if it in _codes()}
    if not found and 1 < len(label) <= 5 and role_of(heading) in (None, Role.LANGUAGE):
        found = {label} & CODES or {it for name, it in _codes().items() if name.startswith(label)}
    code = found.pop() if len(found) == 1 else ""
    return "nb" if code == "no" else code
