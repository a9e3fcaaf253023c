"""How the page looks. The loader reads the same document, to apply it before the first paint."""

from typing import NamedTuple

from hangman.engine.fields import Json, one_of, short_text


class Preferences(NamedTuple):
    theme: str = "auto"
    picture: str = "gallows"
    rack: str = "abc"
    # Speech input can type letters by accident, so single keys must be able to do nothing.
    typing: str = "on"
    sound: str = "off"
    # Until they are chosen, the interface follows the browser, and the words the interface.
    language: str = ""
    words: str = ""
    # Whether a picture comes with its name in the interface's language.
    named_pictures: str = "off"

    def to_json(self) -> Json:
        return self._asdict()

    @classmethod
    def from_json(cls, data: Json) -> "Preferences":
        return cls(
            one_of(data, "theme", ("auto", "light", "dark")),
            short_text(data, "picture", 40),
            one_of(data, "rack", ("abc", "qwerty")),
            "off" if data.get("typing") == "off" else "on",
            "on" if data.get("sound") == "on" else "off",
            short_text({"language": ""} | data, "language", 20),
            short_text({"words": ""} | data, "words", 20),
            "on" if data.get("named_pictures") == "on" else "off",
        )
