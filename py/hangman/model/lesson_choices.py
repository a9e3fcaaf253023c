"""The teacher's choices, which travel with a lesson."""

from typing import NamedTuple

from hangman.engine.fields import Json, one_of, optional, required, short_text
from hangman.engine.rules import Rules

# The most words that one lesson takes.
MAX_WORDS = 100


class LessonChoices(NamedTuple):
    """With `lives` None the list's own rule holds. `description` is when the clue is shown."""

    lives: int | None = None
    picture: str = "gallows"
    case: str = "upper"
    order: str = "shuffled"
    description: str = "asked"
    allows_hint: bool = False

    def to_json(self) -> Json:
        return self._asdict()

    @classmethod
    def from_json(cls, data: Json) -> "LessonChoices":
        lives = optional(data, "lives", int)
        return cls(
            None if lives is None else Rules(lives).lives,
            short_text(data, "picture", 40),
            one_of(data, "case", ("upper", "lower")),
            one_of(data, "order", ("listed", "shuffled")),
            one_of(data, "description", ("shown", "asked", "never")),
            required(data, "allows_hint", bool),
        )
