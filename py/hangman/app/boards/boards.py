"""The Boards screen: keeping boards, playing them and sharing them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from hangman.app.boards import links
from hangman.app.boards.cabinet import Cabinet
from hangman.app.boards.editor import Editor
from hangman.app.boards.rounds import Rounds
from hangman.app.boards.view import board_list, link_box, summary
from hangman.app.boards.word_board import MAX_NAME, WordBoard
from hangman.app.dealing import commit_to
from hangman.app.game import Game
from hangman.app.markup import View, fill, marked
from hangman.app.ports import Action, Event
from hangman.app.routes import parameters
from hangman.app.table import BACK_TO_THE_ROOM, Offer
from hangman.engine.secret import Entry
from hangman.importer.export import write_csv_files

if TYPE_CHECKING:
    from hangman.app.online.rooms import Rooms
    from hangman.app.shell import App

BOARDS = "boards"
_UNDO = Offer("Undo", "boards:undo")


class Boards:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._session = app.session
        self.cabinet = Cabinet(app.session)
        self._editor = Editor(app.session)
        self._links: dict[str, str] = {}
        self._finished: Rounds | None = None
        self._summary = fill(hidden=True)
        # Boards as they were before each edit or deletion, the latest last.
        self._undoable: list[WordBoard] = []

    def actions(self) -> Mapping[str, Action]:
        return {
            **self._editor.actions(),
            "boards:show": self._show,
            "boards:new": lambda _: self._editor.open(WordBoard(self._session.new_id())),
            "boards:edit": self._edit,
            "boards:save": self._save,
            "boards:copy": self._copy,
            "boards:delete": self._delete,
            "boards:undo": self._undo,
            "boards:export": self._export,
            "boards:share": self._share,
            "boards:challenge": self._make_challenge,
            "boards:open-link": self._open_link,
            "boards:play": lambda event: self._play(event.value, "board"),
            "boards:evil": lambda event: self._play(event.value, "evil-board"),
            "boards:next": self._next,
            "boards:carry-on": self._carry_on,
            "boards:again": self._again,
            "boards:host": self._host,
        }

    async def _show(self, _: Event) -> None:
        self._summary, self._links = fill(hidden=True), {}
        await self._editor.restore_draft()
        await self.cabinet.refresh()

    async def _edit(self, event: Event) -> None:
        await self._editor.open(await self.cabinet.find(event.value))

    async def _save(self, event: Event) -> None:
        if board := self._editor.finish(event.fields):
            before, self._links = self.cabinet.boards.get(board.id), {}
            self._undoable = [before] if before else []
            undo = _UNDO if before else None
            if await self.cabinet.save(board):
                self._session.notify(f"Saved “{board.name}”.", undo)
            self._editor.close()
            self._session.focus(f"screen-{BOARDS}")

    async def _copy(self, event: Event) -> None:
        board = await self.cabinet.find(event.value)
        name = f"{board.name[: MAX_NAME - 7]} (copy)"
        await self.cabinet.save(replace(board, id=self._session.new_id(), name=name))

    async def _delete(self, event: Event) -> None:
        board = await self.cabinet.find(event.value)
        await self.cabinet.delete(board.id)
        self._undoable = [old for old in self._undoable if old.id not in self.cabinet.boards]
        self._undoable.append(board)
        self._session.notify(f"Deleted “{board.name}”.", _UNDO)
        self._session.focus("notice-offer")

    async def _undo(self, _: Event) -> None:
        is_back = self._undoable and await self.cabinet.save(self._undoable.pop())
        if is_back and self._undoable:
            self._session.notify(f"You also deleted “{self._undoable[-1].name}”.", _UNDO)
        self._session.focus(f"screen-{BOARDS}")

    async def _export(self, event: Event) -> None:
        board = await self.cabinet.find(event.value)
        name = re.sub(r"\W+", "-", board.name).strip("-") or "board"
        files = write_csv_files(board.entries)
        for number, content in enumerate(files, start=1):
            part = f"-{number}" if files[1:] else ""
            self._session.platform.save_file(f"{name}{part}.csv", content)
        if files[1:]:
            self._session.notify(f"It comes in {len(files)} files, each small enough to import.")

    async def _share(self, event: Event) -> None:
        board = await self.cabinet.find(event.value)
        link = f"{await self._session.shared_address()}#board={links.pack(board)}"
        self._links = {} if board.id in self._links else {board.id: link}

    async def _make_challenge(self, event: Event) -> None:
        game = self._app.friend.read(event)
        if game and game.opening:
            rules, entry = game.board.rules, Entry(game.opening.word, game.category)
            board = WordBoard("", alphabet=game.board.alphabet, entries=(entry,), **vars(rules))
            link = f"{await self._session.shared_address()}#challenge={links.pack(board)}"
            self._app.friend.link = fill(link_box(link))

    async def _open_link(self, _: Event) -> None:
        given = parameters(self._session.platform.address().fragment)
        if "board" in given:
            board = links.unpack(given["board"])
            self._session.notify(f"“{board.name}” is now among your boards.")
            await self._play((await self.cabinet.adopt(board)).id, "board")
            return
        board = links.unpack(given["challenge"])
        word, category = board.entries[0]
        settings = board.settings("friend")
        solo = self._app.solo
        begun = (
            game
            for game in solo.shelf.unfinished
            if game.opening and (game.settings, game.opening.word) == (settings, word)
        )
        await solo.begin(
            next(begun, None)
            or commit_to(self._session, settings, Entry(word), category, board.alphabet)
        )

    async def _play(self, board_id: str, mode: str) -> None:
        rounds, solo = (
            Rounds(self._session, await self.cabinet.find(board_id), mode),
            self._app.solo,
        )
        if self._session.seat not in (None, solo):
            self._session.notify("Leave the online room first.", BACK_TO_THE_ROOM)
            return
        game = solo.in_progress(rounds.settings)
        if game is None and rounds.is_used_up:
            rounds.start_again()
        await solo.begin(game or rounds.deal())
        self._session.focus("stage")

    async def _rounds_of(self, game: Game) -> Rounds:
        return Rounds(
            self._session, await self.cabinet.find(game.settings.pack), game.settings.mode
        )

    async def _carry_on(self, _: Event) -> None:
        """For a page opened between two words of a board."""
        game = self._app.solo.this_tabs_game
        if game and not (await self._rounds_of(game)).is_used_up:
            await self._play(game.settings.pack, game.settings.mode)

    async def _next(self, _: Event) -> None:
        if (game := self._app.solo.game) is None:
            return
        rounds = await self._rounds_of(game)
        if not rounds.is_used_up:
            await self._play(rounds.board.id, rounds.settings.mode)
            return
        await self._app.go(BOARDS)
        self._finished = rounds
        self._summary = summary(rounds.board.name, len(rounds.entries), rounds.missed)
        self._session.focus("board-summary")

    async def _again(self, event: Event) -> None:
        if rounds := self._finished:
            rounds.start_again(only_missed=event.value == "missed")
            await self._play(rounds.board.id, rounds.settings.mode)

    async def _host(self, event: Event) -> None:
        rounds = Rounds(self._session, await self.cabinet.find(event.value), "board")
        rooms: Rooms = await self._app.load("rooms")

        def deal() -> Game:
            if rounds.is_used_up:
                self._session.notify(f"That was all of “{rounds.board.name}”, so it starts again.")
            return rounds.deal()

        await rooms.host(deal)

    def view(self) -> View:
        if self._session.screen != BOARDS:
            return {}
        return self._editor.view() | {
            "board-home": marked(hidden=self._editor.board_id is not None),
            "board-summary": self._summary,
            "board-list": board_list(self.cabinet.boards.values(), self._links),
        }


def create(app: "App") -> Boards:
    return Boards(app)
