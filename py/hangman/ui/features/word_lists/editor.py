"""Opening, feeding and closing the editor. Nothing is saved that its table didn't hold."""

import asyncio
import base64
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.errors import InputError
from hangman.importer.limits import refuse_if_oversized, refuse_if_too_many_entries
from hangman.model.draft import Draft, Layout, Source
from hangman.model.game import new_id
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.word_list import WordList
from hangman.storage.documents import DRAFT, DRAFT_FILE
from hangman.storage.saved_lists import find_list
from hangman.storage.upkeep import file_id
from hangman.text import Readable, joined, tr
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.feature import Action
from hangman.ui.features.word_lists.editor_view import editor_view, progress_view
from hangman.ui.features.word_lists.names import name_of_group, unused_name
from hangman.ui.features.word_lists.rows import BOX, Part
from hangman.ui.features.word_lists.sources import READING, Job, Progress, Sources, file_job
from hangman.ui.features.word_lists.table_actions import TABLE_ACTIONS, TableAction
from hangman.ui.features.word_lists.table_view import word_field
from hangman.ui.features.word_lists.workbench import NOT_KEPT, Workbench, heading_of
from hangman.ui.ports import Event, Upload
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View

_MERGED = tr(
    "This list was changed in another tab. The table now has those changes and yours: "
    "check it, and save again."
)


class Editor:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._bench: Workbench | None = None
        self._opened_as: Draft | None = None
        self._dropped: Sequence[Upload] = ()
        # A file or a draft that is on its way in, and how far it has come.
        self._arriving = Latest()
        self._progress: Progress | None = None

    def actions(self) -> Mapping[str, Action]:
        return {
            **{name: partial(self._on_table, act) for name, act in TABLE_ACTIONS.items()},
            "new": lambda _: self.open(None),
            "form": self._form_changed,
            "file": lambda event: self._take_all(event.files),
            "paste": self._long_paste,
            "dropped": self._place_dropped,
            "cancel": self._cancel,
        }

    def view(self) -> View:
        bench = self._bench
        state = bench.state if bench else None
        if state and self._progress:
            state = state._replace(is_reading=True)
        progress = self._progress or (bench.progress if bench else None)
        return editor_view(state) | progress_view(progress)

    # Opening and closing.

    def open(self, saved: WordList | None) -> None:
        self._stop_arrival()
        self._open(saved).catch_up()

    def _open(self, saved: WordList | None) -> Workbench:
        sources = Sources(self._context.platform)
        sources.start_from(saved)
        if saved:
            name, alphabet, rules = heading = heading_of(saved)
            draft = Draft(saved.id, name, alphabet, rules=rules, opened=heading)
        else:
            draft = Draft(new_id(self._context.platform.entropy))
        self._opened_as = draft
        return self._fill_in(draft, sources)

    def _fill_in(self, draft: Draft, sources: Sources) -> Workbench:
        if self._bench:
            self._bench.stop()
        self._bench = Workbench(self._context, draft, sources)
        self._context.platform.set_field("board-name", draft.name)
        self._context.platform.set_field("board-text", draft.text)
        self._context.focus("board-name")
        return self._bench

    async def restore_draft(self) -> None:
        if self._bench is None:
            await self.follow_draft()

    async def follow_draft(self) -> None:
        if not (draft := self._context.store.get(DRAFT.at())):
            return
        sources, notices = Sources(self._context.platform), self._context.notices
        for file in draft.files:
            if (text := await self._context.store.load(DRAFT_FILE.at(file.key))) is not None:
                sources.contents[file.key] = base64.b64decode(text)
        if gone := [it for it in draft.files if it.key not in sources.contents]:
            draft = draft._replace(files=tuple(it for it in draft.files if it not in gone))
            notices.warn(tr("This browser didn’t keep the file for this list. Add it again."))
        saved = await self._stored(draft.list_id) if draft.opened else None
        self._opened_as, bench = None, self._fill_in(draft, sources)
        if saved:
            bench.start_from(saved)
        else:
            bench.catch_up()
            if draft.opened:
                notices.warn(tr("That word list has been deleted. Only your changes are here."))

    async def _stored(self, list_id: str) -> WordList | None:
        try:
            return await find_list(self._context.store, list_id)
        except InputError:
            return None

    def close(self, *, keeps_files: bool = False) -> None:
        context = self._context
        if bench := self._bench:
            bench.stop()
            if (keys := list(bench.sources.contents)) and not keeps_files:
                gone = dict.fromkeys(map(DRAFT_FILE.at, keys), lambda _: None)
                context.tasks.spawn(context.store.commit(gone, keeps_unsaved=False))
        self._bench, self._dropped = None, ()
        context.store.put(DRAFT.at(), None)
        context.focus("screen-boards")

    async def _cancel(self, _: Event) -> None:
        self._stop_arrival()
        await self._put_away(lambda: None)

    async def _put_away(self, then: Callable[[], None]) -> None:
        """Close without saving. Whatever was typed goes to the trash."""

        def close(keeps_files: bool) -> None:
            self.close(keeps_files=keeps_files)
            then()

        if (bench := self._bench) and (draft := bench.draft) != self._opened_as:
            was_pasted = any(not it.name for it in draft.files)
            if draft.text.strip() or draft.edits or draft.opened or was_pasted:
                bench.keep(draft)
                done, changes = tr("Closed without saving."), {DRAFT.at(): None}
                await change(self._context, "draft", bench.name, changes, done, lambda: close(True))
                return
        close(False)

    # Typing.

    def _on_table(self, act: TableAction, event: Event) -> None:
        if self._bench and (element := act(self._bench, event)):
            self._context.focus(element)

    def _form_changed(self, event: Event) -> None:
        if (bench := self._bench) is None:
            return
        old, rules = bench.draft, RuleChoice.from_fields(event.fields)
        name, alphabet, text = (event.fields[key] for key in ("name", "alphabet", "text"))
        layout = old.layout if text.strip() else Layout()
        draft = old._replace(name=name, alphabet=alphabet, text=text, rules=rules, layout=layout)
        if (alphabet, text) != (old.alphabet, old.text):
            bench.change(draft)
            if text != old.text:
                bench.turn_to_source(BOX)
        elif draft != old:
            bench.keep(draft)

    # Files. One joins the list only once it has been read, so a refusal changes nothing.

    async def _long_paste(self, event: Event) -> None:
        """It is taken like a file, since a text box that held it would make every key slow."""
        content = event.value.encode(errors="replace")
        await self._take_in(Upload("", len(content), lambda: asyncio.sleep(0, content)))

    async def drop(self, files: Sequence[Upload]) -> None:
        bench = self._bench
        if files and bench and (bench.table.rows or bench.draft.opened or bench.progress):
            self._dropped, bench.dropped_name = files, ", ".join(it.name for it in files)
            self._context.focus("board-dropped")
        else:
            await self._take_all(files)

    async def _place_dropped(self, event: Event) -> None:
        files, self._dropped = self._dropped, ()
        if bench := self._bench:
            bench.dropped_name = ""
            self._context.focus("board-name")
        if event.value:
            await self._take_all(files, as_new=event.value == "new")

    async def _take_all(self, files: Sequence[Upload], *, as_new: bool = False) -> None:
        """Into one list. A file that is refused doesn't stop the others."""
        refusals: list[Readable] = []
        for file in files:
            try:
                await self._take_in(file, as_new=as_new)
                as_new = False
            except InputError as error:
                refusals.append(joined(": ", [file.name if files[1:] else "", error.text]))
        if refusals:
            raise InputError(joined(" ", refusals))

    def _stop_arrival(self) -> None:
        self._arriving.cancel()
        self._progress = None

    def _report(self, progress: Progress) -> None:
        if progress != self._progress:
            self._progress = progress
            self._context.redraw()

    async def _take_in(self, file: Upload, *, as_new: bool = False) -> None:
        refuse_if_oversized(file.size)
        platform, bench = self._context.platform, None if as_new else self._bench
        source = Source(file_id(platform.now(), platform.entropy), file.name)
        alphabet = ALPHABETS.get(bench.draft.alphabet) if bench else None
        with self._arriving:
            self._report(Progress(READING))
            try:
                job = file_job(source, content := await file.read(), alphabet)
                part = await Sources(platform).read_slowly(job, self._report)
                if part.refusal:
                    raise InputError(part.refusal)
                if self._bench is None:  # the form now, so that its table has a task to itself
                    self._open(None)
                    self._context.redraw()
                is_kept = await self._context.store.commit(
                    {DRAFT_FILE.at(source.key): lambda _: base64.b64encode(content).decode()},
                    keeps_unsaved=False,
                )
            except Exception:  # not a cancellation, after which the progress is another's
                self._progress = None
                raise
        self._progress = None
        attach = partial(self._attach, source, content, job, part, "" if is_kept else NOT_KEPT)
        if as_new:
            await self._put_away(attach)
        else:
            attach()

    def _attach(self, file: Source, content: bytes, job: Job, part: Part, error: Readable) -> None:
        bench = self._bench or self._open(None)
        bench.sources.contents[file.key] = content
        bench.sources.remember(job, part)
        draft = bench.draft._replace(files=(*bench.draft.files, file))
        if part.reading and not draft.opened and draft.rules == RuleChoice():
            draft = draft._replace(rules=RuleChoice.from_fields(part.reading.rules))
        bench.change(draft)
        bench.turn_to_source(file.key)
        bench.error = bench.error or error

    # Saving.

    async def finish(self) -> WordList | None:
        """The list as the table stands, or None with the reason on show."""
        if (bench := self._bench) is None or self._progress:
            return None
        stored = await self._stored(bench.draft.list_id)
        if bench is not self._bench or bench.progress:
            return None
        if stored and stored != bench.sources.saved:
            bench.start_from(stored)
            bench.error = _MERGED
            return None
        if bench.sources.next_job(bench.draft):  # the reader couldn't run last time
            bench.catch_up()
            return None
        if reason := self._obstacle(bench):
            bench.error = reason
            return None
        draft = bench.draft
        return WordList(draft.list_id, bench.name, bench.alphabet, draft.rules, bench.table.entries)

    async def finish_groups(self) -> list[WordList]:
        """A list for each group, or none with the reason on show."""
        if not ((whole := await self.finish()) and (bench := self._bench)):
            return []
        is_named = bench.draft.name.strip() or isinstance(bench.state.suggested_name, str)
        # Files that came together are named after themselves, and not after the first.
        is_shared = bench.draft.name.strip() or (is_named and not bench.draft.files[1:])
        lists: list[WordList] = []
        for group, entries in bench.groups.items():
            name = name_of_group(group, whole.name if is_shared or not group else "")
            name = unused_name(name, (it.name for it in lists))
            own_id = new_id(self._context.platform.entropy)
            lists.append(replace(whole, id=own_id, name=name, entries=tuple(entries)))
        return lists

    def _obstacle(self, bench: Workbench) -> Readable:
        for part in bench.parts:
            if part.refusal:
                return part.refusal
            if part.reading and part.reading.question:
                return tr("Answer this first: {question}", question=part.reading.question)
        if (place := bench.table.first_broken) is not None:
            bench.turn_to(place)
            self._context.focus(word_field(place))
            reason = bench.table.rows[place].remark
            return tr("Fix or drop row {number} first: {reason}", number=place + 1, reason=reason)
        refuse_if_too_many_entries(bench.table.kept)
        return "" if bench.table.kept else tr("There are no words to save yet.")
