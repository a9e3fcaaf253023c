"""A word list's run, laid over the list as it is now."""

from collections.abc import Callable
from dataclasses import replace

from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.secret import shape_of
from hangman.engine.spelling import Entry, marks_of
from hangman.model.game import Game, dodging_game, sealed_game
from hangman.model.modes import Mode
from hangman.model.settings import Settings
from hangman.model.sources import ListWords
from hangman.runs.run import Run
from hangman.runs.word_list import WordList
from hangman.storage.saved_lists import deck_of
from hangman.storage.saved_runs import change_deck, run_over
from hangman.text import tr
from hangman.ui.context import Context


class ListRun:
    """A word counts once it is finished, so one that is abandoned comes up again."""

    def __init__(self, context: Context, word_list: WordList, mode: Mode) -> None:
        self._context = context
        self._place = deck_of(mode.name, word_list.id)
        self.settings = Settings(mode, ListWords(word_list.id), word_list.rules)
        self.words = word_list
        if mode.dodges:
            single = (
                it for it in word_list.entries if it.word.isalpha() and not marks_of(it.written)
            )
            self.words = replace(word_list, entries=tuple(single))
        if not self.words.entries:
            raise InputError(tr("Evil needs single words, and this list has none."))

    @property
    def run(self) -> Run:
        return run_over(self._context.store, self._place, self.words)

    def change(self, change: Callable[[Run], Run]) -> None:
        change_deck(self._context.store, self._place, change)

    def under_way(self) -> Game | None:
        """A game that still agrees with the list, which may have been edited."""
        games, entries, size = self._context.games, self.run.remaining, self.run.place[1]

        def would_deal(game: Game) -> bool:
            if (game.category, game.board.alphabet) != (self.words.name, self.words.alphabet):
                return False
            if game.place[1:] not in ((), (size,)):  # a practice that was left, or the reverse
                return False
            if not game.opening:
                return set(game.own_words) <= {entry.written for entry in entries}
            return Entry(game.opening.word, game.description, game.opening.spelling) in entries

        return games.in_progress(lambda game: game.fits(self.settings) and would_deal(game))

    def deal(self) -> Game:
        run, entropy, alphabet = self.run, self._context.platform.entropy, self.words.alphabet
        entry = run.next_entry(entropy)
        if self.settings.mode.dodges:
            alike = [it for it in run.remaining if len(it.word) == len(entry.word)]
            game = dodging_game(
                self.settings, Pool.of((it.word for it in alike), alphabet), entropy
            )
        else:
            game = sealed_game(self.settings, entry, entropy, alphabet)
            looks = game.board.shape, game.board.marks
            alike = [it for it in self.words.entries if len(it.word) == len(entry.word)]
            alike = [it for it in alike if (shape_of(it.word), marks_of(it.written)) == looks]
        words = tuple(entry.written for entry in alike)
        return replace(game, category=self.words.name, place=run.place, own_words=words)
