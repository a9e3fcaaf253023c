"""The rules as someone chose them, in a form, an address or a document."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from hangman.engine.codec import via
from hangman.engine.rules import Rules, usual_lives

Lives = Annotated[int, via(int, int, lambda lives: Rules(lives).lives)]


class RuleChoice(NamedTuple):
    """With `lives` None, a word gets 6 and a phrase 8."""

    lives: Lives | None = None
    draw_gallows: bool = False
    sudden_death: bool = False

    def for_shape(self, shape: str) -> Rules:
        return Rules(self.lives or usual_lives(shape), self.draw_gallows, self.sudden_death)

    @property
    def fields(self) -> dict[str, str]:
        """As the parameters of an address, which are also the names of the forms' fields."""
        fields = {
            "lives": str(self.lives or ""),
            "gallows": "1" * self.draw_gallows,
            "calls": "sudden" * self.sudden_death,
        }
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "RuleChoice":
        lives = int(fields["lives"]) if fields.get("lives") else None
        return cls(lives, fields.get("gallows") == "1", fields.get("calls") == "sudden")
