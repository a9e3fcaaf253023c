"""Putting a grid in a class, and renaming, matching, merging and deleting its rows."""

from collections.abc import Awaitable, Callable, Mapping
from itertools import count
from typing import Any

from hangman.engine.errors import InputError
from hangman.engine.names import name_key, plain_name
from hangman.model.lessons import corrections
from hangman.model.lessons.grid import Grid
from hangman.model.lessons.school_class import OUTSIDER, SchoolClass
from hangman.model.lessons.sheet import Line, Sheet
from hangman.storage.document import Place
from hangman.storage.documents import CLASS, GRID
from hangman.text import Text, tr
from hangman.ui.classes import apply_edits, make_class, new_pupils, saved_classes, stamp_after
from hangman.ui.context import Context
from hangman.ui.deleting import NOT_STORED
from hangman.ui.feature import Action
from hangman.ui.features.results.row_view import NEW
from hangman.ui.ports import Event

_GONE = tr("That row is no longer there.")
_CHOOSE = tr("Choose a pupil first.")


class Correcting:
    """`row` is the key of the one whose panel is open."""

    def __init__(self, context: Context, sheet: Callable[[], Awaitable[Sheet | None]]) -> None:
        self._context = context
        self._sheet = sheet
        self.row = ""

    def actions(self) -> Mapping[str, Action]:
        return {
            "class": self._choose_class,
            "row": self._open_row,
            "rename": self._rename,
            "assign": self._assign,
            "merge": self._merge,
            "separate": self._separate,
            "delete-row": self._delete,
        }

    def _open_row(self, event: Event) -> None:
        self.row = event.value
        self._context.focus("results-row" if self.row else "results-grid")

    async def _class_of_names(self, sheet: Sheet) -> str:
        context = self._context
        taken = {it.name for it in (await saved_classes(context)).values()}
        titles = (context.platform.language.say(tr("Class {number}", number=n)) for n in count(1))
        title = next(it for it in titles if it not in taken)
        names = {name_key(it.name): it.name for it in reversed(sheet.lines) if it.name}
        done = tr("Made “{name}”. You can rename it, and add pupils, under Classes.", name=title)
        id = await make_class(context, title, [*names.values()])
        if context.notices.current is None:
            context.notices.confirm(done)
        return id

    async def _choose_class(self, event: Event) -> None:
        def change(grid: Grid | None) -> Grid | None:
            return grid and grid.changed(grid.lesson, id, max(at, grid.changed_at + 1))

        if sheet := await self._sheet():
            id = await self._class_of_names(sheet) if event.value == NEW else event.value
            at = stamp_after(self._context, 0)
            if not await self._context.store.commit({GRID.at(sheet.grid.id): change}):
                self._context.notices.warn(NOT_STORED)

    async def _find(self, key: str) -> tuple[Sheet, Line]:
        if not ((sheet := await self._sheet()) and (line := sheet.line(key))):
            raise InputError(_GONE)
        return sheet, line

    async def _apply(
        self, line: Line, edits: Mapping[Place[Any], Any], done: Text, kind: str = "edit"
    ) -> None:
        await apply_edits(self._context, line.name, edits, done, kind)
        self.row = ""
        self._context.focus("notice-offer")  # the control that was pressed has gone

    async def _rename(self, event: Event) -> None:
        if not (name := plain_name(event.fields["name"])):
            raise InputError(tr("Type a name first."))
        sheet, line = await self._find(event.fields["row"])
        edits = {GRID.at(sheet.grid.id): corrections.renaming(line.row, name)}
        await self._apply(line, edits, tr("Renamed to {name}.", name=name))

    async def _assign(self, event: Event) -> None:
        if not (pupil := event.fields["pupil"]):
            raise InputError(_CHOOSE)
        sheet, line = await self._find(event.fields["row"])
        if (school_class := sheet.school_class) is None:
            return
        name, edit = line.row.name, None
        if pupil == NEW:
            if not name:
                raise InputError(tr("Type a name first."))
            edit = SchoolClass(pupils=new_pupils(self._context, [name], school_class))
            [pupil], done = edit.pupils, tr("{name} is now in the class.", name=name)
        elif pupil == OUTSIDER:
            done = tr("That result is kept, outside the class.")
        else:
            done = tr("Matched to {name}.", name=school_class.register.get(pupil, name))
        if not (edit or line.doubt == "taken"):
            edit = corrections.learning(school_class, name, pupil)
        edits: dict[Place[Any], Any] = {CLASS.at(sheet.grid.class_id): edit} if edit else {}
        edits[GRID.at(sheet.grid.id)] = corrections.assigning(sheet, line, pupil)
        await self._apply(line, edits, done)

    async def _merge(self, event: Event) -> None:
        if not event.fields["into"]:
            raise InputError(_CHOOSE)
        sheet, line = await self._find(event.fields["row"])
        if (into := sheet.line(event.fields["into"])) is None:
            raise InputError(_GONE)
        edits = {GRID.at(sheet.grid.id): corrections.merging(line, into)}
        await self._apply(line, edits, tr("They are now one row, under {name}.", name=into.name))

    async def _separate(self, event: Event) -> None:
        sheet, line = await self._find(event.value)
        edits = {GRID.at(sheet.grid.id): corrections.separating(line.row)}
        await self._apply(line, edits, tr("Each result has its own row again."))

    async def _delete(self, event: Event) -> None:
        sheet, line = await self._find(event.value)
        edits = {GRID.at(sheet.grid.id): corrections.deleting(line.row)}
        done = tr("Deleted. To remove it for good now, empty Recently deleted.")
        await self._apply(line, edits, done, "results")
