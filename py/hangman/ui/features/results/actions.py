"""Adding, showing, exporting and deleting results."""

import re
from collections.abc import Mapping

from hangman.engine.errors import InputError
from hangman.engine.fields import required
from hangman.storage.grids import add_to_grids, saved_grids
from hangman.storage.saved_room import hosted_lessons
from hangman.storage.trash import Changes
from hangman.text import tr
from hangman.ui.deleting import NOT_STORED, change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.results.intake import take_in
from hangman.ui.features.results.spreadsheet import grid_csv
from hangman.ui.features.results.view import ResultsState, results_view
from hangman.ui.lessons import save_missed
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN = "results"
_PASTED = "pasted-results"
_MOST_PASTED = 2_000_000
_MOST_MISSED = 10


class Results(Feature):
    _state = ResultsState()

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
        self._state = ResultsState()
        if screen == SCREEN:
            if self.context.tab.text(_PASTED):
                self.on_storage(_PASTED)
            await self.context.results.refresh()
            self.on_storage("results/")

    def on_storage(self, key: str) -> None:
        if key.startswith("results/"):
            self._state = self._state._replace(grids=tuple(saved_grids(self.context.results)))
        elif key == _PASTED:
            pasted = self.context.tab.read(_PASTED, lambda data: required(data, "text", str))
            self.context.platform.set_field("results-input", pasted or "")

    async def open_link(self, fragment: str) -> None:
        await self.navigation.go(SCREEN, push=False)
        await self._add(fragment)

    async def _add_pasted(self, event: Event) -> None:
        if await self._add(event.fields["results"]):
            self._clear_pasted()

    def _keep_pasted(self, text: str) -> None:
        """For this tab, so that a reload loses none of the messages collected so far."""
        self.context.tab.write(_PASTED, {"text": text})

    def _clear_pasted(self) -> None:
        self.context.tab.put(_PASTED, None)
        self.on_storage(_PASTED)

    async def _add(self, pasted: str) -> bool:
        """Whether all of it is now safely stored."""
        context = self.context
        if len(pasted) > _MOST_PASTED:
            raise InputError(tr("That is too much at once. Paste one class at a time."))
        await context.results.refresh()
        intake = take_in(pasted, saved_grids(context.results), int(context.platform.now()))
        if not (is_stored := await add_to_grids(context.results, intake.grids.values())):
            context.notices.warn(NOT_STORED)
        chosen = next(reversed(intake.grids), self._state.chosen)
        self._state = self._state._replace(intake=intake, chosen=chosen)
        self.on_storage("results/")
        return is_stored and bool(intake.grids) and not intake.refusals

    def _show(self, event: Event) -> None:
        self._state = self._state._replace(chosen=event.value)

    async def _open(self, event: Event) -> None:
        """The screen, on one grid."""
        await self.navigation.go(SCREEN)
        self._show(event)

    def _export(self, _: Event) -> None:
        if grid := self._state.grid:
            name = re.sub(r"\W+", "-", f"{grid.lesson.words.name} results").strip("-")
            platform = self.context.platform
            platform.save_file(f"{name}.csv", grid_csv(grid, platform.language))

    async def _list_most_missed(self, _: Event) -> None:
        if grid := self._state.grid:
            await save_missed(self.context, grid.lesson.words, grid.most_missed(_MOST_MISSED))

    async def _delete(self, event: Event) -> None:
        """The grid on show or, with `all`, every one. A lesson left open has the names too."""
        is_all = event.value == "all"
        grids = self._state.grids if is_all else filter(None, [self._state.grid])
        names = {f"results/{grid.id}": grid.lesson.words.name for grid in grids}
        rooms = [
            f"local/{key}"
            for key, grid_id in hosted_lessons(self.context.local).items()
            if is_all or f"results/{grid_id}" in names
        ]
        name = ", ".join(names.values())[:60]
        done = tr("Deleted. To remove it for good now, empty Recently deleted.")
        changes: Changes = dict.fromkeys([*names, *rooms] + [f"tab/{_PASTED}"] * is_all)
        await change(self.context, "results", name, changes, done)

    def view(self, scene: Scene) -> View:
        return results_view(self._state) if scene.screen == SCREEN else {}


create = Results
