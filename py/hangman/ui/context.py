"""The services that every feature is given. Each owns its own state; this holds none."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.model.days import today_at
from hangman.model.site import OWN_MATCHMAKER, Site
from hangman.model.word_files import WordFiles
from hangman.storage.choices import Choices
from hangman.storage.document import Place
from hangman.storage.keys import Keys
from hangman.storage.players import who_is_playing
from hangman.storage.saved_games import SavedGames
from hangman.storage.store import Store
from hangman.storage.trash import Trash
from hangman.text import tr, tr_count
from hangman.ui.notices import Notices
from hangman.ui.ports import Platform
from hangman.ui.solver import SolverClient
from hangman.ui.tasks import Tasks


class Context(NamedTuple):
    platform: Platform
    site: Site
    word_files: WordFiles
    store: Store
    trash: Trash
    games: SavedGames
    choices: Choices
    solver: SolverClient
    notices: Notices
    tasks: Tasks
    # Shows the state as it stands, in the middle of a long step.
    redraw: Callable[[], None]
    # Moves focus once the page is next drawn, since a hidden element can't take it.
    focus: Callable[[str], None]

    @property
    def today(self) -> date:
        return today_at(self.platform.now())

    def save_files(self, name: str, extension: str, parts: Sequence[bytes]) -> None:
        """An export, numbered and explained if it had to be split."""
        for number, content in enumerate(parts, start=1):
            suffix = f"-{number}" if parts[1:] else ""
            self.platform.save_file(f"{name}{suffix}.{extension}", content)
        if parts[1:]:
            self.notices.warn(
                tr_count(
                    "It comes in {count} file, small enough to import.",
                    "It comes in {count} files, each small enough to import.",
                    len(parts),
                )
            )

    async def copy(self, text: str) -> bool:
        if is_copied := await self.platform.copy(text):
            self.notices.confirm(tr("Copied."))
        else:
            self.notices.warn(tr("Copying is blocked here. Select the text instead."))
        return is_copied

    async def shared_address(self) -> str:
        """This page's address for other people. Under `serve --lan` it is not the one we see."""
        if self.site.has_own_matchmaker:
            with suppress(InputError):
                if shared := await self.platform.fetch(f"{OWN_MATCHMAKER}address"):
                    return shared.decode()
        return self.platform.address().page


def make_context(
    platform: Platform,
    index: Json,
    redraw: Callable[[], None],
    focus: Callable[[str], None],
    on_stored: Callable[[Place[Any]], None],
) -> Context:
    """`on_stored` hears of each place that this tab commits a change to."""
    site, files, notices = Site.from_index(index), WordFiles(index, platform.fetch), Notices()
    tasks = Tasks(notices, redraw)
    store = Store(platform, Keys(who_is_playing(platform)), notices.warn, tasks.spawn, on_stored)
    return Context(
        platform,
        site,
        files,
        store,
        Trash(store, platform),
        SavedGames(store, platform.now),
        Choices(store, files, site.pictures, platform.language.code, platform.browser_languages),
        SolverClient(platform, tasks),
        notices,
        tasks,
        redraw,
        focus,
    )
