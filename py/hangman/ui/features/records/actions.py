"""Records, out of the page and into it."""

from collections.abc import Mapping

from hangman.engine.errors import InputError
from hangman.model.snapshot import Snapshot
from hangman.proof.record import (
    PRIVATE,
    PoolNote,
    Record,
    check_record,
    read_record,
    refuse_if_oversized,
    write_record,
)
from hangman.ui.feature import Action, Feature
from hangman.ui.features.records.view import Findings, findings_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


def record_of(snapshot: Snapshot) -> Record:
    board, reveal, file = snapshot.board, snapshot.reveal, snapshot.word_file
    pool = None
    if snapshot.own_words:
        pool = PoolNote(PRIVATE, snapshot.pool_hash, snapshot.own_words)
    elif file and "/pools/" in file.path:
        pool = PoolNote(file.stem, snapshot.pool_hash)
    return Record(
        snapshot.host,
        board.before(0),
        board.clues,
        board.outcome,
        (reveal.word or None) if reveal else None,
        reveal.opening.nonce if reveal and reveal.opening else None,
        snapshot.commitment,
        pool,
        reveal.cut if reveal else None,
        reveal.spelling if reveal else "",
    )


class Records(Feature):
    _findings = Findings()

    def actions(self) -> Mapping[str, Action]:
        return {"download": self._download, "check": self._check}

    def _download(self, _: Event) -> None:
        if (snapshot := self.navigation.snapshot) and snapshot.reveal:
            name = f"hangman-{snapshot.game_id[:8]}.json"
            self.context.platform.save_file(name, write_record(record_of(snapshot)))

    async def _public_pool(self, record: Record) -> str | None:
        name, files = f"pools/{record.pool and record.pool.name}.txt", self.context.word_files
        return await files.text(files.files[name]) if name in files.files else None

    async def _check(self, event: Event) -> None:
        try:
            if event.file:
                refuse_if_oversized(event.file.size)
            pasted = event.fields.get("record", "").encode(errors="replace")
            record = read_record(await event.file.read() if event.file else pasted)
            self._findings = Findings(record, check_record(record, await self._public_pool(record)))
        except InputError as error:
            self._findings = Findings(error=error.text)

    def view(self, scene: Scene) -> View:
        return findings_view(self._findings) if scene.screen == "verify" else {}


create = Records
