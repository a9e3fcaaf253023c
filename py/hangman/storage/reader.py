"""Stored texts as values, and the one treatment of damaged, newer and expired ones."""

from collections.abc import Callable
from typing import Any

from hangman.engine.errors import InputError
from hangman.storage.backends import Backends
from hangman.storage.document import Place
from hangman.storage.documents import DAMAGED
from hangman.storage.keys import Keys
from hangman.storage.texts import FromLaterError, Stored, decode, encode
from hangman.text import Text, tr

FROM_LATER = tr(
    "Some saved data is from a newer version of the game, so it has been left untouched."
)
SET_ASIDE = tr("Some saved data was damaged and has been set aside. You can play on.")
DAY = 86_400


class Reader:
    """It remembers each place's latest text, so that a long one is parsed once."""

    def __init__(self, backends: Backends, keys: Keys, warn: Callable[[Text], None]) -> None:
        self._keys = keys
        self._backends = backends
        self._warn = warn
        self._known: dict[Place[Any], Stored] = {}
        self._trouble: dict[Place[Any], Text] = {}

    def stored(self, place: Place[Any], text: str) -> Stored:
        if (known := self._known.get(place)) is None or known.text != text:
            self._trouble.pop(place, None)
            try:
                known = decode(place, text)
            except (InputError, FromLaterError) as error:
                self._trouble[place] = SET_ASIDE if isinstance(error, InputError) else FROM_LATER
                self._warn(self._trouble[place])
                known = Stored(text, None)
            self._known[place] = known
        return known

    def value(self, place: Place[Any], text: str | None) -> Any:
        """None if there is none that can be used."""
        if text is None:
            return None
        _, value, written_at = self.stored(place, text)
        days = place.document.days
        is_expired = days and written_at and self._backends.now() - written_at >= days * DAY
        return None if is_expired else value

    def trouble(self, place: Place[Any], text: str | None) -> Text | None:
        if text is None:
            return None
        self.stored(place, text)
        return self._trouble.get(place)

    def text_of(self, place: Place[Any], value: object) -> str:
        known = self._known.get(place)
        if known is None or known.value is not value:
            known = encode(place, value, self._backends.now(), self._backends.entropy)
        return known.text

    def writes(self, place: Place[Any], before: str | None, value: object) -> dict[str, str | None]:
        """All that must be written to put this value, or None, in place of that text."""
        writes: dict[str, str | None] = {}
        key = self._keys.of(place)
        if self.trouble(place, before) == SET_ASIDE:
            writes[DAMAGED[place.document.area].at(key).key] = before
        if value is None:
            writes[key] = None
            self._known.pop(place, None)
        else:
            self._known[place] = encode(place, value, self._backends.now(), self._backends.entropy)
            writes[key] = self._known[place].text
        self._trouble.pop(place, None)
        if heading := place.document.heading:
            document, summarise = heading
            writes |= self.writes(document.at(place.id), None, value and summarise(value))
        return writes
