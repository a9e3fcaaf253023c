"""An owner who runs a lesson.

A message touches only its sender's seat, so it costs the same in a class of any size. Words close
on `tick` or at the teacher's word. Whoever saves after those inputs, before carrying out their
events, loses nothing: pupils' pages send any later guesses again.
"""

from hangman.engine.chance import Entropy
from hangman.engine.fields import Json, required
from hangman.room.events import Event
from hangman.room.lesson.course import Course, Plan, Work
from hangman.room.lesson.overview import Attendee, ClassWord, Overview
from hangman.room.lesson_news import ENDED, LOBBY, PLAYING, PupilNews
from hangman.room.messages import LESSON_LEVEL, OWNER, FromGuest, FromOwner, Turn
from hangman.room.owner import OwnerSide
from hangman.room.seats import CLASS_SIZE, Seat
from hangman.room.side import step
from hangman.room.timing import HEARTBEAT, LATE, Clock
from hangman.text import tr

# Those who left or were removed keep their work, though not always their seat.
_MOST_WORKS = 5 * CLASS_SIZE


class TeacherSide(OwnerSide):
    def __init__(self, now: Clock, entropy: Entropy, plan: Plan) -> None:
        super().__init__(now, entropy)
        self._is_class = True
        self._course = Course(plan, entropy)
        self._ticked_at = now()
        self._just_heard: str | None = None

    @property
    def _must_set_word(self) -> bool:
        return False

    # Coming and going.

    def _is_too_old(self, level: int) -> bool:
        return level < LESSON_LEVEL

    def _refusal(self, message: FromGuest) -> str | None:
        refusal, course = super()._refusal(message), self._course
        if refusal or message.token in course.works:
            return refusal
        if course.phase == ENDED:
            return "finished"
        if len(course.works) >= _MOST_WORKS:
            return "full"
        return None if message.name else "nameless"

    def _remove(self, token: str) -> None:
        super()._remove(token)
        if (work := self._course.works.get(token)) and not any(work.logs):
            del self._course.works[token]

    def _take_in(self, seat: Seat, message: FromGuest) -> None:
        self._contact.renew(self._now())
        news = message.pupil or PupilNews()
        self._course.hear(message.token, seat.name, news, message.move)
        seat.unchecked, self._just_heard = news.unchecked, message.token

    def _say_goodbye(self) -> None:
        if self._course.phase == PLAYING:
            self._course.end()
        super()._say_goodbye()

    # The teacher's inputs.

    def accept_name(self, token: str, name: str = "") -> list[Event]:
        events = super().accept_name(token, name)
        if seat := self._seats.get(token):
            self._course.works[token].name = seat.name
        return events

    @step
    def set_pace(self, *, is_together: bool, seconds: int) -> None:
        if self._course.phase == LOBBY:
            self._course.is_together, self._course.seconds = is_together, seconds

    @step
    def next_word(self) -> None:
        """It also starts the lesson and, after the last word, ends it."""
        self._course.next_word()

    @step
    def close_word(self) -> None:
        self._course.close_word(self._watching())

    @step
    def end_lesson(self) -> None:
        self._course.end()

    def _watching(self) -> set[str]:
        now = self._now()
        return {token for token, seat in self._seats.items() if seat.presence(now) == "here"}

    def _on_tick(self) -> None:
        """The timer stands still while nobody can be heard, since the fault may be at this end."""
        now, contact = self._now(), self._contact
        is_in_touch = contact.until > contact.since and now - contact.until <= LATE
        seconds, self._ticked_at = min(now - self._ticked_at, HEARTBEAT) * is_in_touch, now
        self._course.settle(self._awaited(), self._watching(), seconds)

    # Telling.

    def _send_changes(self) -> None:
        heard, self._just_heard = self._just_heard, None
        if heard is None:
            super()._send_changes()
        else:
            self._tell(heard, self._seats[heard])

    def _message_for(self, token: str, seat: Seat) -> FromOwner:
        course = self._course
        work = course.works[token]
        earlier = course.revealed(work, seat.unchecked) if seat.unchecked < work.place else None
        return FromOwner(
            self._room_id,
            Turn(max(1, work.place), OWNER),
            can_swap=False,
            news=course.round_for(work),
            missed=(earlier,) if earlier else (),
            lesson=course.lesson_for(work),
        )

    def _finished(self, work: Work) -> int:
        course = self._course
        if not course.is_together:
            return max(0, work.place - (not work.is_closed))
        # Once the word is closed, whoever hadn't finished has lost it.
        return int(bool(work.board and work.board.is_over and not work.is_closed))

    def overview(self) -> Overview:
        course, now, word = self._course, self._now(), None
        if course.phase == PLAYING and course.is_together:
            number = course.class_word
            entry, start = course.plan.entries[number], course.plan.starts[number]
            written = entry.written if course.is_closed else ""
            word = ClassWord(course.place, start, entry.description, written)
        pupils = tuple(
            Attendee(
                token,
                tr("Pupil {number}", number=seat.number) if seat.is_held_back else seat.name,
                seat.presence(now),
                self._finished(course.works[token]),
                seat.is_held_back,
            )
            for token, seat in self._seats.items()
        )
        return Overview(
            course.plan.title,
            course.size,
            course.phase,
            course.is_together,
            course.seconds,
            course.seconds_left,
            word,
            pupils,
        )

    def results(self) -> list[tuple[str, str, tuple[str, ...]]]:
        """The id, name and logs of each pupil who has played a word."""
        works = self._course.works.values()
        return [(work.id, work.name, tuple(work.logs)) for work in works if any(work.logs)]

    def to_json(self) -> Json:
        return super().to_json() | {"course": self._course.to_json()}

    def _restore(self, data: Json) -> None:
        super()._restore(data)
        self._course.restore(required(data, "course", dict))
        works = self._course.works
        self._seats = {token: seat for token, seat in self._seats.items() if token in works}
