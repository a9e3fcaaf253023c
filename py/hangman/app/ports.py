"""Everything that the app needs from outside. The browser supplies one Platform, tests another."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hangman.app.markup import View

if TYPE_CHECKING:
    from hangman.room.transport import Listener, Transport


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Text by key. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Vault(Protocol):
    """Like Storage, but roomy and slow."""

    async def everything(self) -> dict[str, str]: ...
    async def set(self, key: str, value: str) -> None: ...
    async def remove(self, key: str) -> None: ...


class Address(NamedTuple):
    """The page's address, split before its ? and its #."""

    page: str
    query: str = ""
    fragment: str = ""


class Upload(NamedTuple):
    """A picked or dropped file. It is read only once its size has been checked."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Event:
    """What came with an action: a control's value, its form's fields, or a file."""

    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    file: Upload | None = None


Action = Callable[[Event], Awaitable[None] | None]


class Platform(Protocol):
    @property
    def storage(self) -> Storage:
        """Shared by every tab, and kept."""

    @property
    def tab_storage(self) -> Storage:
        """This tab's own; it survives a reload."""

    @property
    def vault(self) -> Vault: ...
    def entropy(self, count: int) -> bytes: ...
    def now(self) -> float: ...
    def address(self) -> Address: ...
    def set_address(self, query: str, fragment: str = "", *, push: bool = False) -> None: ...
    def show(self, view: View) -> None: ...
    def focus(self, element: str) -> None: ...
    def set_field(self, element: str, value: str | bool) -> None: ...
    def save_file(self, name: str, content: bytes) -> None: ...
    async def copy(self, text: str) -> bool: ...

    async def embed(self, page: str, element: str) -> None:
        """Put the main content of one of the site's own pages into an element, once."""

    async def install(self, bundle: str) -> None:
        """Download and install a part of the game that start-up leaves out."""

    async def think(self, question: str, pool_text: str) -> str:
        """`thinking.think`, run where it can't freeze the page. An InputError if it can't run."""

    async def connect(self, listener: "Listener") -> "Transport":
        """The network for a room. Needs the `rooms` bundle."""

    async def fetch(self, path: str) -> bytes:
        """One of the site's own files, or an InputError that names it."""
