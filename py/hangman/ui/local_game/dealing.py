"""From settings to a new game, and from a game to the word files behind it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, NamedTuple

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.board import Board
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.engine.rules import Rules
from hangman.engine.secret import shape_of, tidy
from hangman.engine.spelling import Entry, marks_of
from hangman.model import puzzles
from hangman.model.child import keys_for
from hangman.model.days import DayWord, word_of
from hangman.model.game import Game, classic_game, dodging_game, sealed_game
from hangman.model.game_snapshot import word_file_of
from hangman.model.par import draw_length
from hangman.model.settings import Settings
from hangman.model.sources import DayWords, FileWords, PackWords, PoolWords, PuzzleWords
from hangman.model.survivors import SurvivorCount
from hangman.model.word_files import (
    ANY_LENGTH,
    WordFile,
    pack_entries,
    pack_file,
)
from hangman.proof.commitment import Opening, sha256
from hangman.runs.lesson import Lesson
from hangman.runs.logs import board_of, was_helped
from hangman.runs.run import Played
from hangman.runs.word_list import WordList
from hangman.storage.saved_days import day_word, note_word
from hangman.storage.saved_lists import deck_of
from hangman.storage.saved_runs import draw
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.local_game.for_a_child import childs_words, next_for_a_child


class NeededWords(NamedTuple):
    """What a game can't go on without: a dodging host's pool, or the words that a cut counts."""

    survivors: SurvivorCount | None = None
    cut_from: list[str] | None = None


async def fetch_puzzle(context: Context, number: int) -> puzzles.Puzzle:
    files = context.word_files
    words, lines = [await files.text(files.current(it)) for it in (puzzles.WORDS, puzzles.LINES)]
    return puzzles.read_puzzle(words, lines, number)


async def _name_for_a_learner(context: Context, settings: Settings, entry: Entry) -> str:
    """The picture's name in the interface's language, unless that would give the word away."""
    choices, alphabet = context.choices, ALPHABETS[settings.words]
    if choices.preferences.named_pictures == "off" or not choices.is_learning(settings):
        return ""
    name = await context.word_files.picture_name(entry.description, choices.interface)
    return "" if alphabet.loose(entry.word) in alphabet.loose(tidy(name, alphabet)) else name


async def _pack_game(context: Context, settings: Settings, file: WordFile, entry: Entry) -> Game:
    name = await _name_for_a_learner(context, settings, entry)
    entry = entry._replace(description=f"{entry.description} {name}".strip())
    game = sealed_game(settings, entry, context.platform.entropy, ALPHABETS[settings.words])
    is_shown = settings.mode.is_for_children or bool(name)
    return replace(game, pool_hash=file.sha256, description_shown=is_shown)


async def game_of_word(context: Context, settings: Settings, wanted: Entry) -> Game:
    """As these settings would deal it. A link can't pass off another word as one of theirs."""
    files, source, alphabet = context.word_files, settings.source, ALPHABETS[settings.words]
    editions = source.files(files, len(wanted.word)) if isinstance(source, FileWords) else []
    for file in reversed(editions):
        text = await files.text(file)
        if isinstance(source, PackWords):
            for entry in pack_entries(text, alphabet):
                if entry.key == wanted.key:
                    return await _pack_game(context, settings, file, entry)
        elif wanted.word in text.split():
            game = sealed_game(settings, Entry(wanted.word), context.platform.entropy, alphabet)
            return replace(game, pool_hash=file.sha256)
    raise InputError(tr("This link’s word isn’t one of this site’s, so it wasn’t opened."))


async def _from_puzzle(context: Context, settings: Settings, source: PuzzleWords) -> Game:
    words, par, _ = await fetch_puzzle(context, source.number)
    game = dodging_game(settings, Pool.of(words), context.platform.entropy)
    board = Board(game.board.shape, Rules(par + puzzles.SPARE_LIVES))
    return replace(game, board=board, own_words=tuple(words))


async def _from_pack(context: Context, settings: Settings, source: PackWords) -> Game:
    file = context.word_files.current(
        pack_file(source.pack, source.words), context.choices.spelling
    )
    entries = pack_entries(await context.word_files.text(file), ALPHABETS[source.words])
    deck, words = deck_of(settings.mode.name, source.pack), WordList(entries=tuple(entries))
    entry = draw(context.store, deck, words, context.platform.entropy)
    return await _pack_game(context, settings, file, entry)


async def _for_a_child(context: Context, settings: Settings) -> Game:
    settings, child, words, file, _ = found = await childs_words(context, settings)
    entry, entropy = next_for_a_child(context, found), context.platform.entropy
    if file:
        game = await _pack_game(context, settings, file, entry)
    else:
        game = sealed_game(settings, entry, entropy, words.alphabet)
        game = replace(game, category=words.name, description_shown=True)
    return replace(game, keys=keys_for(child.level, entry.word, words.alphabet, entropy))


async def _from_pool(context: Context, settings: Settings, source: PoolWords) -> Game:
    files, entropy, length = context.word_files, context.platform.entropy, source.length
    spelling = context.choices.spelling
    if not length and (settings.mode.dodges or not files.size(source.tier, length)):
        length = draw_length(files, settings, source, spelling, entropy)
    file = source.file(files, length, spelling)
    if settings.mode.dodges:
        return dodging_game(
            settings, await files.pool(file, length, ALPHABETS[source.words]), entropy
        )
    return classic_game(settings, await files.text(file), entropy, is_cut=source.is_cut)


async def _from_day(context: Context, settings: Settings, source: DayWords) -> Game:
    """A day has one game, so one that was begun or finished is shown as it was left."""
    store, entropy, alphabet = context.store, context.platform.entropy, ALPHABETS[source.words]
    [file] = source.files(context.word_files, ANY_LENGTH)
    entry = Entry(word_of(source.day, (await context.word_files.text(file)).split()))
    game = replace(sealed_game(settings, entry, entropy, alphabet), pool_hash=file.sha256)
    if (known := day_word(store, source)) is None:
        assert game.opening
        note_word(store, source, DayWord(Played(game_id=game.id), game.opening.nonce))
        return game
    (result, log, game_id, _), opening = known.played, Opening(known.nonce, entry.word, alphabet)
    board = board_of(Lesson(WordList(alphabet=alphabet)), entry, log)
    return context.games.find(game_id) or replace(
        game,
        id=game_id,
        board=board,
        opening=opening,
        commitment=opening.commitment,
        hinted=was_helped(log),
        gave_up=result == "lost" and not board.is_over,
    )


_DEALERS: dict[type, Callable[[Context, Settings, Any], Awaitable[Game]]] = {
    PoolWords: _from_pool,
    PackWords: _from_pack,
    DayWords: _from_day,
    PuzzleWords: _from_puzzle,
}


async def new_game(context: Context, settings: Settings) -> Game:
    """From one of the site's own sources. A list or a lesson is dealt from its run."""
    if settings.mode.is_for_children:
        return await _for_a_child(context, settings)
    return await _DEALERS[type(settings.source)](context, settings, settings.source)


async def public_pool(context: Context, game: Game) -> Pool | None:
    """The words that anyone could know the secret to be among, where there is such a list."""
    board, files = game.board, context.word_files
    words = [tidy(word, board.alphabet) for word in game.own_words]
    if file := word_file_of(game, files):
        if not isinstance(game.settings.source, PackWords):
            return await files.pool(file, len(board.shape), board.alphabet)
        entries = pack_entries(await files.text(file), board.alphabet)
        # A game from before marks were shown has none to go by.
        alike = (it for it in entries if not board.marks or marks_of(it.written) == board.marks)
        words = [entry.word for entry in alike if shape_of(entry.word) == board.shape]
    return Pool.of(words, board.alphabet) if words else None


async def needed_words(context: Context, game: Game) -> NeededWords:
    if game.opening and not game.cut:
        return NeededWords()
    file = word_file_of(game, context.word_files)
    if game.cut and file and game.pool_hash in (file.sha256, None):
        return NeededWords(cut_from=(await context.word_files.text(file)).split())
    pool = None if game.cut else await public_pool(context, game)
    if (
        pool
        and pool.survivors(game.board)
        and len({game.pool_hash, sha256(pool.text)} - {None}) < 2
    ):
        return NeededWords(SurvivorCount(pool))
    raise InputError(tr("That game was played on another word list, so it can't go on here."))
