"""From a Game, which holds its secret, to a Snapshot, which doesn't until the end."""

from hangman.model.game import Game
from hangman.model.settings import MODE_NAMES, POOL_MODES, Settings
from hangman.model.snapshot import Reveal, Snapshot
from hangman.model.survivors import SurvivorCount
from hangman.model.word_files import TIERS, WordFile, WordFiles, pack_file, pool_file
from hangman.proof.audit import check_cut, check_opening, overall
from hangman.text import Readable, Text, tr


def title_of(settings: Settings) -> Text:
    name = MODE_NAMES[settings.mode]
    if settings.mode in POOL_MODES:
        return tr("{mode} · {pool} words", mode=name, pool=TIERS[settings.pool])
    return name


def category_of(game: Game, files: WordFiles) -> Readable:
    if game.place:
        number, total = game.place
        return tr("{name} ({number} of {total})", name=game.category, number=number, total=total)
    if game.settings.mode == "pack":
        return files.packs.get(game.settings.pack, game.category)
    return game.category


def _word_file(settings: Settings, files: WordFiles) -> WordFile | None:
    if settings.mode in POOL_MODES:
        return files.files.get(pool_file(settings.pool, settings.length))
    return files.files.get(pack_file(settings.pack)) if settings.mode == "pack" else None


def _reveal(game: Game, survivors: SurvivorCount | None) -> Reveal | None:
    if game.opening is None:
        return survivors.reveal(game.board) if survivors else None
    verdict = check_opening(game.board, game.commitment, game.opening)
    if game.cut and survivors:
        verdict = overall(verdict, check_cut(game.cut, survivors.pool.words, game.opening.word))
    return Reveal(game.opening.word, verdict, game.opening, game.cut)


def snapshot_of(game: Game, survivors: SurvivorCount | None, files: WordFiles) -> Snapshot:
    settings, board = game.settings, game.board
    shows_description = game.description_shown or board.is_over
    return Snapshot(
        game.id,
        board,
        title_of(settings),
        category_of(game, files),
        game.commitment,
        reveal=_reveal(game, survivors) if board.is_over else None,
        description=game.description * shows_description if game.description else None,
        waiting=tr("Thinking…") if game.unanswered else "",
        settings=settings,
        is_begun=game.is_begun,
        pool_hash=game.pool_hash,
        word_file=_word_file(settings, files),
        tally=survivors.tally(board) if survivors and settings.host != "classic" else None,
        unproved=game.unproved,
        cut_hash=game.cut.commitment if game.cut else None,
        awaits_cut=game.awaits_cut,
        own_words=game.own_words if settings.host == "evil" else (),
    )
