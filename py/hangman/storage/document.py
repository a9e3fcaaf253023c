"""What there is to declare about a kind of document. The declarations are in `documents.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from hangman.engine.fields import Json
from hangman.text import Text

T = TypeVar("T")

LOCAL, TAB = "local", "tab"
# The other areas, and their databases.
DATABASES = {
    "lists": "hangman",
    "results": "hangman-results",
    "files": "hangman-drafts",
    "trash": "hangman-trash",
}


@dataclass(frozen=True, eq=False, repr=False)
class Document(Generic[T]):
    """A `key` that is empty or ends in a colon is followed by an id."""

    area: str
    key: str
    type: type[T]
    holds: str
    owner: Literal["device", "player"] = "device"
    # It goes this long after it was last written.
    days: int | None = None
    # Its name in a backup, if a person would miss it.
    backup: str = ""
    # It holds a secret or a name, so it is hidden from a casual look.
    is_masked: bool = False
    # Losing it would cost real work, so the browser is asked to keep it, and a copy is suggested.
    is_precious: bool = False
    # Two copies as one, or None where only a person can choose.
    merge: Callable[[T, T], T | None] | None = None
    # From the JSON of version 1 or 2 and its id, where the codec can't read that as it stands.
    upgrade: Callable[[Json, str], T] | None = None
    # Refuses one that its type allows but that can't be right.
    check: Callable[[T], object] | None = None
    # One from a backup, made fit to keep. It names what it leaves out.
    admit: Callable[[T, list[Text]], T | None] | None = None
    # A small document that is written with it, so that a menu need not read it all.
    heading: "tuple[Document[Any], Callable[[T], object]] | None" = None

    def __repr__(self) -> str:
        return f"{self.area}/{self.key}"

    @property
    def has_ids(self) -> bool:
        return not self.key or self.key.endswith(":")

    @property
    def is_text(self) -> bool:
        """Then it is stored as it is, with no version."""
        return self.type is str

    def at(self, id: str = "") -> "Place[T]":
        return Place(self, id)


@dataclass(frozen=True)
class Place(Generic[T]):
    """It names a `player` only if it belongs to another than this tab's."""

    document: Document[T]
    id: str = ""
    player: str = ""

    @property
    def key(self) -> str:
        return self.document.key + self.id

    def __str__(self) -> str:
        return f"{self.document.area}/{self.key}"
