"""What each end keeps through a reload. It holds secrets, so whoever stores it must mask it."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import FLAT, SPARSE, most, one_of, tagged
from hangman.engine.names import name_key
from hangman.room.course import SavedCourse
from hangman.room.events import ENDINGS
from hangman.room.lesson_news import Number, Pupil
from hangman.room.messages import GUEST, OWNER
from hangman.room.play import Play
from hangman.room.seats import Seats

MOST_MISSED = 40


class SavedSide(NamedTuple):
    code: str
    play: Annotated[Play, FLAT]
    ending: Annotated[str | None, one_of(ENDINGS)] = None


class SavedOwner(NamedTuple):
    side: Annotated[SavedSide, FLAT]
    seats: Annotated[Seats, FLAT]
    course: SavedCourse | None


class SavedGuest(NamedTuple):
    side: Annotated[SavedSide, FLAT]
    token: str
    name: str = ""
    caught_up: Number | None = None
    missed: Annotated[tuple[str, ...], most(MOST_MISSED), SPARSE] = ()
    pupil: Pupil | None = None
    is_alone: Annotated[bool, SPARSE] = False

    def is_for(self, name: str) -> bool:
        """Whether the seat is this person's. A new name is somebody else at the same browser."""
        before, now, ending = name_key(self.name), name_key(name), self.side.ending
        if before == now or ending == "removed":  # a new name doesn't lift a bar
            return True
        return not (before and now) and ending != "left"


class Save(NamedTuple):
    """It shares its parts with the side, so it is to be written before the next input."""

    end: Annotated[SavedOwner | SavedGuest, tagged(OWNER, GUEST), FLAT]
