"""Somebody's own word list, with its alphabet and rules."""

from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.codec import FLAT, SPARSE, always, most, via
from hangman.engine.errors import InputError
from hangman.engine.secret import MAX_DESCRIPTION, MAX_ENTRIES, is_canonical
from hangman.engine.spelling import Entry, is_spelling_of
from hangman.runs.rule_choice import RuleChoice
from hangman.text import tr

MAX_NAME = 40
_MISMATCHED = tr("The list’s words and clues don't match up.")
_Column = Annotated[list[str], most(MAX_ENTRIES)]


@dataclass(frozen=True)
class WordList:
    """Two lists are equal if they hold the same, whatever their ids."""

    id: str = field(default="", compare=False)
    name: str = ""
    alphabet: Alphabet = ENGLISH
    rules: RuleChoice = field(default_factory=RuleChoice)
    entries: tuple[Entry, ...] = ()

    def checked(self) -> "WordList":
        """For a list from a link or a file. It is slow, so our own storage is spared it."""
        if not self.entries:
            raise InputError(_MISMATCHED)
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


class _Columns(NamedTuple):
    """In JSON a list is three columns, which is smaller and quicker to read than its rows."""

    name: Annotated[str, most(MAX_NAME)]
    alphabet: Alphabet
    rules: Annotated[RuleChoice, FLAT]
    words: _Column
    clues: _Column
    spellings: Annotated[_Column | None, SPARSE] = None

    @classmethod
    def of(cls, word_list: WordList) -> "_Columns":
        words, clues, spellings = ([it[n] for it in word_list.entries] for n in range(3))
        heading = word_list.name, word_list.alphabet, word_list.rules
        return cls(*heading, words, clues, spellings if any(spellings) else None)

    def word_list(self) -> WordList:
        spellings = self.spellings or [""] * len(self.words)
        is_even = len(self.words) == len(self.clues) == len(spellings)
        if not is_even or max(map(len, self.clues), default=0) > MAX_DESCRIPTION:
            raise InputError(_MISMATCHED)
        entries = tuple(map(Entry, self.words, self.clues, spellings))
        return WordList("", self.name, self.alphabet, self.rules, entries)


always(WordList, via(_Columns, _Columns.of, _Columns.word_list))
