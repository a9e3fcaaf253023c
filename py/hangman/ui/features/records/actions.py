"""Records, out of the page and into it."""

from collections.abc import Mapping

from hangman.engine.alphabet import Alphabet
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.model.snapshot import Snapshot
from hangman.proof.record import (
    PRIVATE,
    PoolNote,
    Record,
    read_record,
    refuse_if_oversized,
    write_record,
)
from hangman.proof.record_check import Check
from hangman.proof.report import Report
from hangman.proof.robot_check import boards_seen
from hangman.robot.knowledge import file_name
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.records.view import Findings, findings_view
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event, Upload
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


def record_of(snapshot: Snapshot, robot: PoolNote | None = None) -> Record:
    board, reveal, file = snapshot.board, snapshot.reveal, snapshot.word_file
    pool = None
    if snapshot.own_words:
        pool = PoolNote(PRIVATE, snapshot.pool_hash, tuple(dict.fromkeys(snapshot.own_words)))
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
        snapshot.unproved if snapshot.host == "perfect" else None,
        reveal.verdict.refused if reveal else None,
        robot,
    )


def _read_once(file: Upload) -> Upload:
    """A browser refuses to read a file again once it has changed on disk."""
    kept: list[bytes] = []

    async def read() -> bytes:
        if not kept:
            kept.append(await file.read())
        return kept[0]

    return file._replace(read=read)


class Records(Feature):
    """The findings are always about the latest thing given: a file, or the text in the box."""

    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._findings = Findings()
        self._file: Upload | None = None
        self._checking = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {"download": self._download, "check": self._check, "edit": self._edit}

    def _download(self, _: Event) -> None:
        if (snapshot := self.current.snapshot) and snapshot.reveal:
            name = f"hangman-{snapshot.game_id[:8]}.json"
            robot = self._robots_file(snapshot.board.alphabet) if snapshot.mode.guesser else None
            self.context.platform.save_file(name, write_record(record_of(snapshot, robot)))

    def _robots_file(self, alphabet: Alphabet) -> PoolNote:
        return PoolNote(name := file_name(alphabet), self.context.word_files.current(name).sha256)

    async def _robots_letters(self, record: Record) -> list[str] | None:
        if record.robot != self._robots_file(record.start.alphabet):
            return None
        solver, files = self.context.solver, self.context.word_files
        return [(await solver.robots_move(files, it)).letter for it in boards_seen(record)]

    async def _public_pool(self, record: Record) -> str | None:
        name, files = f"pools/{record.pool and record.pool.name}.txt", self.context.word_files
        return await files.text(files.files[name]) if name in files.files else None

    def _edit(self, _: Event) -> None:
        self._checking.cancel()
        self._findings, self._file = Findings(), None

    def _check(self, event: Event) -> None:
        pasted = event.fields.get("record", "")
        if event.file:
            self._file = _read_once(event.file)
            self.context.platform.set_field("record-text", "")
        elif pasted.strip():
            self._file = None
        self._findings = Findings(self._file.name if self._file else "", is_checking=True)
        self.context.tasks.spawn(self._find(pasted), self._checking)

    async def _read(self, pasted: str) -> Record:
        if self._file:
            refuse_if_oversized(self._file.size)
            return read_record(await self._file.read())
        if not pasted.strip():
            raise InputError(tr("Pick a record or paste its text first."))
        return read_record(pasted.encode(errors="replace"))

    async def _report_on(self, record: Record) -> Report:
        text = await self._public_pool(record)
        check = Check(record, text, await self._robots_letters(record))
        if text and check.question:
            pool = Pool(text, record.start.alphabet)
            while question := check.question:
                check.hear(await self.context.solver.decision(pool, *question))
        return check.report

    async def _find(self, pasted: str) -> None:
        found = Findings(self._findings.file_name)
        try:
            record = await self._read(pasted)
            self._findings = found._replace(record=record, report=await self._report_on(record))
        except InputError as error:
            self._findings = found._replace(error=error.text)
        except Exception:
            self._findings = found  # or the page would say that it is still checking
            raise

    def view(self, scene: Scene) -> View:
        return findings_view(self._findings) if scene.screen == "verify" else {}


create = Records
