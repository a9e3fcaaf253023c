"""Dealing a word list's words, one pass through it at a time."""

from dataclasses import replace

from hangman.engine.chance import Entropy, choose
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.secret import shape_of
from hangman.engine.spelling import Entry, marks_of
from hangman.model.game import Game, dodging_game, sealed_game
from hangman.model.settings import EVIL_LIST, LIST
from hangman.runs.word_list import WordList
from hangman.storage.dealt_words import DealtWords, among
from hangman.storage.documents import Documents
from hangman.text import tr

# Where a list's rooms keep their place in it. What others played is no part of a summary.
ROOMS = "board-room"


class ListDealer:
    """The two list modes, and rooms, each keep their own place in the list.

    Alone, a word counts once it is finished, so one that is abandoned comes up again.
    """

    def __init__(self, local: Documents, entropy: Entropy, word_list: WordList, mode: str) -> None:
        self.word_list = word_list
        self.settings = word_list.settings(LIST if mode == ROOMS else mode)
        self.entries = [
            it
            for it in word_list.entries
            if mode != EVIL_LIST or (it.word.isalpha() and not marks_of(it.written))
        ]
        self._dealt = DealtWords(local, word_list.settings(mode), entropy)
        self._entropy = entropy
        self._is_for_rooms = mode == ROOMS
        if not self.entries:
            raise InputError(tr("Evil needs single words, and this list has none."))

    @property
    def in_play(self) -> list[Entry]:
        """The whole list, or the words being practised."""
        return self._dealt.read().in_play(self.entries)

    @property
    def is_practising(self) -> bool:
        return bool(self._dealt.read().practice)

    @property
    def is_used_up(self) -> bool:
        return not self._dealt.read().remaining(self.entries)

    @property
    def missed(self) -> list[Entry]:
        return among(self.in_play, self._dealt.read().missed)

    def practise(self) -> None:
        progress = self._dealt.read()
        missed = tuple(entry.key for entry in among(self.entries, progress.missed))
        self._dealt.write(progress._replace(practice=missed, practised=()))

    def stop_practising(self) -> None:
        if (progress := self._dealt.read()).practice:
            self._dealt.write(progress._replace(practice=(), practised=()))

    def start_again(self) -> None:
        self._dealt.write(self._dealt.read()._replace(dealt=(), practice=(), practised=()))

    def would_deal(self, game: Game) -> bool:
        """Whether a game that is under way still agrees with the list, which may be edited."""
        if (game.category, game.board.alphabet) != (self.word_list.name, self.word_list.alphabet):
            return False
        if not game.opening:
            return set(game.own_words) <= {entry.written for entry in self.in_play}
        return Entry(game.opening.word, game.description, game.opening.spelling) in self.in_play

    def deal(self) -> Game:
        alphabet, in_play = self.word_list.alphabet, self.in_play or self.entries
        remaining = self._dealt.read().remaining(self.entries) or in_play
        if self.settings.host == "evil":
            length = len(choose(remaining, self._entropy).word)
            alike = [entry for entry in remaining if len(entry.word) == length]
            pool = Pool.of((entry.word for entry in alike), alphabet)
            game = dodging_game(self.settings, pool, self._entropy)
        else:
            if self._is_for_rooms:
                entry = self._dealt.draw(self.entries)
            else:
                entry = choose(remaining, self._entropy)
            game = sealed_game(self.settings, entry, self._entropy, alphabet)
            looks = game.board.shape, game.board.marks
            alike = [it for it in self.entries if len(it.word) == len(entry.word)]
            alike = [it for it in alike if (shape_of(it.word), marks_of(it.written)) == looks]
        place = len(in_play) - len(remaining) + 1, len(in_play)
        words = tuple(entry.written for entry in alike)
        return replace(game, category=self.word_list.name, place=place, own_words=words)


def count_missed(local: Documents, entropy: Entropy, word_list: WordList, mode: str) -> int:
    missed = DealtWords(local, word_list.settings(mode), entropy).read().missed
    return len(among(word_list.entries, missed)) if missed else 0
