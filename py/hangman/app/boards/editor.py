"""Making and editing a board. Nothing is saved that the preview didn't show."""

import asyncio
from collections.abc import Mapping
from typing import NamedTuple

from hangman.app.boards.draft import Draft, keep_draft, read_draft
from hangman.app.boards.preview import preview
from hangman.app.boards.word_board import MAX_NAME, WordBoard
from hangman.app.markup import View, button, fill, h, marked
from hangman.app.ports import Action, Event
from hangman.app.session import Session
from hangman.engine.alphabet import ALPHABETS, Alphabet
from hangman.engine.errors import InputError
from hangman.importer.export import write_text
from hangman.importer.reader import Reading, is_spreadsheet, read_list, refuse_if_oversized

# A longer list waits for a pause in the typing, and for the page to say that it is reading.
_READ_AT_ONCE = 5000
_PAUSE_SECONDS = 0.3


class _Choices(NamedTuple):
    """What the owner has said about the list. The reader works out whatever is None."""

    word_column: int | None = None
    clue_column: int | None = None
    has_header: bool | None = None
    sheet: str | None = None


class Editor:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.board_id: str | None = None
        self._source: bytes | str = ""
        self._file_name = ""
        self._alphabet: Alphabet | None = None
        self._choices = _Choices()
        self._reading: Reading | None = None
        self._preview = fill()
        self._error = ""
        self._reads = 0
        self._is_reading = False

    def actions(self) -> Mapping[str, Action]:
        return {
            "boards:typed": self._typed,
            "boards:form": self._keep_draft,
            "boards:file": self._file,
            "boards:alphabet": self._choose_alphabet,
            "boards:column": self._choose_columns,
            "boards:top-row": self._choose_top_row,
            "boards:sheet": self._choose_sheet,
            "boards:as-text": self._as_text,
            "boards:cancel": lambda _: self.close(),
        }

    async def open(self, board: WordBoard) -> None:
        self.close()
        alphabet = board.alphabet.code if board.entries else ""
        text = write_text(board.entries, board.alphabet) if board.entries else ""
        rules = str(board.lives or ""), board.draw_gallows, board.sudden_death
        await self._fill_in(Draft(board.id, board.name, alphabet, text, *rules))

    async def restore_draft(self) -> None:
        if self.board_id is None and (draft := read_draft(self._session)):
            await self._fill_in(draft)

    async def _fill_in(self, draft: Draft) -> None:
        self.board_id, self._source = draft.board_id, draft.text
        self._alphabet = ALPHABETS.get(draft.alphabet)
        fields: dict[str, str | bool] = {
            "board-name": draft.name,
            "board-text": draft.text,
            "board-lives": draft.lives,
            "board-gallows": draft.draw_gallows,
            "board-sudden-death": draft.sudden_death,
        }
        for field, value in fields.items():
            self._session.platform.set_field(field, value)
        self._session.focus("board-name")
        await self._read()

    def _keep_draft(self, event: Event) -> None:
        if self.board_id is None or isinstance(self._source, bytes):
            return
        name, alphabet, lives = (event.fields.get(key, "") for key in ("name", "alphabet", "lives"))
        rules = lives, "gallows" in event.fields, "calls" in event.fields
        keep_draft(self._session, Draft(self.board_id, name, alphabet, self._source, *rules))

    def close(self) -> None:
        keep_draft(self._session, None)
        self.board_id, self._reading, self._preview = None, None, fill()
        self._source, self._file_name, self._error, self._choices = "", "", "", _Choices()
        self._is_reading = False
        self._reads += 1

    async def _typed(self, event: Event) -> None:
        self._source = event.value
        self._keep_draft(event)
        if not event.value.strip():
            self._choices = _Choices()
        await self._read()

    async def _file(self, event: Event) -> None:
        if (file := event.file) is None:
            return
        refuse_if_oversized(file.size)
        content = await file.read()
        if is_spreadsheet(content):
            await self._session.platform.install("spreadsheets")
        if self.board_id is None:
            await self.open(WordBoard(self._session.new_id()))
        self._source, self._file_name, self._choices = content, file.name, _Choices()
        await self._read()

    async def _choose_alphabet(self, event: Event) -> None:
        self._alphabet = ALPHABETS.get(event.value)
        await self._read()

    async def _choose_columns(self, event: Event) -> None:
        word, clue = int(event.fields["word-column"]), int(event.fields["clue-column"])
        if self._reading and word == clue:
            was_word, was_clue = self._reading.word_column, self._reading.clue_column
            word, clue = (word, was_word) if word != was_word else (was_clue, clue)
        self._choices = self._choices._replace(
            word_column=word or None, clue_column=None if clue == word else clue
        )
        await self._read()

    async def _choose_top_row(self, event: Event) -> None:
        has_header = {"header": True, "entry": False}.get(event.value)
        self._choices = self._choices._replace(has_header=has_header)
        await self._read()

    async def _choose_sheet(self, event: Event) -> None:
        self._choices = _Choices(sheet=event.value)
        await self._read()

    async def _as_text(self, _: Event) -> None:
        """Leave the file behind: go on with its entries, or with none, in the text box."""
        reading = self._reading
        self._source = (
            write_text(reading.entries, reading.alphabet) if reading and reading.entries else ""
        )
        self._file_name, self._choices = "", _Choices()
        self._session.platform.set_field("board-text", self._source)
        self._session.focus("board-text")
        await self._read()

    async def _read(self) -> None:
        self._reads += 1
        read, self._reading, self._error = self._reads, None, ""
        if len(self._source) > _READ_AT_ONCE:
            self._is_reading = True
            self._session.render()
            await asyncio.sleep(_PAUSE_SECONDS)
        if read == self._reads:
            self._read_now()

    def _read_now(self) -> None:
        self._preview, self._is_reading = fill(), False
        if self._file_name or self._source.strip():
            try:
                self._reading = read_list(self._source, self._alphabet, *self._choices)
                self._preview = preview(self._reading)
            except InputError as error:
                self._error, self._choices = str(error), _Choices()

    @property
    def _suggested_name(self) -> str:
        title = self._reading.title if self._reading else ""
        return (title or self._file_name.rpartition(".")[0] or "My words")[:MAX_NAME]

    def finish(self, fields: Mapping[str, str]) -> WordBoard | None:
        """The board as the form stands, or None with the reason on show."""
        reading = self._reading
        if self.board_id is None or reading is None or not reading.entries or reading.question:
            asked = reading and reading.question and f"Answer this first: {reading.question}"
            self._error = self._error or asked or "There are no words to save yet."
            return None
        return WordBoard(
            self.board_id,
            name=" ".join(fields["name"].split())[:MAX_NAME] or self._suggested_name,
            alphabet=reading.alphabet,
            lives=int(fields["lives"]) if fields.get("lives") else None,
            draw_gallows="gallows" in fields,
            sudden_death="calls" in fields,
            entries=reading.entries,
        )

    def view(self) -> View:
        from_file = [
            h("span", f"From {self._file_name} "),
            button("Edit as text", "boards:as-text", class_="small"),
        ]
        return {
            "board-editor": marked(hidden=self.board_id is None),
            "board-name": marked(placeholder=self._suggested_name),
            "board-typing": marked(hidden=bool(self._file_name)),
            "board-file": fill(*(from_file if self._file_name else ())),
            "board-alphabet": marked(value=self._alphabet.code if self._alphabet else ""),
            "board-preview": self._preview,
            "board-reading": fill("Reading…" * self._is_reading),
            "board-save": marked(disabled=self._is_reading),
            "board-error": fill(self._error),
        }
