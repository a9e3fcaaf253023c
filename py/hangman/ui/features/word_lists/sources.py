"""Reading whatever a draft draws on: the saved list, its files, and the text in the box."""

import asyncio
import pickle
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS, Alphabet
from hangman.importer.languages import suggest_alphabet
from hangman.importer.opening import bundles_for
from hangman.importer.worker import PIECE, Outline, Request, read
from hangman.model.draft import Draft, Source
from hangman.runs.word_list import WordList
from hangman.text import Text, tr
from hangman.ui.features.word_lists.rows import BOX, SAVED, Part, saved_line
from hangman.ui.ports import Platform

# A longer text goes to the worker, once there is a pause in the typing.
_READ_AT_ONCE = 5000
_PAUSE_SECONDS = 0.3
_WORDS_SAMPLED = 500
READING = tr("Reading…")


class Progress(NamedTuple):
    """`percent` is None for a stage whose length can't be known."""

    stage: Text
    percent: int | None = None


class Job(NamedTuple):
    source: str
    request: Request


class Sources:
    """It remembers what each source gave, and reads one again only if its request changes."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self.saved: WordList | None = None
        self.contents: dict[str, bytes] = {}
        self._done: dict[str, tuple[Request, Part]] = {}

    def start_from(self, saved: WordList | None) -> None:
        self.saved = saved
        self._done.pop(SAVED, None)

    def _keys(self, draft: Draft) -> list[str]:
        keys = [SAVED] * bool(self.saved) + [it.key for it in draft.files]
        return keys + [BOX] * bool(draft.text.strip())

    def parts(self, draft: Draft) -> list[Part]:
        """As last read, so the table stays up while a source is read again."""
        return [self._done[key][1] for key in self._keys(draft) if key in self._done]

    def alphabet(self, draft: Draft) -> Alphabet:
        """The chosen one, or else the one that the first source suggests."""
        if draft.alphabet in ALPHABETS:
            return ALPHABETS[draft.alphabet]
        if (parts := self.parts(draft)) and (reading := parts[0].reading):
            return reading.alphabet
        words = [it.word for it in self.saved.entries[:_WORDS_SAMPLED]] if self.saved else []
        return suggest_alphabet(words + [it.word for it in draft.edits.values() if it.word])

    def _jobs(self, draft: Draft) -> Iterator[Job]:
        files = {it.key: it for it in draft.files}
        for place, key in enumerate(self._keys(draft)):
            leads = place == 0 and key != SAVED and draft.alphabet not in ALPHABETS
            alphabet = None if leads else self.alphabet(draft)
            if key == SAVED:
                yield Job(key, Request("", alphabet))
            elif key == BOX:
                yield Job(key, Request(draft.text, alphabet, *draft.layout))
            else:
                yield file_job(files[key], self.contents[key], alphabet)

    def next_job(self, draft: Draft) -> Job | None:
        for job in self._jobs(draft):
            if job.source not in self._done or self._done[job.source][0] != job.request:
                return job
        return None

    def same_lines_as(self, job: Job) -> Part | None:
        """What the job's text gave when it was last read, if that is what was last read."""
        request, part = self._done.get(job.source, (None, None))
        is_same = request and (request.content, request.sheet) == (
            job.request.content,
            job.request.sheet,
        )
        return part if is_same and job.source != SAVED else None

    def remember(self, job: Job, part: Part) -> None:
        self._done[job.source] = job.request, part

    def _add_saved(self, part: Part, job: Job, start: int) -> None:
        assert self.saved
        alphabet = None if job.request.alphabet == self.saved.alphabet else job.request.alphabet
        part.extend(saved_line(it, alphabet) for it in self.saved.entries[start : start + PIECE])

    def read_at_once(self, job: Job) -> Part | None:
        """None if it would hold the page up."""
        if job.source == BOX and len(job.request.content) <= _READ_AT_ONCE:
            outline, lines = read(job.request)
            (part := Part(BOX, outline)).extend(lines)
            return part
        if job.source == SAVED and self.saved and len(self.saved.entries) <= PIECE:
            self._add_saved(part := Part(SAVED, Outline()), job, 0)
            return part
        return None

    async def read_slowly(self, job: Job, report: Callable[[Progress], None]) -> Part:
        """An InputError means that the reader couldn't run. A refusal is in the Part."""

        async def breathe(done: int, total: int) -> None:
            report(Progress(READING, 10 * (10 * done // total)))
            await asyncio.sleep(0)

        if job.source == SAVED and self.saved:
            part, size = Part(SAVED, Outline()), len(self.saved.entries)
            for start in range(0, size, PIECE):
                await breathe(start, size)
                self._add_saved(part, job, start)
            return part
        if job.source == BOX:
            await asyncio.sleep(_PAUSE_SECONDS)
        report(Progress(tr("Getting the reader ready…")))
        content = job.request.content
        first, *pieces = await self._platform.read_list(
            pickle.dumps(job.request),
            bundles_for(content) if isinstance(content, bytes) else (),
            lambda: report(Progress(READING)),
        )
        part = Part(job.source, pickle.loads(first))
        for number, piece in enumerate(pieces):
            part.extend(pickle.loads(piece))
            await breathe(number + 1, len(pieces))
        return part


def file_job(file: Source, content: bytes, alphabet: Alphabet | None) -> Job:
    given = content if file.name else content.decode(errors="replace")
    return Job(file.key, Request(given, alphabet, *file.layout))
