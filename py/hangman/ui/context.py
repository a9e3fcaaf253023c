"""The services that every feature is given. Each owns its own state; this holds none."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.model.site import OWN_MATCHMAKER, Site
from hangman.model.word_files import WordFiles
from hangman.storage.choices import Choices
from hangman.storage.documents import Documents, LargeDocuments
from hangman.storage.saved_games import SavedGames
from hangman.storage.trash import Trash
from hangman.text import tr_count
from hangman.ui.notices import Notices
from hangman.ui.ports import Platform
from hangman.ui.solver import SolverClient
from hangman.ui.tasks import Tasks


class Context(NamedTuple):
    platform: Platform
    site: Site
    word_files: WordFiles
    local: Documents
    tab: Documents
    lists: Documents
    results: Documents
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
    on_replaced: Callable[[str], None],
) -> Context:
    """`on_replaced` hears the key of each document that the trash takes or gives back."""
    site, files, notices = Site.from_index(index), WordFiles(index, platform.fetch), Notices()
    local = Documents(platform.storage, notices.warn)
    tab = Documents(platform.tab_storage, lambda _: None)
    lists = LargeDocuments(platform.database("hangman"), notices.warn)
    results = LargeDocuments(platform.database("hangman-results"), notices.warn)
    deleted = LargeDocuments(platform.database("hangman-trash"), notices.warn)
    areas = {"local": local, "tab": tab, "lists": lists, "results": results}
    tasks = Tasks(notices, redraw)
    return Context(
        platform,
        site,
        files,
        local,
        tab,
        lists,
        results,
        Trash(deleted, areas, platform.now, platform.entropy, on_replaced),
        SavedGames(local, tab, platform.now, platform.entropy),
        Choices(local, tab, files, site.pictures, platform.language.code),
        SolverClient(platform, tasks),
        notices,
        tasks,
        redraw,
        focus,
    )
