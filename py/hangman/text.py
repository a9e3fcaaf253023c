"""Text for people to read. It takes a language only when it is shown.

Babel extracts the arguments of `tr`, `tr_count` and `tr_in`, so they must be literal strings.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeAlias

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Text(NamedTuple):
    """A message of the catalogue, with values for its placeholders. `str` gives the English."""

    message: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    context: str = ""

    def __str__(self) -> str:
        return SOURCE_LANGUAGE.say(self)

    def given(self, **values: object) -> "Text":
        """With values for placeholders that were left as `...`."""
        return self._replace(values=tuple((dict(self.values) | values).items()))


# A plain string is shown as it is, so it must be data: a word, a name or a hash.
Readable: TypeAlias = Text | str


def tr(message: str, /, **values: object) -> Text:
    """A whole sentence or label. A value may be a number, data, another Text or an element."""
    return Text(message, tuple(values.items()))


def tr_count(one: str, many: str, count: int, /, **values: object) -> Text:
    """A message whose form depends on `{count}`."""
    return Text(one, (("count", count), *values.items()), many)


def tr_in(context: str, message: str, /, **values: object) -> Text:
    """A message that is too short to translate without knowing where it stands."""
    return Text(message, tuple(values.items()), context=context)


def joined(separator: str, parts: Iterable[Readable | None]) -> Readable:
    """Whole sentences or items, one after another. Empty ones are left out."""
    values = tuple((str(number), part) for number, part in enumerate(parts) if part)
    if len(values) < 2:
        return values[0][1] if values else ""
    return Text(separator.join(f"{{{name}}}" for name, _ in values), values)


class Catalogue(Protocol):
    """What `gettext.GNUTranslations` offers."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_THOUSANDS = tr_in("between thousands, as in 1,000", ",")


class Language:
    """With no catalogue it is English, which the source is written in."""

    def __init__(self, catalogue: Catalogue | None = None, code: str = "en") -> None:
        self.code = code
        self._catalogue = catalogue
        self._thousands = self._template(_THOUSANDS)

    def _template(self, text: Text) -> str:
        catalogue = self._catalogue
        if text.plural:
            count = text.values[0][1]
            assert isinstance(count, int)
            if catalogue:
                return catalogue.ngettext(text.message, text.plural, count)
            return text.message if count == 1 else text.plural
        if catalogue and text.context:
            return catalogue.pgettext(text.context, text.message)
        return catalogue.gettext(text.message) if catalogue else text.message

    def parts(self, text: Text) -> list[object]:
        """Its strings, and between them any values that are elements of the page."""
        template, values = self._template(text), dict(text.values)
        parts: list[object] = [""]
        for index, piece in enumerate(_PLACEHOLDER.split(template)):
            value = values[piece] if index % 2 else piece
            if isinstance(value, int):
                value = f"{value:,}".replace(",", self._thousands)
            for part in self.parts(value) if isinstance(value, Text) else (value,):
                if isinstance(part, str) and isinstance(last := parts[-1], str):
                    parts[-1] = last + part
                else:
                    parts.append(part)
        return [part for part in parts if part]

    def say(self, text: Readable) -> str:
        return text if isinstance(text, str) else "".join(map(str, self.parts(text)))


SOURCE_LANGUAGE = Language()
