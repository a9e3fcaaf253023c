"""The rules of a live lesson: who is on which word, and what they may be told."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from hangman.engine.board import Board
from hangman.engine.chance import Entropy
from hangman.engine.encoding import board_from_json, board_to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, checked, listed, one_of, optional, required
from hangman.engine.hosts import ClassicHost, play
from hangman.engine.spelling import Entry
from hangman.proof.commitment import Opening, draw_nonce
from hangman.room.lesson_news import (
    ENDED,
    LOBBY,
    PHASES,
    PLAYING,
    LessonNews,
    PupilNews,
    Summary,
    wire_number,
)
from hangman.room.messages import Move, Revealed, RoundNews
from hangman.text import tr


class Plan(NamedTuple):
    """A lesson as a room needs it. `entries` and `starts` are in the list's order.

    `order` gives the words' numbers for a seed. `log_of` writes down a board and any help.
    """

    title: str
    terms: Json
    entries: tuple[Entry, ...]
    starts: tuple[Board, ...]
    order: Callable[[str], list[int]]
    log_of: Callable[[Board, bool], str]


@dataclass
class Work:
    """One pupil's. `board` is that of the word at `place`, which is revealed once `is_closed`.

    A log, once written, never changes. `missed` holds the numbers of the words not won.
    """

    id: str
    name: str
    logs: list[str]
    missed: list[int] = field(default_factory=list)
    place: int = 0
    board: Board | None = None
    is_helped: bool = False
    is_closed: bool = False
    order: list[int] = field(default_factory=list)
    summary: Summary | None = None

    @property
    def is_done(self) -> bool:
        return self.is_closed and self.place == len(self.logs)

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "logs": list(self.logs),
            "missed": list(self.missed),
            "place": self.place,
            "board": self.board and board_to_json(self.board),
            "is_helped": self.is_helped,
            "is_closed": self.is_closed,
        }

    @classmethod
    def from_json(cls, data: Json, size: int) -> "Work":
        board = optional(data, "board", dict)
        work = cls(
            required(data, "id", str),
            required(data, "name", str),
            listed(data, "logs", str, size),
            listed(data, "missed", int, size),
            wire_number(data, "place"),
            board_from_json(board) if board else None,
            required(data, "is_helped", bool),
            required(data, "is_closed", bool),
        )
        _check(len(work.logs) == size >= work.place and set(work.missed) <= set(range(size)))
        return work


def _check(fits: bool) -> None:
    if not fits:
        raise InputError(tr("It has the wrong number of words."))


class Course:
    """`place`, `is_closed` and the timer are the whole class's, when it goes together.

    `hear` does only what a pupil's page can make it do again, so it need not be saved at once.
    """

    def __init__(self, plan: Plan, entropy: Entropy) -> None:
        self.plan, self.size, self._entropy = plan, len(plan.entries), entropy
        self.phase, self.is_together, self.seconds = LOBBY, True, 0
        self.place, self.is_closed, self.still_playing = 0, False, 0
        self.works: dict[str, Work] = {}
        self._time_left = 0.0
        self._seal(entropy(8).hex(), [draw_nonce(entropy) for _ in plan.entries])

    def _seal(self, seed: str, nonces: list[str]) -> None:
        self._seed, self._class_order = seed, self.plan.order(seed)
        self._openings = [
            Opening(nonce, entry.word, start.alphabet, entry.spelling)
            for nonce, entry, start in zip(nonces, self.plan.entries, self.plan.starts, strict=True)
        ]

    def _deal(self, token: str, work: Work, place: int) -> None:
        work.order = work.order or self._order_for(token)
        work.place, work.board = place, self.plan.starts[work.order[place - 1]]
        work.is_helped, work.is_closed = False, self.is_closed

    def _order_for(self, token: str) -> list[int]:
        return self._class_order if self.is_together else self.plan.order(self._seed + token)

    def _record(self, work: Work) -> None:
        if work.board and not work.logs[number := work.order[work.place - 1]]:
            work.logs[number] = self.plan.log_of(work.board, work.is_helped)
            if work.board.outcome != "won":
                work.missed.append(number)

    def _close(self, work: Work, *, had_the_chance: bool = False) -> None:
        if work.board and not work.is_closed and (work.board.clues or had_the_chance):
            self._record(work)
        work.is_closed = True

    # From a pupil.

    def hear(self, token: str, name: str, news: PupilNews, move: Move | None) -> None:
        if token not in self.works:
            self.works[token] = Work(self._entropy(8).hex(), name, [""] * self.size)
        work = self.works[token]
        if self.phase != PLAYING:
            return
        place = self.place if self.is_together else max(1, min(news.wants, self.size))
        if place > work.place:
            self._close(work)
            self._deal(token, work, place)
        if (board := work.board) is None or work.is_closed or board.is_over:
            return
        work.is_helped |= news.helped == work.place
        if move and (move.number, move.turn) == (work.place, len(board.clues)):
            word = self.plan.entries[work.order[work.place - 1]].word
            work.board = play(board, ClassicHost(word), move.guess)

    # From the teacher and the clock. `present` are the pupils who are waited for.

    def next_word(self) -> None:
        if self.phase == LOBBY or (self.phase == PLAYING and self.is_closed):
            if self.place == self.size:
                self.end()
                return
            self.phase, self.place, self.is_closed = PLAYING, self.place + 1, False
            self._time_left = self.seconds
            for token, work in self.works.items():
                self._deal(token, work, self.place)

    def close_word(self, watching: Collection[str]) -> None:
        """For those who weren't `watching` and made no guess, it counts as not played."""
        if self.phase == PLAYING and self.is_together:
            self.is_closed, self.still_playing = True, 0
            for token, work in self.works.items():
                self._close(work, had_the_chance=token in watching)

    def end(self) -> None:
        self.phase = ENDED
        for work in self.works.values():
            self._close(work)

    def settle(self, present: list[str], watching: Collection[str], seconds: float) -> None:
        """Write down finished words, and close whatever nobody is still playing."""
        if self.phase != PLAYING or self.is_closed:
            return
        for work in self.works.values():
            if work.board and work.board.is_over:
                self._record(work)
                work.is_closed |= not self.is_together
        awaited = [self.works[token] for token in present]
        if not self.is_together:
            is_anyone_done = any(work.is_done for work in self.works.values())
            if is_anyone_done and all(work.is_done for work in awaited):
                self.end()
            return
        self._time_left = max(0.0, self._time_left - seconds)
        self.still_playing = sum(not (work.board and work.board.is_over) for work in awaited)
        if (awaited and not self.still_playing) or self.seconds_left == 0:
            self.close_word(watching)

    # What may be told.

    @property
    def seconds_left(self) -> int | None:
        is_running = self.phase == PLAYING and self.is_together and not self.is_closed
        return math.ceil(self._time_left) if self.seconds and is_running else None

    @property
    def class_word(self) -> int:
        """The number of the word that the whole class is on."""
        return self._class_order[self.place - 1]

    def revealed(self, work: Work, place: int) -> Revealed | None:
        """The only way for a nonce to leave."""
        if not 0 < place < work.place + work.is_closed or work.board is None:
            return None
        return Revealed.of(place, self._openings[work.order[place - 1]])

    def round_for(self, work: Work) -> RoundNews | None:
        if work.board is None:
            return None
        number = work.order[work.place - 1]
        return RoundNews(
            work.place,
            self.plan.starts[number],
            work.board.clues,
            self._openings[number].commitment,
            self.plan.title,
            self.plan.entries[number].description,
            self.still_playing,
            self.revealed(work, work.place),
        )

    def lesson_for(self, work: Work) -> LessonNews:
        plan = self.plan
        if not work.summary and (self.phase == ENDED or (work.is_done and not self.is_together)):
            missed = [plan.entries[number] for number in work.missed]
            work.summary = Summary.of(sum(map(bool, work.logs)), missed)
        return LessonNews(
            plan.title,
            plan.terms,
            self.size,
            work.name,
            self.phase,
            self.is_together,
            self.seconds_left,
            work.summary,
        )

    def to_json(self) -> Json:
        return {
            "seed": self._seed,
            "nonces": [opening.nonce for opening in self._openings],
            "phase": self.phase,
            "is_together": self.is_together,
            "seconds": self.seconds,
            "seconds_left": math.ceil(self._time_left),
            "place": self.place,
            "is_closed": self.is_closed,
            "pupils": {token: work.to_json() for token, work in self.works.items()},
        }

    def restore(self, data: Json) -> None:
        nonces, self.place = listed(data, "nonces", str, self.size), wire_number(data, "place")
        _check(len(nonces) == self.size >= self.place)
        self._seal(required(data, "seed", str), nonces)
        self.phase, self.seconds = one_of(data, "phase", PHASES), wire_number(data, "seconds")
        self._time_left = wire_number(data, "seconds_left")
        self.is_together = required(data, "is_together", bool)
        self.is_closed = required(data, "is_closed", bool)
        self.works = {
            token: Work.from_json(checked(saved, dict, "“pupils”"), self.size)
            for token, saved in required(data, "pupils", dict).items()
        }
        for token, work in self.works.items():
            work.order = self._order_for(token) if work.board else []
