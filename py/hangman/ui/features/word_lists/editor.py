"""Making and editing a word list. Nothing is saved that the preview didn't show."""

import asyncio
from collections.abc import Mapping

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.errors import InputError
from hangman.importer.export import write_text
from hangman.importer.reader import is_spreadsheet, read_list, refuse_if_oversized
from hangman.model.game import new_id
from hangman.model.rule_choice import RuleChoice
from hangman.model.word_list import MAX_NAME, WordList
from hangman.storage.draft import DRAFT, Draft, read_draft, write_draft
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.feature import Action
from hangman.ui.features.word_lists.editor_view import EditorState, Layout
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest

# A longer list waits for a pause in the typing, and for the page to say that it is reading.
_READ_AT_ONCE = 5000
_PAUSE_SECONDS = 0.3
# A longer text was pasted or loaded, not typed, and would crowd out the rest of the tab's storage.
_LONGEST_DRAFT = 200_000


class Editor:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.state: EditorState | None = None
        self._opened_as: Draft | None = None
        self._reading = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {
            "new": lambda _: self._open_new(),
            "form": self._form_changed,
            "file": self._file,
            "column": self._choose_columns,
            "top-row": self._choose_top_row,
            "sheet": lambda event: self._read(Layout(sheet=event.value)),
            "as-text": self._as_text,
            "cancel": self._cancel,
        }

    def _open_new(self) -> None:
        self.open(WordList(new_id(self._context.platform.entropy)))

    def open(self, word_list: WordList) -> None:
        draft = Draft(word_list.id, word_list.name, rules=word_list.rules)
        if word_list.entries:
            text = write_text(word_list.entries, word_list.alphabet)
            draft = draft._replace(alphabet=word_list.alphabet.code, text=text)
        self._opened_as = draft
        self._fill_in(draft)

    def restore_draft(self) -> None:
        if self.state is None:
            self.follow_draft()

    def follow_draft(self) -> None:
        if draft := read_draft(self._context.tab):
            self._opened_as = None
            self._fill_in(draft)

    def _fill_in(self, draft: Draft) -> None:
        self.state = EditorState(draft)
        self._context.platform.set_field("board-name", draft.name)
        self._context.platform.set_field("board-text", draft.text)
        self._context.focus("board-name")
        self._read(Layout())

    def close(self) -> None:
        self._reading.cancel()
        self._context.tab.put(DRAFT, None)
        self._context.focus("screen-boards")
        self.state = None

    async def _cancel(self, _: Event) -> None:
        if (state := self.state) and state.draft != self._opened_as and state.draft.text.strip():
            write_draft(self._context.tab, state.draft, self._context.platform.entropy)
            done, name = tr("Closed without saving."), self._name(state)
            await change(self._context, "draft", name, {f"tab/{DRAFT}": None}, done, self.close)
        else:
            self.close()

    def _keep(self, state: EditorState) -> None:
        self.state, context = state, self._context
        if len(state.draft.text) > _LONGEST_DRAFT:
            context.tab.put(DRAFT, None)
        else:
            write_draft(context.tab, state.draft, context.platform.entropy)

    def _form_changed(self, event: Event) -> None:
        if (state := self.state) is None:
            return
        old, rules = state.draft, RuleChoice.from_fields(event.fields)
        name, alphabet, text = (event.fields[key] for key in ("name", "alphabet", "text"))
        self._keep(state._replace(draft=Draft(old.list_id, name, alphabet, text, rules)))
        if (alphabet, text) != (old.alphabet, old.text):
            self._read(state.layout if text.strip() or state.file_name else Layout())

    async def _file(self, event: Event) -> None:
        if (file := event.file) is None:
            return
        refuse_if_oversized(file.size)
        content = await file.read()
        if is_spreadsheet(content):
            await self._context.platform.install("spreadsheets")
        if self.state is None:
            self._open_new()
        assert self.state
        self.state = self.state._replace(file_name=file.name, file_content=content)
        self._read(Layout())

    def _choose_columns(self, event: Event) -> None:
        if not (self.state and (reading := self.state.reading)):
            return
        word, other = int(event.fields["word-column"]), int(event.fields["clue-column"])
        if word == other:
            was_word, was_other = reading.word_column, reading.description_column
            word, other = (word, was_word) if word != was_word else (was_other, other)
        chosen = None if other == word else other
        self._read(self.state.layout._replace(word_column=word or None, description_column=chosen))

    def _choose_top_row(self, event: Event) -> None:
        if self.state:
            has_header = {"header": True, "entry": False}.get(event.value)
            self._read(self.state.layout._replace(has_header=has_header))

    def _as_text(self, _: Event) -> None:
        """Leave the file behind: go on with its entries or, if it has none, with what was typed."""
        if (state := self.state) is None:
            return
        draft, reading = state.draft, state.reading
        if reading and reading.entries:
            draft = draft._replace(text=write_text(reading.entries, reading.alphabet))
        self._keep(EditorState(draft))
        self._context.platform.set_field("board-text", draft.text)
        self._context.focus("board-text")
        self._read(Layout())

    def _read(self, layout: Layout) -> None:
        async def after_a_pause() -> None:
            await asyncio.sleep(_PAUSE_SECONDS)
            self._read_now()

        if self.state is None:
            return
        self.state = self.state._replace(layout=layout, error="", is_reading=True)
        if len(self.state.source) > _READ_AT_ONCE:
            self._context.tasks.spawn(after_a_pause(), self._reading)
        else:
            self._reading.cancel()
            self._read_now()

    def _read_now(self) -> None:
        assert self.state
        self.state = state = self.state._replace(reading=None, is_reading=False)
        if state.file_name or state.source.strip():
            try:
                reading = read_list(
                    state.source, ALPHABETS.get(state.draft.alphabet), *state.layout
                )
                self.state = state._replace(reading=reading)
            except InputError as error:
                self.state = state._replace(error=error.text, layout=Layout())

    def _name(self, state: EditorState) -> str:
        suggested = self._context.platform.language.say(state.suggested_name)
        return (" ".join(state.draft.name.split()) or suggested)[:MAX_NAME]

    def finish(self) -> WordList | None:
        """The list as the form stands, or None with the reason on show."""
        if (state := self.state) is None or state.is_reading:
            return None
        reading = state.reading
        if reading and reading.entries and not reading.question:
            list_id, rules = state.draft.list_id, state.draft.rules
            return WordList(list_id, self._name(state), reading.alphabet, rules, reading.entries)
        reason = tr("There are no words to save yet.")
        if reading and reading.question:
            reason = tr("Answer this first: {question}", question=reading.question)
        self.state = state._replace(error=state.error or reason)
        return None
