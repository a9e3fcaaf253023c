"""A round of five is a run that gains each word as it is finished."""

from hangman.engine.spelling import Entry
from hangman.model.child import ROUND_SIZE, sticker_of
from hangman.model.snapshot import Snapshot
from hangman.runs.run import Run
from hangman.storage.saved_runs import with_word


def round_after(run: Run | None, game: Snapshot) -> Run:
    if run and run.key_of(game.game_id):
        return run
    run = run if run and len(run.played) < ROUND_SIZE else Run()
    # By its place, since one word may come up twice in a round, from two topics.
    entry = Entry(str(len(run.played)), sticker_of(game))
    run = with_word(run, entry).dealing(entry.key, game.game_id)
    return run.noting(entry.key, game.board, game.result, is_helped=game.is_helped)


def stickers_of(run: Run | None, game_id: str) -> tuple[str, ...]:
    """The picture of each word that was won. A missed word leaves its place empty."""
    if run is None or (len(run.played) == ROUND_SIZE and not run.key_of(game_id)):
        return ()
    return tuple(it.description * (run.of(it.key).result == "won") for it in run.entries)
