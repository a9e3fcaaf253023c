"""Adding, showing, exporting and deleting results."""

import re
from collections.abc import Mapping
from typing import Any

from hangman.engine.errors import InputError
from hangman.model.lessons.links import links_in
from hangman.storage.document import Place
from hangman.storage.documents import GRID, GRID_HEADING, HOSTED, PASTED
from hangman.storage.saved_room import hosted_lessons
from hangman.storage.store import merging
from hangman.storage.values import Typed
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.deleting import NOT_STORED, change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.results.intake import lesson_ids, take_in
from hangman.ui.features.results.spreadsheet import grid_csv
from hangman.ui.features.results.view import OLDER, ResultsState, results_view
from hangman.ui.lessons import save_missed
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN = "results"
_MOST_PASTED = 2_000_000
_MOST_MISSED = 10


class Results(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._state = ResultsState()
        self._chosen = ""
        self._reading = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {
            "add": self._add_pasted,
            "paste": lambda event: self._keep_pasted(event.value),
            "show": self._show,
            "open": self._open,
            "export": self._export,
            "print": lambda _: self.context.platform.print_page(),
            "most-missed": self._list_most_missed,
            "delete": self._delete,
        }

    async def on_screen(self, screen: str) -> None:
        self._state, self._chosen = ResultsState(), ""
        if screen == SCREEN and self.context.store.get(PASTED.at()) is not None:
            self.on_storage(PASTED.at())
        self.on_storage(GRID.at())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is GRID and self.navigation.screen == SCREEN:
            self.context.tasks.spawn(self._read(), self._reading)
        elif place.document is PASTED:
            pasted = self.context.store.get(PASTED.at()) or Typed("")
            self.context.platform.set_field("results-input", pasted.text)

    async def _read(self) -> None:
        """Only the grid on show is read: the one chosen, or else the latest with results in it."""
        found = await self.context.store.headings(GRID, GRID_HEADING)
        headings = tuple(sorted(found.items(), key=lambda it: -it[1].made_at))
        shown = min(
            headings, key=lambda it: (it[0] != self._chosen, not it[1].results), default=None
        )
        grid = await self.context.store.load(GRID.at(shown[0])) if shown else None
        self._state = self._state._replace(headings=headings, grid=grid)

    async def open_link(self, fragment: str) -> None:
        await self.navigation.go(SCREEN, push=False)
        await self._add(fragment)

    async def _add_pasted(self, event: Event) -> None:
        if await self._add(event.fields["results"]):
            self._clear_pasted()

    def _keep_pasted(self, text: str) -> None:
        """For this tab, so that a reload loses none of the messages collected so far."""
        self.context.store.put(PASTED.at(), Typed(text))

    def _clear_pasted(self) -> None:
        self.context.store.put(PASTED.at(), None)
        self.on_storage(PASTED.at())

    async def _add(self, pasted: str) -> bool:
        """Whether all of it is now safely stored."""
        context = self.context
        if len(pasted) > _MOST_PASTED:
            raise InputError(tr("That is too much at once. Paste one class at a time."))
        found = list(links_in(pasted))
        known = {id: await context.store.load(GRID.at(id)) for id in lesson_ids(found)}
        intake = take_in(
            found, {id: it for id, it in known.items() if it}, int(context.platform.now())
        )
        changes = {GRID.at(id): merging(GRID, grid) for id, grid in intake.grids.items()}
        self._chosen = next(reversed(intake.grids), self._chosen)
        if not (is_stored := await context.store.commit(changes)):
            context.notices.warn(NOT_STORED)
        self._state = self._state._replace(intake=intake)
        return is_stored and bool(intake.grids) and not intake.refusals

    def _show(self, event: Event) -> None:
        if event.value == OLDER:
            self._state = self._state._replace(lists_all=True)
        else:
            self._chosen = event.value
            self.on_storage(GRID.at())

    async def _open(self, event: Event) -> None:
        """The screen, on one grid."""
        await self.navigation.go(SCREEN)
        self._show(event)

    async def _export(self, _: Event) -> None:
        """As it is stored now, even if this tab has missed another's news."""
        if grid := self._state.grid and await self.context.store.load(GRID.at(self._state.grid.id)):
            name = re.sub(r"\W+", "-", f"{grid.lesson.words.name} results").strip("-")
            platform = self.context.platform
            platform.save_file(f"{name}.csv", grid_csv(grid, platform.language))

    async def _list_most_missed(self, _: Event) -> None:
        if grid := self._state.grid:
            await save_missed(self.context, grid.lesson.words, grid.most_missed(_MOST_MISSED))

    async def _delete(self, event: Event) -> None:
        """The grid on show or, with `all`, every one. A lesson left open has the names too."""
        is_all = event.value == "all"
        shown = self._state.grid and self._state.grid.id
        names = {id: it.name for id, it in self._state.headings if is_all or id == shown}
        lessons = hosted_lessons(self.context.store).items()
        places: list[Place[Any]] = [*map(GRID.at, names), *[PASTED.at()] * is_all]
        places += (HOSTED.at(code) for code, grid_id in lessons if is_all or grid_id in names)
        name = ", ".join(names.values())[:60]
        done = tr("Deleted. To remove it for good now, empty Recently deleted.")
        await change(self.context, "results", name, dict.fromkeys(places), done)

    def view(self, scene: Scene) -> View:
        return results_view(self._state) if scene.screen == SCREEN else {}


create = Results
