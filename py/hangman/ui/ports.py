"""Everything that the app needs from outside. The browser supplies one Platform, tests another."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hangman.storage.backends import Backends
from hangman.text import Language
from hangman.ui.views.markup import View

if TYPE_CHECKING:  # rooms load on first use
    from hangman.room.transport import Listener, Transport

# What becomes of a file that is dropped on a screen with no action of its own for one.
DROP_ANYWHERE = "word_lists:drop"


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


class Event(NamedTuple):
    """What came with an action: a control's value, its form's fields, or a file.

    `subject` is the data-value of a field, which says what its value is for.
    """

    value: str = ""
    fields: Mapping[str, str] = MappingProxyType({})
    file: Upload | None = None
    subject: str = ""
    # Those that were dropped or picked together with `file`.
    other_files: tuple[Upload, ...] = ()

    @property
    def files(self) -> tuple[Upload, ...]:
        return (self.file, *self.other_files) if self.file else ()


class Platform(Backends, Protocol):
    @property
    def language(self) -> Language: ...

    @property
    def browser_languages(self) -> list[str]:
        """Its tags, such as `en-GB`, the favourite first."""

    def address(self) -> Address: ...
    def set_address(self, query: str, fragment: str = "", *, push: bool = False) -> None: ...

    def reload(self) -> None: ...

    def is_reload(self) -> bool:
        """Whether the page was reloaded or gone back to, and not opened afresh."""

    def warn_before_leaving(self, is_on: bool) -> None:
        """Have the browser ask before the tab is closed or reloaded."""

    def keep_awake(self, is_on: bool) -> None:
        """Keep the screen from sleeping whenever the page is in view."""

    def show(self, view: View) -> None: ...
    def focus(self, element: str) -> None: ...
    def set_field(self, element: str, value: str) -> None: ...
    def save_file(self, name: str, content: bytes) -> None: ...
    async def copy(self, text: str) -> bool: ...

    async def share(self, text: str) -> bool:
        """Offer it in the system's share sheet. False if there is none."""

    def print_page(self) -> None: ...

    def has_full_screen(self) -> bool:
        """An iPhone has none for a page."""

    def switch_full_screen(self, is_on: bool | None = None) -> None:
        """With no argument, to the other way."""

    def play_tune(self, name: str) -> None: ...

    async def speak(self, text: str, language: str) -> bool:
        """Say it with one of the device's own voices. False if it has none."""

    async def embed_help(self, element: str) -> None:
        """Put the Help page's main content into an element, once."""

    async def install(self, bundle: str) -> None:
        """Download and install a part of the game that start-up leaves out."""

    async def think(self, question: str, pool_text: str) -> str:
        """`solver.worker.think`, run where it can't freeze the page, or an InputError."""

    async def read_list(
        self, request: bytes, bundles: Sequence[str], on_working: Callable[[], None]
    ) -> Sequence[bytes]:
        """`importer.worker.answer`, likewise. `on_working` hears when the downloads are done."""

    async def is_storage_kept(self, *, ask: bool) -> bool:
        """Whether the browser has promised not to clear this site's storage by itself."""

    async def connect(self, listener: "Listener") -> "Transport":
        """The network for a room. Needs the `rooms` bundle."""

    async def fetch(self, path: str) -> bytes:
        """One of the site's own files, or an InputError that names it."""
