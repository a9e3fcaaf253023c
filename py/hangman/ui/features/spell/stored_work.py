"""Spell it on a stored run: alone, in Kids, as homework or on the projector."""

from collections.abc import Callable

from hangman.engine.spelling import Entry
from hangman.runs.logs import tries_of
from hangman.runs.run import Run
from hangman.storage.document import Place
from hangman.ui.context import Context
from hangman.ui.spelling_work import Task


class StoredWork:
    """A word that is over stays on show until `onward`, though its run has moved past it."""

    def __init__(self, context: Context, place: Place[Run]) -> None:
        self._context = context
        self.place = place
        self._entry: Entry | None = None
        self._where = (0, 0)
        self.onward()

    @property
    def run(self) -> Run:
        return self._context.store.get(self.place) or Run()

    def change(self, change: Callable[[Run], Run]) -> None:
        id = self.run.id
        self._context.store.change(self.place, lambda it: change(it) if it and it.id == id else it)

    def task(self) -> Task | None:
        run, entry = self.run, self._entry
        if entry is None or not run.is_spelling:
            return None
        return Task(run.lesson, entry, tries_of(run.of(entry.key).log), self._where)

    def attempt(self, typed: str) -> None:
        if entry := self._entry:
            self.change(lambda run: run.trying(entry, typed))

    def note_copy(self) -> None:
        """Nothing here waits for it."""

    def onward(self) -> None:
        run, self._entry = self.run, None
        if run.remaining and run.is_spelling:
            self._entry = entry = run.next_entry(self._context.platform.entropy)
            self._where = run.place
            self.change(lambda it: it.dealing(entry.key, "spelling"))  # so a reload keeps the word
