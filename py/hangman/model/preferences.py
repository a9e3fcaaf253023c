"""How the page looks. The loader reads the same document, to apply it before the first paint."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import LATER, most, one_of

_Switch = Annotated[str, one_of(("on", "off")), LATER]
_Language = Annotated[str, most(20), LATER]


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
