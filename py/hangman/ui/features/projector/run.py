"""One run through a lesson on the projector, kept so that a reload carries on."""

from typing import NamedTuple

from hangman.engine.board import Board
from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required
from hangman.model.lessons.lesson import Lesson
from hangman.model.lessons.teams import points
from hangman.storage.documents import Documents
from hangman.storage.masking import mask, unmask
from hangman.text import tr

PROJECTOR = "projector"
MOST_TEAMS = 4


class Run(NamedTuple):
    """`place` counts from 1. `scores` has each team's points from earlier words, if any play."""

    lesson: Lesson
    seed: str
    place: int = 1
    scores: tuple[int, ...] = ()

    def totals(self, board: Board) -> tuple[int, ...]:
        """Each word is opened by the next team."""
        now = points(board, self.place - 1, len(self.scores)) if self.scores else []
        return tuple(map(sum, zip(self.scores, now, strict=True)))


def _parse(data: Json) -> Run:
    saved = unmask(data)
    lesson, place = Lesson.from_json(required(saved, "lesson", dict)), required(saved, "place", int)
    if not 1 <= place <= lesson.size:
        raise InputError(tr("A count is out of range."))
    return Run(
        lesson, required(saved, "seed", str), place, (*listed(saved, "scores", int, MOST_TEAMS),)
    )


def read_run(local: Documents) -> Run | None:
    return local.read(PROJECTOR, _parse)


def write_run(local: Documents, run: Run, entropy: Entropy) -> None:
    saved = run._asdict() | {"lesson": run.lesson.to_json()}
    local.write(PROJECTOR, mask(saved, entropy), (_parse, run))
