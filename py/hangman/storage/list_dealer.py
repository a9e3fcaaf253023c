"""Dealing a word list's words, one pass through it at a time."""

from dataclasses import replace

from hangman.engine.chance import Entropy, choose
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.secret import shape_of
from hangman.engine.spelling import Entry, marks_of
from hangman.model.game import Game, dodging_game, sealed_game
from hangman.model.settings import LIST
from hangman.model.word_list import WordList
from hangman.storage.dealt_words import DealtWords, Progress
from hangman.storage.documents import Documents
from hangman.text import tr


class ListDealer:
    """Each of the two list modes keeps its own place in the list."""

    def __init__(self, local: Documents, entropy: Entropy, word_list: WordList, mode: str) -> None:
        self.word_list = word_list
        self.settings = word_list.settings(mode)
        self.entries = [
            it
            for it in word_list.entries
            if mode == LIST or (it.word.isalpha() and not marks_of(it.written))
        ]
        self._dealt = DealtWords(local, self.settings, entropy)
        self._entropy = entropy
        if not self.entries:
            raise InputError(tr("Evil needs single words, and this list has none."))

    @property
    def is_used_up(self) -> bool:
        return not self._dealt.read().remaining(self.entries)

    @property
    def missed(self) -> list[Entry]:
        missed = set(self._dealt.read().missed)
        return [entry for entry in self.entries if entry.key in missed]

    def start_again(self, *, only_missed: bool = False) -> None:
        known = {entry.key for entry in self.entries} - set(self._dealt.read().missed)
        self._dealt.write(Progress(tuple(sorted(known)) if only_missed else ()))

    def deal(self) -> Game:
        alphabet, total = self.word_list.alphabet, len(self.entries)
        remaining = self._dealt.read().remaining(self.entries) or self.entries
        if self.settings.host == "evil":
            # Evil's word is known only at the end, and counts as dealt then.
            length = len(choose(remaining, self._entropy).word)
            alike = [entry for entry in remaining if len(entry.word) == length]
            pool = Pool.of((entry.word for entry in alike), alphabet)
            game = dodging_game(self.settings, pool, self._entropy)
        else:
            entry = self._dealt.draw(self.entries)
            game = sealed_game(self.settings, entry, self._entropy, alphabet)
            looks = game.board.shape, game.board.marks
            alike = [it for it in self.entries if len(it.word) == len(entry.word)]
            alike = [it for it in alike if (shape_of(it.word), marks_of(it.written)) == looks]
        place = total - len(remaining) + 1, total
        words = tuple(entry.written for entry in alike)
        return replace(game, category=self.word_list.name, place=place, own_words=words)
