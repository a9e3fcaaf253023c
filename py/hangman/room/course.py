"""The policy of a live lesson: who is on which word, and what they may be told."""

import math
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.codec import FLAT, named, via
from hangman.engine.errors import InputError
from hangman.proof.commitment import Opening, draw_nonce
from hangman.room.dictation import Tries
from hangman.room.events import Event
from hangman.room.lesson_news import ENDED, LOBBY, PLAYING, LessonNews, Number, Phase, PupilNews
from hangman.room.messages import OWNER, FromGuest, FromOwner, Revealed, Turn
from hangman.room.places import Places
from hangman.room.seats import CLASS_SIZE, Seat, Seats
from hangman.room.setter import Round, SealedWord
from hangman.room.snapshot import ClassWord, Overview, Player
from hangman.room.timing import HEARTBEAT, LATE, Clock, Contact
from hangman.room.work import Dictated, SavedWork, Work
from hangman.runs.lesson import Lesson
from hangman.runs.run import Run
from hangman.runs.spelling import gapped, letters_used
from hangman.text import tr

# Those who left or were removed keep their work, though not always their seat.
_MOST_WORKS = 5 * CLASS_SIZE


@dataclass
class _Stage:
    """`place`, `is_closed` and the timer are the whole class's, when it goes together."""

    phase: Phase = LOBBY
    is_together: bool = True
    seconds: Number = 0
    time_left: Annotated[float, via(Number, math.ceil, float), named("seconds_left")] = 0
    place: Number = 0
    is_closed: bool = False


class SavedCourse(NamedTuple):
    lesson: Lesson
    seed: str
    nonces: tuple[str, ...]
    stage: Annotated[_Stage, FLAT]
    pupils: dict[str, SavedWork]

    @classmethod
    def new(cls, lesson: Lesson, entropy: Entropy) -> "SavedCourse":
        nonces = tuple(draw_nonce(entropy) for _ in range(lesson.size))
        return cls(lesson, entropy(8).hex(), nonces, _Stage(), {})


def _as_told(lesson: Lesson) -> Lesson:
    if lesson.choices.description != "never":
        return lesson
    entries = tuple(entry._replace(description="") for entry in lesson.words.entries)
    return replace(lesson, words=replace(lesson.words, entries=entries))


class Course:
    def __init__(self, now: Clock, entropy: Entropy, seats: Seats, saved: SavedCourse) -> None:
        self._now, self._entropy, self._seats, self._saved = now, entropy, seats, saved
        self._lesson = lesson = _as_told(saved.lesson)
        self._places, self._letters = Places.of(lesson.choices, lesson.size), letters_used(lesson)
        self._stage, self._class_order = saved.stage, self._order(saved.seed)
        self._still_playing, self._timed_at = 0, now()
        is_whole = len(saved.nonces) == lesson.size and saved.stage.place <= self._places.last
        if not (is_whole and seats.taken.keys() <= saved.pupils.keys()):
            raise InputError(tr("It has the wrong number of words."))
        self._words = [
            SealedWord(
                lesson.start(entry),
                Opening(nonce, entry.word, lesson.words.alphabet, entry.spelling),
                lesson.words.name,
                gapped(entry.description, entry),
            )
            for nonce, entry in zip(saved.nonces, lesson.words.entries, strict=True)
        ]
        self._works = {token: Work(token, it.run(lesson)) for token, it in saved.pupils.items()}
        for token, it in saved.pupils.items():
            if it.place:
                round_ = self._deal(work := self._works[token], it.place)
                if it.board and isinstance(round_, Round):
                    round_.boards[token] = it.board
                round_.is_over = False
                work.spell(Tries(it.place, it.tries))
                round_.is_over, work.is_helped = it.is_closed, it.is_helped

    def _order(self, seed: str) -> list[int]:
        """The number of the word in each place. A shuffled list is shuffled afresh for Spell it."""
        order, places = self._lesson.order, self._places
        return order(seed)[: places.hangman] + order(f"{seed} spelt")[: places.spelling]

    def _deal(self, work: Work, place: int) -> Round | Dictated:
        if not work.order:
            own_seed = "" if self._stage.is_together else work.token
            work.order = self._order(self._saved.seed + own_seed)
        work.close()
        sealed, is_closed = self._words[work.order[place - 1]], self._stage.is_closed
        if self._places.is_spelling(place):
            work.run, work.round = work.run.spelling(), Dictated(place, is_closed)
        else:
            work.round = Round(place, sealed, None, {work.token: sealed.start}, is_closed)
        work.is_helped = False
        return work.round

    # From a pupil.

    def refusal(self, message: FromGuest) -> str | None:
        if message.token in self._works:
            return None
        if self._stage.phase == ENDED:
            return "finished"
        if len(self._works) >= _MOST_WORKS:
            return "full"
        return None if message.name else "nameless"

    def hear(self, seat: Seat, message: FromGuest) -> list[Event]:
        stage, token, news = self._stage, seat.token, message.pupil or PupilNews()
        if token not in self._works:
            run = Run(self._lesson, id=self._entropy(8).hex(), name=seat.name)
            self._works[token] = Work(token, run)
        if stage.phase == PLAYING:
            work = self._works[token]
            place = stage.place if stage.is_together else max(1, min(news.wants, self._places.last))
            round_ = work.round if work.round and place <= work.place else self._deal(work, place)
            work.is_helped |= news.helped == work.place and not work.has_finished
            if isinstance(round_, Round):
                round_.answer(token, message.move)
            work.spell(news.tries)
        return []

    def drop(self, token: str) -> None:
        if not any(self._works[token].run.logs):
            del self._works[token]

    # From the teacher and the clock.

    def set_pace(self, *, is_together: bool, seconds: int) -> None:
        if self._stage.phase == LOBBY:
            self._stage.is_together, self._stage.seconds = is_together, seconds

    def next_word(self) -> None:
        """It also starts the lesson and, after the last word, ends it."""
        stage = self._stage
        if stage.phase == LOBBY or (stage.phase == PLAYING and stage.is_closed):
            if stage.place == self._places.last:
                self.end()
                return
            stage.phase, stage.place, stage.is_closed = PLAYING, stage.place + 1, False
            stage.time_left, self._timed_at = stage.seconds, self._now()
            for work in self._works.values():
                self._deal(work, stage.place)

    def close_word(self) -> None:
        """Only the timer makes an unfinished word a miss, and only for those who had the chance."""
        if not self._is_class_playing:
            return
        is_time_up, now = self._seconds_left == 0, self._now()
        self._stage.is_closed, self._still_playing = True, 0
        for token, work in self._works.items():
            seat = self._seats.taken.get(token)
            is_here = seat and seat.presence(now) == "here"
            # In Spell it a miss is what was typed, so there is none without a try.
            had_chance = (work.board.clues or is_here) if work.board else work.tries
            work.close("lost" if is_time_up and had_chance else "passed")

    def end(self) -> None:
        self._stage.phase = ENDED
        for work in self._works.values():
            work.close()

    def settle(self, contact: Contact) -> None:
        """Write down finished words, and close whatever nobody is still playing."""
        stage, now = self._stage, self._now()
        for token, work in self._works.items():
            if (seat := self._seats.taken.get(token)) and seat.name != work.run.name:
                work.run = replace(work.run, name=seat.name)
            if work.has_finished:
                work.note("passed") if stage.is_together else work.close()
        if not self._is_class_playing:
            return
        # The timer stands still while nobody can be heard, since the fault may be at this end.
        if contact.until > contact.since and now - contact.until <= LATE:
            stage.time_left = max(0.0, stage.time_left - min(now - self._timed_at, HEARTBEAT))
        self._timed_at, awaited = now, self._seats.awaited(contact)
        self._still_playing = sum(not self._works[token].has_finished for token in awaited)
        if (awaited and not self._still_playing) or self._seconds_left == 0:
            self.close_word()

    # What may be told.

    @property
    def _is_class_playing(self) -> bool:
        stage = self._stage
        return stage.phase == PLAYING and stage.is_together and not stage.is_closed

    @property
    def _seconds_left(self) -> int | None:
        is_timed = self._stage.seconds and self._is_class_playing
        return math.ceil(self._stage.time_left) if is_timed else None

    def message_for(self, seat: Seat, room_id: str) -> FromOwner:
        work, stage, lesson, news = self._works[seat.token], self._stage, self._lesson, None
        if isinstance(work.round, Round):
            work.round.still_playing = self._still_playing
            news = work.round.news_for(seat.token)
        if news and work.is_closed:
            news = news._replace(description=work.entry.description)
        unchecked = seat.heard.pupil.unchecked if seat.heard and seat.heard.pupil else 0
        missed: tuple[Revealed, ...] = ()
        if 0 < unchecked < work.place and not self._places.is_spelling(unchecked):
            missed = (Revealed.of(unchecked, self._words[work.order[unchecked - 1]].opening),)
        is_done = work.is_closed and work.place == self._places.last and not stage.is_together
        told = LessonNews(
            lesson.words.name,
            lesson.choices,
            lesson.size,
            seat.name,
            stage.phase,
            stage.is_together,
            self._seconds_left,
            work.summary if is_done or stage.phase == ENDED else None,
            work.dictation(self._letters),
            bool(news) and work.is_closed and work.result == "lost",
        )
        return FromOwner(room_id, Turn(max(1, work.place), OWNER), False, news, None, missed, told)

    def player(self, seat: Seat) -> Player:
        work = self._works[seat.token]
        if self._stage.is_together:  # a closed word says nothing of who had finished it
            finished = int(work.has_finished and not work.is_closed)
        else:
            finished = max(0, work.place - (not work.is_closed))
        player = seat.player(self._now(), tr("Pupil {number}", number=seat.number))
        return player._replace(finished=finished)

    def overview(self) -> Overview:
        stage, lesson, word = self._stage, self._lesson, None
        if stage.phase == PLAYING and stage.is_together:
            number = self._class_order[stage.place - 1]
            sealed, entry = self._words[number], lesson.words.entries[number]
            start = None if self._places.is_spelling(stage.place) else sealed.start
            told = (
                (entry.description, entry.written) if stage.is_closed else (sealed.description, "")
            )
            word = ClassWord(stage.place, start, *told, lesson.words.alphabet.code)
        heading = lesson.words.name, lesson.choices, lesson.size
        pace = stage.is_together, stage.seconds, self._seconds_left
        return Overview(*heading, stage.phase, *pace, word)

    @property
    def lesson(self) -> Lesson:
        return self._saved.lesson

    def results(self) -> list[Run]:
        """Of each pupil who has played a word."""
        return [work.run for work in self._works.values() if any(work.run.logs)]

    def saved(self) -> SavedCourse:
        return self._saved._replace(pupils={it.token: it.saved() for it in self._works.values()})
