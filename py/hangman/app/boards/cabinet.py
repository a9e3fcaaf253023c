"""The saved boards. They can be large, so they live in the vault and not with other storage."""

from contextlib import suppress
from dataclasses import replace

from hangman.app.boards.word_board import WordBoard
from hangman.app.ports import StorageError
from hangman.app.session import Session
from hangman.app.store import FROM_LATER, VERSION, current_document
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact

NOT_KEPT = (
    "This browser's storage is full or blocked, so the board will be gone when the page closes. "
    "Export or share it to keep it."
)
NOT_READ = "This browser's storage can't be read, so saved boards are missing from the backup."
DAMAGED = "A saved board is damaged and can't be shown. It has been left as it is."


class Cabinet:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._vault = session.platform.vault
        self._stored: dict[str, tuple[str, WordBoard | None]] = {}
        self._unsaved: dict[str, WordBoard] = {}

    @property
    def boards(self) -> dict[str, WordBoard]:
        found = {key: board for key, (_, board) in self._stored.items() if board} | self._unsaved
        return dict(sorted(found.items(), key=lambda item: item[1].name.casefold()))

    def _parse(self, board_id: str, text: str) -> WordBoard | None:
        try:
            if data := current_document(text):
                return WordBoard.from_json(board_id, data)
            self._session.notify(FROM_LATER)
        except InputError:
            self._session.notify(DAMAGED)
        return None

    async def refresh(self) -> bool:
        """Catch up with storage, which another tab may have changed. False if it can't be read."""
        with suppress(StorageError):
            texts, known = await self._vault.everything(), self._stored
            self._stored = {
                key: known[key]
                if known.get(key, ("",))[0] == text
                else (text, self._parse(key, text))
                for key, text in texts.items()
            }
            return True
        return False

    async def find(self, board_id: str) -> WordBoard:
        await self.refresh()
        if board_id not in self.boards:
            raise InputError("That board has been deleted.")
        return self.boards[board_id]

    async def save(self, board: WordBoard) -> bool:
        """False if it will last only as long as the page."""
        text = compact({"version": VERSION} | board.to_json())
        try:
            await self._vault.set(board.id, text)
        except StorageError:
            self._unsaved[board.id] = board
            self._session.notify(NOT_KEPT)
            return False
        self._unsaved.pop(board.id, None)
        self._stored[board.id] = text, board
        return True

    async def delete(self, board_id: str) -> None:
        self._unsaved.pop(board_id, None)
        self._stored.pop(board_id, None)
        with suppress(StorageError):
            await self._vault.remove(board_id)

    async def adopt(self, board: WordBoard) -> WordBoard:
        """Keep a board from outside. It never overwrites one, and a second copy is not made."""
        await self.refresh()
        twin = next((own for own in self.boards.values() if own == board), None)
        if twin is None:
            twin = replace(board, id=self._session.new_id())
            await self.save(twin)
        return twin

    async def export(self) -> list[Json]:
        if not await self.refresh():
            self._session.notify(NOT_READ)
        return [board.to_json() for board in self.boards.values()]

    async def restore(self, saved: list[Json]) -> None:
        """Add a backup's boards. If any is unreadable, none is added."""
        for board in [WordBoard.from_json("", data).checked() for data in saved]:
            await self.adopt(board)
