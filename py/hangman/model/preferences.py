"""How the page looks. The loader reads the same document, to apply it before the first paint."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from hangman.engine.codec import LATER, most, one_of
from hangman.model.word_files import AMERICAN, BRITISH

_Switch = Annotated[str, one_of(("on", "off")), LATER]
_Language = Annotated[str, most(20), LATER]
# Canada has “colour”, but also “tire”, “airplane” and “realize”.
_SPELL_AS_AMERICA = {"us", "ca", "ph", "pr", "as", "gu", "mp", "um", "vi", "fm", "lr", "mh", "pw"}


class Preferences(NamedTuple):
    theme: Annotated[str, one_of(("auto", "light", "dark"))] = "auto"
    picture: Annotated[str, most(40)] = "gallows"
    rack: Annotated[str, one_of(("abc", "qwerty"))] = "abc"
    # Speech input can type letters by accident, so single keys must be able to do nothing.
    typing: _Switch = "on"
    sound: _Switch = "off"
    # Until they are chosen, the interface follows the browser, and the words the interface.
    language: _Language = ""
    words: _Language = ""
    # Whether a picture comes with its name in the interface's language.
    named_pictures: _Switch = "off"
    spelling: Annotated[str, one_of(("auto", AMERICAN, BRITISH)), LATER] = "auto"


def spelling_for(wishes: Iterable[str]) -> str:
    """By the first of a browser's languages that is some land's English, such as `en-NZ`."""
    for wish in wishes:
        language, *rest = wish.lower().replace("_", "-").split("-")
        if language == "en" and rest:
            return BRITISH if _SPELL_AS_AMERICA.isdisjoint(rest) else AMERICAN
    return AMERICAN
