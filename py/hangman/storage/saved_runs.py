"""Dealing from a stored run, and writing a game back into it."""

from collections.abc import Callable
from dataclasses import replace

from hangman.engine.chance import Entropy, choose
from hangman.engine.spelling import Entry
from hangman.model.game import Game
from hangman.model.settings import Settings
from hangman.model.sources import LessonWords, ListWords
from hangman.runs.run import Played, Result, Run
from hangman.runs.word_list import WordList
from hangman.storage.document import LOCAL, Place
from hangman.storage.documents import place_at
from hangman.storage.saved_lists import deck_of
from hangman.storage.store import Store


def run_place(settings: Settings) -> Place[Run] | None:
    match settings.source:
        case ListWords(id):
            return deck_of(settings.mode.name, id)
        case LessonWords(id):
            return place_at(LOCAL, settings.mode.run + id)
    return None


def run_over(store: Store, place: Place[Run], words: WordList) -> Run:
    return (store.get(place) or Run()).over(words)


def change_deck(store: Store, place: Place[Run], change: Callable[[Run], Run]) -> None:
    """For the run through a list or a pack, which begins when it is first changed."""
    store.change(place, lambda run: change(run or Run()))


def draw(store: Store, place: Place[Run], words: WordList, entropy: Entropy) -> Entry:
    """A word that has had its turn once it is dealt. None repeats until all have come up."""
    run = run_over(store, place, words)
    if is_used_up := not (remaining := run.remaining):
        # A fresh pass must not open with the word that closed the last one.
        last = next(reversed(run.played), "")
        remaining = [it for it in words.entries if it.key != last] or list(words.entries)
    entry = choose(remaining, entropy)
    change_deck(
        store,
        place,
        lambda it: (it.again() if is_used_up else it).with_turn(entry.key, Played("passed")),
    )
    return entry


def result_of(game: Game) -> Result:
    return "waiting" if not game.is_over else "won" if game.board.outcome == "won" else "lost"


def note_game(store: Store, game: Game, key: str) -> None:
    """A lesson's run follows every guess, but only of the game that it dealt. A list's waits."""

    def in_lesson(run: Run | None) -> Run | None:
        if run is None or (dealt := run.key_of(game.id)) is None:
            return run
        return run.noting(dealt, game.board, result_of(game), is_helped=game.hinted)

    def in_list(run: Run) -> Run:
        return run.noting(key, game.board, result_of(game), is_helped=game.hinted)

    if (place := run_place(game.settings)) and game.settings.lesson:
        store.change(place, in_lesson)
    elif place and game.is_over:
        change_deck(store, place, in_list)


def has_run_to_go_on(store: Store, game: Game) -> bool:
    """Whether it is the latest word of a lesson that has more."""
    place = run_place(game.settings) if game.settings.lesson else None
    run = place and store.get(place)
    return bool(run and not run.is_over and run.key_of(game.id))


def with_word(run: Run, entry: Entry) -> Run:
    """For a run whose words are dealt from elsewhere, one at a time."""
    words = run.lesson.words
    return run.over(
        replace(words, entries=(*(it for it in words.entries if it.key != entry.key), entry))
    )
