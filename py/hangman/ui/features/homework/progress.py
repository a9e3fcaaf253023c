"""How far a pupil has got, kept so that they can stop and resume."""

from typing import NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.fields import Json, optional, required
from hangman.model.lessons.attempt import Attempt, marks_of
from hangman.runs.lesson import Lesson
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask

HOMEWORK = "homework:"


class Progress(NamedTuple):
    """There is no attempt until the pupil has given a name.

    `game_id` is the word in play. Its `log` is kept here too, so that forgetting the game gives
    no life back.
    """

    lesson: Lesson
    attempt: Attempt | None = None
    game_id: str = ""
    log: str = "."

    @property
    def next_number(self) -> int | None:
        """The first word still to play, in this attempt's order."""
        if (attempt := self.attempt) is None:
            return None
        return next((n for n in self.lesson.order(attempt.id) if not attempt.logs[n]), None)


def _parse(data: Json) -> Progress:
    saved = unmask(data)
    lesson = Lesson.from_json(required(saved, "lesson", dict))
    attempt = Attempt.from_json(required(saved, "attempt", dict)) if saved.get("attempt") else None
    if attempt:
        marks_of(lesson, attempt)  # refuses one that doesn't replay
    log = optional(saved, "log", str) or "."
    return Progress(lesson, attempt, required(saved, "game_id", str), log)


def read_progress(local: Documents, lesson_id: str) -> Progress | None:
    return local.read(HOMEWORK + lesson_id, _parse)


def progress_json(progress: Progress, entropy: Entropy) -> Json:
    lesson, attempt, game_id, log = progress
    saved = {"lesson": lesson.to_json(), "attempt": attempt and attempt.to_json()}
    return mask(saved | {"game_id": game_id, "log": log}, entropy)


def write_progress(local: Documents, progress: Progress, entropy: Entropy) -> None:
    local.write(HOMEWORK + progress.lesson.id, progress_json(progress, entropy), (_parse, progress))
