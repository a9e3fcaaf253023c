"""One open list: its draft, kept on every change, and the table that follows from it."""

from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.model.draft import Draft, Heading, Layout
from hangman.runs.word_list import MAX_NAME, WordList
from hangman.storage.documents import DRAFT
from hangman.text import Readable, tr
from hangman.ui.context import Context
from hangman.ui.features.word_lists.editor_view import EditorState
from hangman.ui.features.word_lists.groups import MOST_GROUPS, groups_of
from hangman.ui.features.word_lists.rows import BOX, Part, Table, table_of, with_drops_carried
from hangman.ui.features.word_lists.sources import READING, Job, Progress, Sources
from hangman.ui.features.word_lists.table_view import PAGE_ROWS, Paging
from hangman.ui.tasks import Latest

NOT_KEPT = tr("This browser's storage is full or blocked, so save the list before you reload.")


def heading_of(word_list: WordList) -> Heading:
    return Heading(word_list.name, word_list.alphabet.code, word_list.rules)


class Workbench:
    def __init__(self, context: Context, draft: Draft, sources: Sources) -> None:
        self._context = context
        self._reading = Latest()
        self.draft = draft
        self.sources = sources
        self.table = Table()
        self.paging = Paging()
        self.progress: Progress | None = None
        self.error: Readable = ""
        # The name of a file that was dropped here, until its owner says which list it is for.
        self.dropped_name = ""
        self.alphabet = sources.alphabet(draft)
        self.parts: list[Part] = []
        # Empty unless it can be saved as several lists.
        self.groups: dict[str, list[Entry]] = {}

    @property
    def state(self) -> EditorState:
        return EditorState(
            self.draft,
            self.parts,
            self.table,
            self.paging.within(self.table),
            self.alphabet,
            bool(self.progress),
            self.error,
            self.dropped_name,
            len(self.groups),
        )

    @property
    def name(self) -> str:
        suggested = self._context.platform.language.say(self.state.suggested_name)
        return (" ".join(self.draft.name.split()) or suggested)[:MAX_NAME]

    def keep(self, draft: Draft) -> None:
        """Take a change that leaves the table as it is."""
        self.draft = draft
        self.error = "" if self._context.store.put(DRAFT.at(), draft) else NOT_KEPT

    def change(self, draft: Draft) -> None:
        self.keep(draft)
        self.catch_up()

    def change_rows(self, draft: Draft) -> None:
        """An edit needs no reading, so one that is under way goes on."""
        self.keep(draft)
        if self.progress:
            self._lay_out()
        else:
            self.catch_up()

    def layout_of(self, source: str) -> Layout:
        return next((it.layout for it in self.draft.files if it.key == source), self.draft.layout)

    def with_layout(self, source: str, layout: Layout) -> Draft:
        if source == BOX:
            return self.draft._replace(layout=layout)
        files = (it._replace(layout=layout) if it.key == source else it for it in self.draft.files)
        return self.draft._replace(files=tuple(files))

    def start_from(self, saved: WordList) -> None:
        """Lay the changes over this version of the list, those to its heading included."""
        draft, theirs = self.draft, heading_of(saved)
        if was := draft.opened:
            draft = draft._replace(
                name=theirs.name if draft.name == was.name else draft.name,
                alphabet=theirs.alphabet if draft.alphabet == was.alphabet else draft.alphabet,
                rules=theirs.rules if draft.rules == was.rules else draft.rules,
            )
        self.sources.start_from(saved)
        self._context.platform.set_field("board-name", draft.name)
        self.change(draft._replace(opened=theirs))

    def catch_up(self) -> None:
        """Read what has changed: at once if it is short, and otherwise in the background."""
        self.stop()
        while (job := self.sources.next_job(self.draft)) and (
            part := self.sources.read_at_once(job)
        ):
            self._take(job, part)
        if job:
            self.progress = Progress(READING)
            self._context.tasks.spawn(self._read_on(), self._reading)
        if not job or self.parts:
            self._lay_out()

    def stop(self) -> None:
        self._reading.cancel()
        self.progress = None

    async def _read_on(self) -> None:
        try:
            while job := self.sources.next_job(self.draft):
                part = self.sources.read_at_once(job)
                self._take(job, part or await self.sources.read_slowly(job, self._report))
        except InputError as error:
            self.error = error.text
        self.progress = None
        self._lay_out()

    def _report(self, progress: Progress) -> None:
        if progress != self.progress:
            self.progress = progress
            self._context.redraw()

    def _take(self, job: Job, part: Part) -> None:
        if old := self.sources.same_lines_as(job):
            edits = with_drops_carried(self.draft.edits, old, part)
            if edits != self.draft.edits:
                self.keep(self.draft._replace(edits=edits))
        self.sources.remember(job, part)
        if part.refusal and self.layout_of(job.source) != Layout():
            self.keep(self.with_layout(job.source, Layout()))  # the choice no longer fits

    def _lay_out(self) -> None:
        self.parts, self.alphabet = (
            self.sources.parts(self.draft),
            self.sources.alphabet(self.draft),
        )
        self.table = table_of(self.parts, self.draft.edits, self.alphabet)
        self.groups = self._groups()

    def _groups(self) -> dict[str, list[Entry]]:
        draft = self.draft
        names = {it.key: it.stem for it in draft.files} if draft.files[1:] else {}
        has_headings = any(it.has_groups for it in self.parts)
        has_headings |= any(it.is_heading for it in draft.edits.values())
        if draft.opened or not (names or has_headings):
            return {}
        groups = groups_of(self.table.rows, names)
        return groups if 1 < len(groups) <= MOST_GROUPS else {}

    def turn_to(self, place: int) -> None:
        """Bring a row into sight."""
        if place not in self.paging.places(self.table):
            self.paging = Paging(place // PAGE_ROWS)

    def turn_to_source(self, source: str) -> None:
        start = 0
        for part in self.parts:
            end = start + len(part.rows)
            if part.source == source and part.rows:
                if not any(start <= at < end for at in self.paging.places(self.table)):
                    self.turn_to(start)
                return
            start = end
