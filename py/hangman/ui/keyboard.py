"""Which key presses are guesses."""

import unicodedata
from typing import NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.secret import narrowed, tidy

_ACUTE, _DOT, _CARON, _RING = "\u0301\u0307\u030c\u030a"
_DIAERESIS, _DOUBLE_ACUTE = "\u0308\u030b"
# A browser names only where a dead key is. These are its accents on the layouts that have it.
_ACCENTS = {
    "Shift+Backquote": _DOT + _RING,  # Polish, Czech
    "Equal": _ACUTE,  # Czech, German, Nordic
    "Shift+Equal": _CARON,  # Czech
    "BracketRight": _DIAERESIS,  # Nordic
    "Quote": _ACUTE,  # US International
    "Shift+Quote": _DIAERESIS,
    "Alt+Digit2": _CARON,  # Central European
    "Alt+Digit5": _RING,
    "Alt+Digit8": _DOT,
    "Alt+Digit9": _ACUTE,
    "Alt+Digit0": _DOUBLE_ACUTE,
    "Alt+KeyE": _ACUTE,  # Mac
    "Alt+KeyU": _DIAERESIS,
    "Alt+KeyW": _DOT,
    "Alt+KeyV": _CARON,
    "Alt+KeyK": _RING,
    "Alt+KeyJ": _DOUBLE_ACUTE,
}


class KeyPress(NamedTuple):
    """`key` is a character or a name such as Dead; `command` is Ctrl or Cmd."""

    key: str
    command: bool = False
    alt: bool = False
    alt_graph: bool = False
    after_dead_key: bool = False
    # Where that dead key is, as in Shift+Backquote.
    dead_key: str = ""


def _after_dead_key(letter: str, dead_key: str, alphabet: Alphabet) -> str:
    """Outside a text field, some systems report the letter after a dead key with no accent."""
    if (letter, dead_key) == ("x", "Shift+Backquote") and "ź" in alphabet.keys:
        return "ź"  # the Polish keyboard's z is taken by ż
    own = alphabet.accented_keys(letter)
    typed = (unicodedata.normalize("NFC", letter + it) for it in _ACCENTS.get(dead_key, ""))
    return next((key for key in typed if key in own), own or letter)


def typed_letters(press: KeyPress, alphabet: Alphabet) -> str | None:
    """The letter that a press means, on this rack or not, or all that it might mean."""
    key = unicodedata.normalize("NFC", narrowed(press.key))
    if len(key) != 1 or not key.isalpha():
        return None
    if not (letter := tidy(key, alphabet)):
        return None  # the Ukrainian apostrophe counts as a letter in Unicode
    # Windows reports AltGr as Ctrl+Alt. On a Mac, Option is how a rack's own ł or ą is typed.
    is_own_key = not letter.isascii() and letter in alphabet.keys and not press.command
    if (press.command or press.alt) and not (press.alt_graph or is_own_key):
        return None
    return _after_dead_key(letter, press.dead_key, alphabet) if press.after_dead_key else letter
