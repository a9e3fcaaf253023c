"""The teacher's choices, which travel with a lesson."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import SPARSE, most, one_of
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
    # With `both`, hangman comes first, and then Spell it on the same words.
    activity: Annotated[str, one_of(("hangman", "spell", "both")), SPARSE] = "hangman"
    counts_capitals: Annotated[bool, SPARSE] = False
    typeface: Annotated[str, one_of(("pen", "plain")), SPARSE] = "pen"
