"""A reason to check a row, and what one press can do about it."""

from typing import Literal, NamedTuple

from hangman.text import Readable, Text, tr_in


class Remedy(NamedTuple):
    """Whatever is None stays as it is. Rows with the same `kind` and label are mended together."""

    label: Text
    outcome: Literal["play", "drop", "heading"] = "play"
    word: str | None = None
    description: str | None = None
    kind: str = ""


class Doubt(NamedTuple):
    reason: Readable
    remedy: Remedy


def doubt(reason: Text, remedy: Remedy, **rewritten: str) -> Doubt:
    """`rewritten` is the word or description that the remedy would give this row."""
    word, description = rewritten.get("word"), rewritten.get("description")
    return Doubt(reason, Remedy(remedy.label, remedy.outcome, word, description, reason.message))


LEAVE_OUT = Remedy(tr_in("a remedy for a row", "Leave out"), "drop")
AS_HEADING = Remedy(tr_in("a remedy for a row", "Use as a heading"), "heading")
PLAY_ANYWAY = Remedy(tr_in("a remedy for a row", "Play anyway"))
AS_WRITTEN = Remedy(tr_in("a remedy for a row", "Keep as written"))
KEEP_FIRST = Remedy(tr_in("a remedy for a row", "Keep only the first"))
DIVIDE = Remedy(tr_in("a remedy for a row", "Divide into word and clue"))
NO_SYMBOLS = Remedy(tr_in("a remedy for a row", "Remove the symbols"))
NO_CLUE = Remedy(tr_in("a remedy for a row", "Remove the clue"))
