"""Which key presses are guesses."""

import unicodedata
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.secret import tidy


class KeyPress(NamedTuple):
    """`key` is a character or a name such as Dead; `command` is Ctrl or Cmd."""

    key: str
    command: bool = False
    alt: bool = False
    alt_graph: bool = False
    after_dead_key: bool = False


def typed_letter(press: KeyPress, alphabet: Alphabet) -> str | None:
    """The letter that a press means, on this rack or not. None for anything else."""
    key = unicodedata.normalize("NFC", press.key)
    if len(key) != 1 or not key.isalpha():
        return None
    letter = tidy(key)
    # Windows reports AltGr as Ctrl+Alt. On a Mac, Option is how a rack's own ł or ą is typed.
    is_own_key = not letter.isascii() and letter in alphabet.keys and not press.command
    if (press.command or press.alt) and not (press.alt_graph or is_own_key):
        return None
    # Outside a text field, some systems report the letter after a dead key with no accent.
    return (alphabet.after_dead_key(letter) if press.after_dead_key else letter) or None
