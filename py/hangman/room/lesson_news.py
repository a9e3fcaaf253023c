"""What a live lesson adds to the messages of a room. A word's round number is its place."""

from typing import NamedTuple

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact, listed, one_of, optional, required, short_text
from hangman.engine.secret import MAX_CATEGORY, MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.engine.spelling import Entry
from hangman.text import tr

LOBBY, PLAYING, ENDED = PHASES = ("lobby", "playing", "ended")
_MOST_MISSED = 100
# What is left of a message beside the longest round.
_MISSED_CHARACTERS = 9000
_MAX_SEAT_NAME = 40


def wire_number(data: Json, name: str) -> int:
    number = required(data, name, int)
    if not 0 <= number < 10**6:
        raise InputError(tr("“{name}” is out of range.", name=name))
    return number


def _entry_to_json(entry: Entry) -> Json:
    return {"word": entry.word, "clue": entry.description, "spelling": entry.spelling}


def _entry_from_json(data: Json) -> Entry:
    word, spelling = (short_text(data, name, MAX_TYPED_LENGTH) for name in ("word", "spelling"))
    return Entry(word, short_text(data, "clue", MAX_DESCRIPTION), spelling)


def _fits(entries: list[Entry]) -> bool:
    return sum(len(compact(_entry_to_json(entry))) for entry in entries) <= _MISSED_CHARACTERS


class Summary(NamedTuple):
    """How one pupil did."""

    won: int
    played: int
    missed: tuple[Entry, ...]

    @classmethod
    def of(cls, played: int, missed: list[Entry]) -> "Summary":
        """If it wouldn't fit in a message, the descriptions go, and then the last words."""
        kept = list(missed) if _fits(missed) else [it._replace(description="") for it in missed]
        while not _fits(kept):
            kept.pop()
        return cls(played - len(missed), played, tuple(kept))

    def to_json(self) -> Json:
        return self._asdict() | {"missed": [_entry_to_json(entry) for entry in self.missed]}

    @classmethod
    def from_json(cls, data: Json) -> "Summary":
        missed = tuple(map(_entry_from_json, listed(data, "missed", dict, _MOST_MISSED)))
        return cls(wire_number(data, "won"), wire_number(data, "played"), missed)


class LessonNews(NamedTuple):
    """The lesson as one pupil may know it. `summary` comes once they have no word left to play.

    `terms` are the teacher's choices, which a room carries without reading them.
    """

    title: str
    terms: Json
    size: int
    name: str
    phase: str
    is_together: bool
    seconds_left: int | None = None
    summary: Summary | None = None

    def to_json(self) -> Json:
        return self._asdict() | {"summary": self.summary and self.summary.to_json()}

    @classmethod
    def from_json(cls, data: Json) -> "LessonNews":
        summary = optional(data, "summary", dict)
        return cls(
            short_text(data, "title", MAX_CATEGORY),
            required(data, "terms", dict),
            wire_number(data, "size"),
            short_text(data, "name", _MAX_SEAT_NAME),
            one_of(data, "phase", PHASES),
            required(data, "is_together", bool),
            None if data.get("seconds_left") is None else wire_number(data, "seconds_left"),
            None if summary is None else Summary.from_json(summary),
        )


class PupilNews(NamedTuple):
    """The places of the word that a pupil `wants`, was last `helped` with, and has `unchecked`."""

    wants: int = 0
    helped: int = 0
    unchecked: int = 0

    @classmethod
    def from_json(cls, data: Json) -> "PupilNews":
        return cls(*(wire_number(data, name) for name in cls._fields))


class Pupil(NamedTuple):
    """What a guest keeps of a lesson. `wants` is past the last word once they see the summary."""

    lesson: LessonNews
    wants: int = 0
    helped: int = 0

    @property
    def shows_summary(self) -> bool:
        return self.lesson.summary is not None and self.wants > self.lesson.size

    def hearing(self, lesson: LessonNews, *, is_idle: bool) -> "Pupil":
        """A late message changes nothing. A word that ends with the lesson stays to be read."""
        old = self.lesson
        if PHASES.index(lesson.phase) < PHASES.index(old.phase):
            return self
        if old.summary and not lesson.summary:
            return self
        goes_on = is_idle and lesson.summary and not old.summary
        return self._replace(lesson=lesson, wants=lesson.size + 1 if goes_on else self.wants)

    def to_json(self) -> Json:
        """Without the name, which the teacher's page says again."""
        return self._asdict() | {
            "lesson": self.lesson._replace(name="", seconds_left=None).to_json()
        }

    @classmethod
    def from_json(cls, data: Json) -> "Pupil":
        lesson = LessonNews.from_json(required(data, "lesson", dict))
        return cls(lesson, wire_number(data, "wants"), wire_number(data, "helped"))
