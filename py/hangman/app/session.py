"""What the features of the page share."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

from hangman.app.library import Library
from hangman.app.markup import View
from hangman.app.ports import Action, Platform
from hangman.app.store import Store
from hangman.app.table import Offer, Seat, Table
from hangman.engine.errors import InputError
from hangman.engine.fields import Json

PLAY = "play"
OWN_MATCHMAKER = "matchmaker/"


class Feature(Protocol):
    """A part of the page: the actions that it answers, and what it shows."""

    def actions(self) -> Mapping[str, Action]: ...
    def view(self) -> View: ...


class Notice(NamedTuple):
    text: str
    offer: Offer | None = None


class Session:
    def __init__(self, platform: Platform, catalogue: Json, render: Callable[[], None]) -> None:
        self.platform = platform
        self.catalogue = catalogue
        self.library = Library(catalogue, platform.fetch)
        self.store = Store(platform.storage, self.notify)
        self.tab_store = Store(platform.tab_storage, lambda _: None)
        self.render = render
        self.screen = PLAY
        self.seat: Seat | None = None
        self.notice: Notice | None = None
        self.wanted_focus: str | None = None
        self.has_woken_solver = False
        self.tasks: set[asyncio.Future[None]] = set()

    def table(self) -> Table | None:
        return self.seat.table() if self.seat else None

    def notify(self, text: str, offer: Offer | None = None) -> None:
        self.notice = Notice(text, offer)

    def new_id(self) -> str:
        return self.platform.entropy(8).hex()

    async def shared_address(self) -> str:
        """This page's address for other people. Under `serve --lan` it is not the one we see."""
        if self.catalogue["rooms"]["broker"] == OWN_MATCHMAKER:
            with suppress(InputError):
                if shared := await self.platform.fetch(f"{OWN_MATCHMAKER}address"):
                    return shared.decode()
        return self.platform.address().page

    def focus(self, element: str) -> None:
        """Move focus after the next render, since a hidden element can't take it."""
        table = self.table() if element == "stage" else None
        self.wanted_focus = "cut-input" if table and table.awaits_cut else element

    def run(self, step: Callable[[], Awaitable[None] | None]) -> None:
        """Take a step and show the result. If it must wait, show that too when it is done."""
        try:
            if (rest := step()) is not None:
                self.spawn(rest)
        except Exception as error:
            self._report(error)
        self.render()

    def spawn(self, work: Awaitable[None]) -> None:
        async def finish() -> None:
            try:
                await work
            except Exception as error:
                self._report(error)
            self.render()

        task = asyncio.ensure_future(finish())
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    def _report(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.notify(str(error))
            return
        # Only the place is logged: the message could quote the secret.
        traceback.print_tb(error.__traceback__)
        self.notify(f"Something went wrong ({type(error).__name__}). Reloading keeps your game.")
