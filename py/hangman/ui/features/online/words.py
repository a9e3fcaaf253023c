"""The words that a room is given: one that was typed, or the next of a word list."""

from dataclasses import replace

from hangman.engine.errors import InputError
from hangman.model.game import Game, sealed_game
from hangman.model.modes import ONLINE
from hangman.model.settings import Settings
from hangman.model.sources import GivenWords
from hangman.room.events import Event
from hangman.room.messages import OWNER
from hangman.room.setter import SealedWord
from hangman.runs.word_list import WordList
from hangman.storage.saved_lists import ROOMS, deck_of
from hangman.storage.saved_runs import draw, run_over
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.current_game import BACK_TO_THE_ROOM
from hangman.ui.features.online import wording
from hangman.ui.features.online.connection import AnySide, Connection


def _sealed(game: Game) -> SealedWord:
    if game.opening is None:
        raise InputError(tr("Online rooms need a fixed word."))
    # Each player's page has its own language, so the place in a list goes in figures.
    category = "{} {}/{}".format(game.category, *game.place) if game.place else game.category
    return SealedWord(game.board, game.opening, category, game.description)


class RoomWords:
    def __init__(self, context: Context, source: Game | WordList) -> None:
        self._context = context
        self._source = source

    def _deal(self) -> Game:
        context, source = self._context, self._source
        if isinstance(source, Game):
            return source
        deck, entropy = deck_of(ROOMS, source.id), context.platform.entropy
        if not run_over(context.store, deck, source).remaining:
            note = tr("That was all of “{name}”, so it starts again.", name=source.name)
            context.notices.warn(note)
        entry = draw(context.store, deck, source, entropy)
        game = sealed_game(
            Settings(ONLINE, GivenWords(), source.rules), entry, entropy, source.alphabet
        )
        following, size = run_over(context.store, deck, source).place
        return replace(game, category=source.name, place=(following - 1, size))

    def set_word(self, connection: Connection, side: AnySide) -> list[Event]:
        connection.list_id = self._source.id if isinstance(self._source, WordList) else ""
        return side.set_word(_sealed(self._deal()))

    def send_to(self, current: Connection) -> bool:
        """Whether the open room took a word. If it didn't, a notice says why."""
        warn = self._context.notices.warn
        if current.room.turn.setter == current.room.role == OWNER:
            current.take(lambda side: side.ask_for_round(OWNER))  # unless it is still in play
        if not current.is_live:
            warn(wording.trouble(current.room), wording.PASS_THE_SCREEN)
        elif current.room.must_set_word:
            current.take(lambda side: self.set_word(current, side))
            return True
        elif current.room.setting and not current.room.setting.opening:
            warn(tr("End the round first."), BACK_TO_THE_ROOM)
        else:
            warn(tr("It isn’t your turn to choose."), BACK_TO_THE_ROOM)
        return False
