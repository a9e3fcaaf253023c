"""From a challenge to the game that it stands for."""

from dataclasses import replace

from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.model import links
from hangman.model.challenge import Challenge
from hangman.model.game import Game, dodging_game, sealed_game
from hangman.model.modes import FRIEND, SHARED_EVIL
from hangman.model.queries import Query
from hangman.model.settings import Settings
from hangman.model.sources import DayWords, GivenWords
from hangman.ui.addresses import parameters
from hangman.ui.context import Context
from hangman.ui.local_game.dealing import game_of_word


async def _fresh_game(context: Context, challenge: Challenge) -> Game:
    words, entropy = challenge.words, context.platform.entropy
    if challenge.source:
        query = Query(parameters(challenge.source) | {"cut": ""}, context.word_files)
        settings = query.settings(context.today)
        if query.complaints or settings.mode.dodges or isinstance(settings.source, DayWords):
            raise InputError(links.FROM_LATER)
        return await game_of_word(context, settings, words.entries[0])
    if challenge.dodges:
        pool = Pool.of((entry.word for entry in words.entries), words.alphabet)
        game = dodging_game(Settings(SHARED_EVIL, GivenWords(), words.rules), pool, entropy)
        return replace(game, category=words.name, own_words=tuple(pool.words))
    entry = words.entries[0]
    described = entry._replace(description=challenge.description)
    game = sealed_game(
        Settings(FRIEND, GivenWords(), words.rules), described, entropy, words.alphabet
    )
    return replace(game, category=entry.description)


def _identity(game: Game) -> object:
    word = game.opening and game.opening.written
    return game.settings, game.board.before(0), word, game.category, game.own_words


async def game_for(context: Context, challenge: Challenge) -> Game:
    """Opening a link again carries on with its game."""
    fresh, saved = await _fresh_game(context, challenge), context.games.newest_first()
    same = (it for it in saved if _identity(it) == _identity(fresh) and not it.is_over)
    return next(same, fresh)
