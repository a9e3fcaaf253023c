"""From a Game, which holds its secret, to a Snapshot, which doesn't until the end."""

from hangman.engine.secret import tidy
from hangman.engine.spelling import Entry
from hangman.model.days import day_name
from hangman.model.game import Game
from hangman.model.settings import Settings
from hangman.model.snapshot import Reveal, Snapshot
from hangman.model.sources import DayWords, FileWords, PackWords, PoolWords, PuzzleWords
from hangman.model.survivors import SurvivorCount
from hangman.model.word_files import (
    AMERICAN,
    TIERS,
    WordFile,
    WordFiles,
    beside,
)
from hangman.proof.audit import check_cut, check_opening, overall
from hangman.runs.spelling import gapped
from hangman.text import Readable, Text, tr


def title_of(settings: Settings) -> Text:
    match settings.source:
        case DayWords(day):
            return tr("Word of {date}", date=day_name(day))
        case PuzzleWords(day=day) if day:
            return tr("Puzzle of {date}", date=day_name(day))
        case PuzzleWords(number):
            return tr("Puzzle {number}", number=str(number))
        case PoolWords(pool):
            return tr("{mode} · {pool} words", mode=settings.mode.title, pool=TIERS[pool])
    return settings.mode.title


def category_of(game: Game, files: WordFiles) -> Readable:
    if game.place:
        number, total = game.place
        if not game.category:
            return tr("Word {place} of {size}", place=number, size=total)
        return tr("{name} ({number} of {total})", name=game.category, number=number, total=total)
    if isinstance(source := game.settings.source, PackWords) and source.pack in files.packs:
        return files.packs[source.pack].title
    return game.category


def word_file_of(game: Game, files: WordFiles) -> WordFile | None:
    """The edition that it was dealt from."""
    if not isinstance(source := game.settings.source, FileWords):
        return None
    found = source.files(files, len(game.board.shape))
    editions = [file for file in found if file.spelling == AMERICAN]
    # Games of a pack's first edition didn't note a hash.
    usual = editions[:1] if isinstance(source, PackWords) else editions[-1:]
    dealt = [file for file in editions + found if file.sha256 == game.pool_hash]
    return next(iter(dealt + usual), None)


def _reveal(
    game: Game, survivors: SurvivorCount | None, cut_from: list[str] | None
) -> Reveal | None:
    if game.opening is None:
        return survivors.reveal(game.board, game.own_words) if survivors else None
    verdict = check_opening(game.board, game.commitment, game.opening)
    if game.cut and cut_from:
        verdict = overall(verdict, check_cut(game.cut, cut_from, game.opening.word))
    return Reveal.of(game.opening, verdict, game.cut)


def spellings_of(game: Game, files: WordFiles) -> WordFile | None:
    source = game.settings.source
    return files.spellings(source.words) if isinstance(source, PoolWords | DayWords) else None


def _as_written(reveal: Reveal | None, game: Game, files: WordFiles) -> Reveal | None:
    """Looked up at the end, so it serves every host and edition, and can fail without harm."""
    file = spellings_of(game, files)
    if not (reveal and file and (table := files.text_at_hand(file))):
        return reveal
    return reveal._replace(
        spelling=beside(table, reveal.word) or reveal.spelling,
        dodged=beside(table, reveal.dodged) or reveal.dodged,
    )


def meanings_of(game: Game, files: WordFiles) -> WordFile | None:
    match game.settings.source:
        case PoolWords() | DayWords() as source:
            file = word_file_of(game, files)
            return files.meanings(source.tier, file.spelling if file else AMERICAN)
        case PuzzleWords():
            return files.meanings(PoolWords().tier)
    return None


def _description(game: Game, files: WordFiles, survivors: SurvivorCount | None) -> str | None:
    """A host that dodges has a word to describe only when one is left, or at the end."""
    is_shown = game.description_shown or game.is_over
    if (meanings := meanings_of(game, files)) is None:
        if game.opening and game.settings.lesson and not game.is_over:
            entry = Entry(game.opening.word, spelling=game.opening.spelling)
            return gapped(game.description, entry) * is_shown if game.description else None
        return game.description * is_shown if game.description else None
    word = game.opening.word if game.opening else ""
    left = survivors.pool.survivors(game.board) if survivors else 0
    if survivors and (game.is_over or (left.bit_count() == 1 and game.mode.offers_hint)):
        word = survivors.pool.commonest(left)
    if not word:
        return None
    if not is_shown or (text := files.text_at_hand(meanings)) is None:
        return None if game.is_over else ""
    return beside(text, word) or None


def snapshot_of(
    game: Game, files: WordFiles, survivors: SurvivorCount | None, cut_from: list[str] | None
) -> Snapshot:
    settings, board = game.settings, game.board
    description = _description(game, files, survivors)
    reveal = _reveal(game, survivors, cut_from) if game.is_over else None
    return Snapshot(
        game.id,
        board,
        title_of(settings),
        category_of(game, files),
        game.commitment,
        reveal=_as_written(reveal, game, files),
        description=description,
        waiting=tr("Thinking…") if game.unanswered else "",
        is_helped=game.hinted,
        lesson=settings.lesson,
        mode=settings.mode,
        settings=settings,
        watching=settings.mode.guesser or "",
        is_begun=game.is_begun,
        pool_hash=game.pool_hash,
        word_file=word_file_of(game, files),
        tally=survivors.tally(board) if survivors and settings.mode.dodges else None,
        unproved=game.unproved,
        cut_hash=game.cut.commitment if game.cut else None,
        awaits_cut=game.awaits_cut,
        keys=game.keys,
        list_name=game.category if game.place else "",
        own_words=tuple(tidy(it, board.alphabet) for it in game.own_words if settings.mode.dodges),
    )
