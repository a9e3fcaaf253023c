"""Downloading a game's record, and checking one that is dropped or pasted."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from hangman.app.markup import Node, View, fill, h
from hangman.app.ports import Action, Event
from hangman.app.session import Session
from hangman.app.table import Table
from hangman.app.view import wording
from hangman.app.view.proof import fact, verdict_line
from hangman.engine.errors import InputError
from hangman.proof.audit import Verdict
from hangman.proof.record import (
    PRIVATE,
    PoolNote,
    Record,
    check_record,
    read_record,
    refuse_if_oversized,
    write_record,
)

if TYPE_CHECKING:
    from hangman.app.shell import App


def record_of(table: Table) -> Record:
    board, reveal, file = table.board, table.reveal, table.word_file
    pool = None
    if table.own_words:
        pool = PoolNote(PRIVATE, table.pool_hash, table.own_words)
    elif file and "/pools/" in file.path:
        pool = PoolNote(file.name.removesuffix(".txt"), table.pool_hash)
    return Record(
        table.host,
        board.before(0),
        board.clues,
        board.outcome,
        (reveal.word or None) if reveal else None,
        reveal.opening.nonce if reveal and reveal.opening else None,
        table.commitment,
        pool,
        reveal.cut if reveal else None,
    )


def _findings(record: Record, verdict: Verdict) -> Node:
    turns = (
        h("li", wording.result(clue), class_="at-fault" if turn == verdict.turn else None)
        for turn, clue in enumerate(record.clues, start=1)
    )
    hashes = record.hashes if verdict.status == "verified" else {}
    return fill(
        verdict_line(verdict),
        h("p", "Compare these with what you saw before the first guess.") if hashes else None,
        *(fact(name.capitalize(), digest) for name, digest in hashes.items()),
        h("ol", *turns, class_="turns") if record.clues else None,
    )


class Records:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._result = fill()

    def actions(self) -> Mapping[str, Action]:
        return {"records:download": self._download, "records:check": self._check}

    def _download(self, _: Event) -> None:
        if (table := self._session.table()) and table.reveal:
            name = f"hangman-{table.game_id[:8]}.json"
            self._session.platform.save_file(name, write_record(record_of(table)))

    async def _public_pool(self, record: Record) -> str | None:
        name = f"pools/{record.pool.name}.txt" if record.pool else ""
        library = self._session.library
        return await library.text(name) if name in library.files else None

    async def _check(self, event: Event) -> None:
        try:
            if event.file:
                refuse_if_oversized(event.file.size)
            pasted = event.fields.get("record", "").encode(errors="replace")
            record = read_record(await event.file.read() if event.file else pasted)
            self._result = _findings(record, check_record(record, await self._public_pool(record)))
        except InputError as error:
            self._result = fill(h("p", str(error), class_="error"))

    def view(self) -> View:
        return {"findings": self._result} if self._session.screen == "verify" else {}


def create(app: "App") -> Records:
    return Records(app.session)
