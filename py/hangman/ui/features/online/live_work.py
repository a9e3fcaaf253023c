"""Spell it for a pupil in a live lesson."""

from collections.abc import Callable

from hangman.room.events import Event
from hangman.room.guest import GuestSide
from hangman.room.snapshot import RoomSnapshot
from hangman.text import Readable, joined, tr
from hangman.ui.features.online.wording import reconnecting, seconds_left
from hangman.ui.spelling_work import Live, Task


def _task(room: RoomSnapshot) -> Task | None:
    if not ((pupil := room.pupil) and (spelling := room.spelling)):
        return None
    lesson, word = pupil.lesson, spelling.word
    may_ask = not lesson.is_together and pupil.wants <= word.place < lesson.places.last
    onward: Readable = ""
    if lesson.summary:
        onward = tr("See how you did")
    elif pupil.is_behind or may_ask:
        onward = tr("Next word")
    status = "" if lesson.summary else reconnecting(room)
    if status and lesson.is_together and word.result == "waiting":
        status = joined(" ", [status, tr("Your tries count only if you are back in time.")])
    elif not status and spelling.is_late:
        status = tr("The word ended before your last try arrived.")
    is_timed = room.line == "up" and spelling.outcome == "waiting" and lesson.seconds_left
    timer = seconds_left(lesson.seconds_left or 0) if is_timed else ""
    live = Live(spelling.outcome, spelling.is_copied, word.letters, timer, status, onward)
    place = lesson.places.within_activity(word.place), lesson.size
    return Task(spelling.lesson, word.entry, word.tries, place, live)


class LiveWork:
    def __init__(
        self,
        room: Callable[[], RoomSnapshot],
        take: Callable[[Callable[[GuestSide], list[Event]]], None],
    ) -> None:
        self._room, self._take = room, take

    def task(self) -> Task | None:
        return _task(self._room())

    def attempt(self, typed: str) -> None:
        self._take(lambda side: side.spell(typed))

    def note_copy(self) -> None:
        self._take(lambda side: side.note_copy())

    def onward(self) -> None:
        self._take(lambda side: side.move_on())
