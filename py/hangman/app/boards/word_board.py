"""A private board: somebody's own list, with its alphabet and rules."""

from dataclasses import dataclass, field

from hangman.app.settings import Settings
from hangman.engine.alphabet import ENGLISH, Alphabet, alphabet_for
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, optional, required, short_text
from hangman.engine.rules import Rules
from hangman.engine.secret import MAX_DESCRIPTION, MAX_ENTRIES, Entry, is_canonical

MAX_NAME = 40


@dataclass(frozen=True)
class WordBoard:
    """Two boards are equal if they hold the same, whatever their ids."""

    id: str = field(compare=False)
    name: str = ""
    alphabet: Alphabet = ENGLISH
    lives: int | None = None
    draw_gallows: bool = False
    sudden_death: bool = False
    entries: tuple[Entry, ...] = ()

    def settings(self, mode: str) -> Settings:
        return Settings(
            mode,
            pack=self.id,
            lives=self.lives,
            draw_gallows=self.draw_gallows,
            sudden_death=self.sudden_death,
        )

    def playable(self, mode: str) -> list[Entry]:
        """Evil plays on single words only."""
        return [entry for entry in self.entries if mode == "board" or entry.word.isalpha()]

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "alphabet": self.alphabet.code,
            "lives": self.lives,
            "draw_gallows": self.draw_gallows,
            "sudden_death": self.sudden_death,
            "words": [entry.word for entry in self.entries],
            "clues": [entry.description for entry in self.entries],
        }

    @classmethod
    def from_json(cls, board_id: str, data: Json) -> "WordBoard":
        words, clues = (listed(data, name, str, MAX_ENTRIES) for name in ("words", "clues"))
        if not words or len(words) != len(clues) or max(map(len, clues)) > MAX_DESCRIPTION:
            raise InputError("The board's words and clues don't match up.")
        lives = optional(data, "lives", int)
        return cls(
            board_id,
            short_text(data, "name", MAX_NAME),
            alphabet_for(required(data, "alphabet", str)),
            None if lives is None else Rules(lives).lives,
            required(data, "draw_gallows", bool),
            required(data, "sudden_death", bool),
            tuple(map(Entry, words, clues)),
        )

    def checked(self) -> "WordBoard":
        """For a board from a link or a file. It is slow, so our own storage is spared it."""
        words = {entry.word for entry in self.entries}
        if len(words) < len(self.entries) or not all(is_canonical(w, self.alphabet) for w in words):
            raise InputError("The board holds a word that can't be played, or holds one twice.")
        return self
