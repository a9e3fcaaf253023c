"""Parsing XML with entities refused, and with its depth and size bounded."""

from collections.abc import Callable
from xml.parsers import expat

from hangman.engine.errors import InputError
from hangman.importer.limits import MAX_DEPTH, MAX_ELEMENTS, expands_too_far
from hangman.text import tr


class Walker:
    """Keeps `path` to the current element. The budget of elements covers every walk."""

    def __init__(self, max_elements: int = MAX_ELEMENTS) -> None:
        self.max_elements = max_elements
        self.path: list[str] = []
        self.elements = 0
        self.parser = expat.ParserCreate()

    def walk(self, document: bytes | str, on_text: Callable[[str], None] | None = None) -> None:
        self.path = []
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.enter
        self.parser.EndElementHandler = self.leave
        self.parser.CharacterDataHandler = on_text
        self.parser.EntityDeclHandler = _refuse_definitions
        self.parser.SkippedEntityHandler = _refuse_definitions
        # A default attribute is copied to every element, so it expands as an entity does.
        self.parser.AttlistDeclHandler = _refuse_definitions
        self.parser.Parse(document, True)

    def enter(self, name: str, attributes: dict[str, str]) -> None:
        self.path.append(name)
        self.elements += 1
        if len(self.path) > MAX_DEPTH or self.elements > self.max_elements:
            raise expands_too_far()

    def leave(self, name: str) -> None:
        self.path.pop()


def _refuse_definitions(*_: object) -> None:
    raise InputError(
        tr(
            "That file uses XML entities or defaults of its own, which a word list doesn't need. "
            "Export it again, or paste the words."
        )
    )
