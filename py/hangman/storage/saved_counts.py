"""Adding to the counts and the stars."""

from hangman.model.counts import NO_COUNTS, Stars
from hangman.model.modes import Mode
from hangman.storage.documents import COUNTS, STARS
from hangman.storage.store import Store, merging


def count_game(store: Store, game_id: str, mode: Mode, *, won: bool, hinted: bool) -> None:
    store.change(
        COUNTS.at(), lambda it: (it or NO_COUNTS).after(game_id, mode.name, won=won, hinted=hinted)
    )


def read_stars(store: Store) -> dict[int, int]:
    return (store.get(STARS.at()) or Stars({})).stars


def note_stars(store: Store, number: int, stars: int) -> None:
    if stars:
        store.change(STARS.at(), merging(STARS, Stars({number: stars})))
