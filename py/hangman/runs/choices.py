"""The teacher's choices, which travel with a lesson."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import most, one_of
from hangman.runs.rule_choice import Lives

# The most words that one lesson takes.
MAX_WORDS = 100


class LessonChoices(NamedTuple):
    """With `lives` None the list's own rule holds. `description` is when the clue is shown."""

    lives: Lives | None = None
    picture: Annotated[str, most(40)] = "gallows"
    case: Annotated[str, one_of(("upper", "lower"))] = "upper"
    order: Annotated[str, one_of(("listed", "shuffled"))] = "shuffled"
    description: Annotated[str, one_of(("shown", "asked", "never"))] = "asked"
    allows_hint: bool = False
