"""Making and changing a class, and choosing what to see of it."""

from collections.abc import Mapping
from typing import Any

from hangman.engine.errors import InputError
from hangman.engine.names import name_key, plain_name
from hangman.model.lessons.school_class import SchoolClass, Title, names_in
from hangman.model.lessons.sheet import sheet_of
from hangman.storage.document import Place
from hangman.storage.documents import CLASS, GRID, GRID_HEADING
from hangman.storage.reader import DAY
from hangman.text import Text, tr, tr_count
from hangman.ui.classes import apply_edits, make_class, new_pupils, saved_classes
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.classes.view import NEW, ClassesState, classes_view
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

SCREEN = "classes"


def _name_in(event: Event) -> str:
    if not (name := plain_name(event.fields["name"])):
        raise InputError(tr("Type a name first."))
    return name


def _pupils_in(event: Event) -> list[str]:
    if not (names := names_in(event.fields["pupils"])):
        raise InputError(tr("Type or paste the pupils’ names first."))
    return names


class Classes(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._state = ClassesState()
        self._reading = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {
            "show": lambda event: self._look(id=event.value, pupil="", sheets=()),
            "period": lambda event: self._look(days=int(event.value)),
            "pupil": self._show_pupil,
            "create": self._create,
            "add": self._add_pupils,
            "rename": self._rename,
            "delete": self._delete,
            "rename-pupil": self._rename_pupil,
            "remove-pupil": self._remove_pupil,
        }

    async def on_screen(self, screen: str) -> None:
        self._state = ClassesState(id="" if self._state.id == NEW else self._state.id)
        self.on_storage(CLASS.at())

    def on_storage(self, place: Place[Any]) -> None:
        if place.document in (CLASS, GRID) and self.navigation.screen == SCREEN:
            self.context.tasks.spawn(self._read(), self._reading)

    def _look(self, **changes: Any) -> None:
        self._state = self._state._replace(**changes)
        self.on_storage(CLASS.at())

    async def _read(self) -> None:
        """Only the grids of the class on show are read, and only as far back as is asked."""
        store, classes = self.context.store, await saved_classes(self.context)
        id, days = self._state.id, self._state.days
        if id != NEW and id not in classes:
            id = next(iter(classes), "")
        oldest = self.context.platform.now() - days * DAY if days else 0
        headings = (await store.headings(GRID, GRID_HEADING)).items() if id in classes else ()
        own = [key for key, it in headings if it.class_id == id and it.made_at >= oldest]
        grids = [grid for key in own if (grid := await store.load(GRID.at(key)))]
        grids.sort(key=lambda it: -it.made_at)
        sheets = tuple(sheet_of(it, classes[id]) for it in grids)
        self._state = self._state._replace(classes=classes, id=id, sheets=sheets, is_read=True)

    def _show_pupil(self, event: Event) -> None:
        self._state = self._state._replace(pupil=event.value)
        self.context.focus("class-pupil" if event.value else "class-card")

    def _free_title(self, event: Event) -> str:
        title = _name_in(event)
        others = (it for id, it in self._state.classes.items() if id != self._state.id)
        if any(name_key(it.name) == name_key(title) for it in others):
            raise InputError(tr("You have a class of that name already."))
        return title

    async def _create(self, event: Event) -> None:
        id = await make_class(self.context, self._free_title(event), _pupils_in(event))
        for field in ("new-class-name", "new-class-pupils"):
            self.context.platform.set_field(field, "")
        self._look(id=id)
        self.context.focus(f"screen-{SCREEN}")

    async def _stored(self) -> SchoolClass:
        if (school_class := await self.context.store.load(CLASS.at(self._state.id))) is None:
            raise InputError(tr("That class has been deleted."))
        return school_class

    async def _edit(self, name: str, edit: SchoolClass, done: Text) -> None:
        await apply_edits(self.context, name, {CLASS.at(self._state.id): edit}, done)

    async def _add_pupils(self, event: Event) -> None:
        school_class = await self._stored()
        if not (names := school_class.without_known(_pupils_in(event))):
            raise InputError(
                tr("Those names are in the class already. For a second pupil, add an initial.")
            )
        edit = SchoolClass(pupils=new_pupils(self.context, names, school_class))
        done = tr_count("{count} pupil added.", "{count} pupils added.", len(names))
        await self._edit(school_class.name, edit, done)
        self.context.platform.set_field("more-pupils", "")

    async def _rename(self, event: Event) -> None:
        title, old = self._free_title(event), (await self._stored()).name
        await self._edit(old, SchoolClass(Title(title)), tr("Renamed to {name}.", name=title))

    async def _delete(self, _: Event) -> None:
        name, done = (await self._stored()).name, tr("Deleted the class. Its results are kept.")
        await change(self.context, "class", name, {CLASS.at(self._state.id): None}, done)

    async def _change_pupil(self, name: str, done: Text) -> None:
        school_class, id = await self._stored(), self._state.pupil
        if old := school_class.register.get(id):
            await self._edit(old, school_class.renaming(id, name), done)

    async def _rename_pupil(self, event: Event) -> None:
        name = _name_in(event)
        if set((await self._stored()).called(name)) - {self._state.pupil}:
            raise InputError(tr("Another pupil has that name. Add an initial."))
        await self._change_pupil(name, tr("Renamed to {name}.", name=name))

    async def _remove_pupil(self, _: Event) -> None:
        await self._change_pupil("", tr("Removed from the class. Their results are kept."))
        self.context.focus("notice-offer")

    def view(self, scene: Scene) -> View:
        return classes_view(self._state) if scene.screen == SCREEN else {}


create = Classes
