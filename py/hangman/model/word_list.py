"""Somebody's own word list, with its alphabet and rules."""

from dataclasses import dataclass, field, replace

from hangman.engine.alphabet import ENGLISH, Alphabet, alphabet_for
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required, short_text
from hangman.engine.secret import MAX_DESCRIPTION, MAX_ENTRIES, is_canonical
from hangman.engine.spelling import Entry, is_spelling_of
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
        spellings = [entry.spelling for entry in self.entries]
        return {
            "name": self.name,
            "alphabet": self.alphabet.code,
            **self.rules.to_json(),
            "words": [entry.word for entry in self.entries],
            "clues": [entry.description for entry in self.entries],
        } | ({"spellings": spellings} if any(spellings) else {})

    @classmethod
    def from_json(cls, data: Json) -> "WordList":
        words, descriptions = (listed(data, name, str, MAX_ENTRIES) for name in ("words", "clues"))
        spellings = listed(data, "spellings", str, MAX_ENTRIES) if "spellings" in data else []
        spellings = spellings or [""] * len(words)
        if (
            not 0 < len(words) == len(descriptions) == len(spellings)
            or max(map(len, descriptions)) > MAX_DESCRIPTION
        ):
            raise InputError(tr("The list’s words and clues don't match up."))
        return cls(
            name=short_text(data, "name", MAX_NAME),
            alphabet=alphabet_for(required(data, "alphabet", str)),
            rules=RuleChoice.from_json(data),
            entries=tuple(map(Entry, words, descriptions, spellings)),
        )

    def checked(self) -> "WordList":
        """For a list from a link or a file. It is slow, so our own storage is spared it."""
        if unplayable := self.without_unplayable()[1]:
            message = tr("“{word}” can't be played, or is in the list twice.", word=unplayable[0])
            raise InputError(message)
        return self

    def without_unplayable(self) -> tuple["WordList", list[str]]:
        """The list without words that can't be played or are repeated, and how those begin."""
        kept: dict[str, Entry] = {}
        left_out = []
        for entry in self.entries:
            word, _, spelling = entry
            is_spelled = not spelling or is_spelling_of(spelling, word)
            if is_canonical(word, self.alphabet) and is_spelled and entry.key not in kept:
                kept[entry.key] = entry
            else:
                left_out.append(entry.written[:MAX_NAME])
        return replace(self, entries=tuple(kept.values())), left_out
