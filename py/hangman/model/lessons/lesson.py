"""A lesson: a frozen copy of some words, and how they are to be played."""

import zlib
from dataclasses import dataclass, replace
from functools import cached_property

from hangman.engine.board import Board
from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, compact, required
from hangman.engine.secret import shape_of
from hangman.engine.spelling import marks_of
from hangman.model.game import Game, sealed_game
from hangman.model.lesson_choices import MAX_WORDS, LessonChoices
from hangman.model.rule_choice import RuleChoice
from hangman.model.settings import Settings
from hangman.model.word_list import WordList
from hangman.proof.commitment import sha256
from hangman.text import tr


@dataclass(frozen=True)
class Lesson:
    """Editing or deleting the list that it came from doesn't touch it."""

    words: WordList
    choices: LessonChoices

    @cached_property
    def id(self) -> str:
        """The same words and choices always have the same one."""
        text = compact(self.to_json())
        return (sha256(text) or f"{zlib.crc32(text.encode()):012x}")[:12]

    @property
    def size(self) -> int:
        return len(self.words.entries)

    @property
    def rules(self) -> RuleChoice:
        return self.words.rules._replace(lives=self.choices.lives or self.words.rules.lives)

    def order(self, seed: str) -> list[int]:
        """The words' numbers, in the order in which one run plays them."""
        numbers = list(range(self.size))
        if self.choices.order == "shuffled":
            numbers.sort(key=lambda number: sha256(f"{seed}:{number}") or "")
        return numbers

    def start(self, number: int) -> Board:
        entry = self.words.entries[number]
        shape, marks = shape_of(entry.word), marks_of(entry.written)
        return Board(shape, self.rules.for_shape(shape), self.words.alphabet, marks=marks)

    def game(self, mode: str, number: int, place: int, entropy: Entropy) -> Game:
        """Word `number`, freshly sealed, as the `place`th of its run, counting from 1."""
        entry, shown = self.words.entries[number], self.choices.description
        settings = Settings(mode, pack=self.id, rules=self.rules, lesson=self.choices)
        return replace(
            sealed_game(settings, entry, entropy, self.words.alphabet),
            category=self.words.name,
            description=entry.description * (shown != "never"),
            description_shown=shown == "shown",
            place=(place, self.size),
        )

    def to_json(self) -> Json:
        return {"list": self.words.to_json(), "choices": self.choices.to_json()}

    @classmethod
    def from_json(cls, data: Json) -> "Lesson":
        words = WordList.from_json(required(data, "list", dict))
        if len(words.entries) > MAX_WORDS:
            raise InputError(tr("A lesson can have up to {most} words.", most=MAX_WORDS))
        return cls(words.checked(), LessonChoices.from_json(required(data, "choices", dict)))
