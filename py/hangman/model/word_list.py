"""Somebody's own word list, with its alphabet and rules."""

from dataclasses import dataclass, field

from hangman.engine.alphabet import ENGLISH, Alphabet, alphabet_for
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required, short_text
from hangman.engine.secret import MAX_DESCRIPTION, MAX_ENTRIES, Entry, is_canonical
from hangman.model.rule_choice import RuleChoice
from hangman.model.settings import Settings
from hangman.text import tr

MAX_NAME = 40


@dataclass(frozen=True)
class WordList:
    """Two lists are equal if they hold the same, whatever their ids."""

    id: str = field(default="", compare=False)
    name: str = ""
    alphabet: Alphabet = ENGLISH
    rules: RuleChoice = field(default_factory=RuleChoice)
    entries: tuple[Entry, ...] = ()

    def settings(self, mode: str) -> Settings:
        return Settings(mode, pack=self.id, rules=self.rules)

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "alphabet": self.alphabet.code,
            **self.rules.to_json(),
            "words": [entry.word for entry in self.entries],
            "clues": [entry.description for entry in self.entries],
        }

    @classmethod
    def from_json(cls, data: Json) -> "WordList":
        words, descriptions = (listed(data, name, str, MAX_ENTRIES) for name in ("words", "clues"))
        if not 0 < len(words) == len(descriptions) or max(map(len, descriptions)) > MAX_DESCRIPTION:
            raise InputError(tr("The board's words and clues don't match up."))
        return cls(
            name=short_text(data, "name", MAX_NAME),
            alphabet=alphabet_for(required(data, "alphabet", str)),
            rules=RuleChoice.from_json(data),
            entries=tuple(map(Entry, words, descriptions)),
        )

    def checked(self) -> "WordList":
        """For a list from a link or a file. It is slow, so our own storage is spared it."""
        words = {entry.word for entry in self.entries}
        if len(words) < len(self.entries) or not all(is_canonical(w, self.alphabet) for w in words):
            raise InputError(tr("The board holds a word that can't be played, or holds one twice."))
        return self
