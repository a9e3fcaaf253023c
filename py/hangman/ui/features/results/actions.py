"""Adding, showing, exporting and deleting results."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from hangman.engine.errors import InputError
from hangman.model.lessons.links import Result, links_in
from hangman.model.lessons.sheet import Sheet, sheet_of
from hangman.runs.lesson import grid_id_of
from hangman.storage.document import Place
from hangman.storage.documents import (
    CLASS,
    CURRENT_HOMEWORK,
    GRID,
    GRID_HEADING,
    HOMEWORK,
    HOSTED,
    PASTED,
)
from hangman.storage.saved_room import hosted_lessons
from hangman.storage.store import merging
from hangman.storage.values import Pointer, Typed
from hangman.text import tr
from hangman.ui.classes import saved_classes
from hangman.ui.context import Context
from hangman.ui.deleting import NOT_STORED, change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.results.correcting import Correcting
from hangman.ui.features.results.intake import lesson_ids, take_in
from hangman.ui.features.results.spreadsheet import csv_of, results_table, words_table
from hangman.ui.features.results.view import OLDER, ResultsState, results_view
from hangman.ui.lessons import own_homework
from hangman.ui.link_file import file_name
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN = "results"
_MOST_PASTED = 2_000_000
_TOO_MUCH = tr("That is too much at once. Paste one class at a time.")


class Results(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._state = ResultsState()
        self._chosen = ""
        self._reading = Latest()
        self._correcting = Correcting(context, self._stored_sheet)

    def actions(self) -> Mapping[str, Action]:
        return {
            "add": self._add_pasted,
            "paste": lambda event: self._keep_pasted(event.value),
            "show": self._show,
            "open": self._open,
            "file": self._add_file,
            "csv": self._export_csv,
            "xlsx": self._export_xlsx,
            "print": lambda _: self.context.platform.print_page(),
            "delete": self._delete,
            **self._correcting.actions(),
        }

    async def on_screen(self, screen: str) -> None:
        self._state, self._chosen = ResultsState(), ""
        self._correcting.row = ""
        if screen == SCREEN and self.context.store.get(PASTED.at()) is not None:
            self.on_storage(PASTED.at())
        self.on_storage(GRID.at())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document in (GRID, CLASS) and self.navigation.screen == SCREEN:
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
        classes = await saved_classes(self.context)
        sheet = sheet_of(grid, classes.get(grid.class_id)) if grid else None
        self._state = self._state._replace(headings=headings, sheet=sheet, classes=classes)

    async def _stored_sheet(self) -> Sheet | None:
        """The one on show as it is stored now, even if this tab has missed another's news."""
        store, shown = self.context.store, self._state.sheet
        grid = await store.load(GRID.at(shown.grid.id)) if shown else None
        if grid is None:
            return None
        self._chosen = grid.id  # it stays on show, whatever is now done to it
        return sheet_of(grid, (await saved_classes(self.context)).get(grid.class_id))

    async def open_link(self, fragment: str) -> None:
        if not await self._show_to_its_pupil(fragment):
            await self.navigation.go(SCREEN, push=False)
            await self._add(f"#{fragment}")

    async def _show_to_its_pupil(self, fragment: str) -> bool:
        """If the homework was done in this browser, and was not set in it."""
        store, result = self.context.store, next(links_in(fragment), None)
        if not isinstance(result, Result):
            return False
        if await store.load(GRID.at(grid_id_of(result.lesson_id))) is not None:
            return False
        if not await own_homework(self.context, result.lesson_id, result.attempt.name):
            return False
        run = store.get(HOMEWORK.at(result.lesson_id))
        if is_current := run is not None and run.id == result.attempt.id:
            store.put(CURRENT_HOMEWORK.at(), Pointer(result.lesson_id))
        await self.navigation.enter("homework", "" if is_current else fragment)
        return True

    async def _add_file(self, event: Event) -> None:
        if event.file:
            if event.file.size > _MOST_PASTED:
                raise InputError(_TOO_MUCH)
            await self._add((await event.file.read()).decode(errors="replace"))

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
            raise InputError(_TOO_MUCH)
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
            self._chosen, self._correcting.row = event.value, ""
            self.on_storage(GRID.at())

    async def _open(self, event: Event) -> None:
        """The screen, on one grid."""
        await self.navigation.go(SCREEN)
        self._show(event)

    def _save(self, sheet: Sheet, extension: str, content: bytes) -> None:
        day = date.fromtimestamp(sheet.grid.made_at)
        class_name = sheet.school_class.name if sheet.school_class else ""
        title = f"{class_name} {sheet.grid.lesson.words.name} {day} results"
        self.context.platform.save_file(file_name(title, extension), content)

    async def _export_csv(self, _: Event) -> None:
        if sheet := await self._stored_sheet():
            language = self.context.platform.language
            self._save(sheet, "csv", csv_of(results_table(sheet, language), language))

    async def _export_xlsx(self, _: Event) -> None:
        await self.context.platform.install("workbook")
        from hangman.ui.features.results.workbook import workbook_of

        if sheet := await self._stored_sheet():
            language = self.context.platform.language
            tables = {
                language.say(tr("Results")): results_table(sheet, language),
                language.say(tr("Hardest words")): words_table(sheet, language),
            }
            self._save(sheet, "xlsx", workbook_of(tables))

    async def _delete(self, event: Event) -> None:
        """The grid on show or, with `all`, every one. A lesson left open has the names too."""
        is_all = event.value == "all"
        shown = self._state.sheet and self._state.sheet.grid.id
        names = {id: it.name for id, it in self._state.headings if is_all or id == shown}
        lessons = hosted_lessons(self.context.store).items()
        places: list[Place[Any]] = [*map(GRID.at, names), *[PASTED.at()] * is_all]
        places += (HOSTED.at(code) for code, grid_id in lessons if is_all or grid_id in names)
        name = ", ".join(names.values())[:60]
        done = tr("Deleted. To remove it for good now, empty Recently deleted.")
        await change(self.context, "results", name, dict.fromkeys(places), done)

    def view(self, scene: Scene) -> View:
        return results_view(self._state, self._correcting.row) if scene.screen == SCREEN else {}


create = Results
