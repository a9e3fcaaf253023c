"""Reading the documents of versions 1 and 2 whose form has changed since."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from hangman.engine.board import Board, Guess
from hangman.engine.codec import FLAT, LATER, from_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json
from hangman.engine.spelling import Entry
from hangman.model import modes
from hangman.model.counts import Counts, Tally
from hangman.model.draft import Draft
from hangman.model.game import Game
from hangman.model.lessons.attempt import Attempt
from hangman.model.panel import Panel
from hangman.model.settings import Settings
from hangman.model.sources import GivenWords, LessonWords, ListWords, PackWords, PuzzleWords, Source
from hangman.proof.commitment import Opening
from hangman.proof.cut import Cut
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.logs import mark_of
from hangman.runs.run import Played, Run
from hangman.runs.word_list import WordList
from hangman.storage.values import RoomSave, SavedGame
from hangman.text import tr

_OUT_OF_RANGE = tr("A count is out of range.")


class _Settings(NamedTuple):
    """`pack` was also the id of a list or a lesson, and a puzzle's number."""

    panel: Annotated[Panel, FLAT]
    lesson: LessonChoices | None

    def source(self, game_id: str) -> Source:
        mode, pack = self.panel.mode, self.panel.pack
        if self.lesson:  # the projector's run was kept under its game's id
            return LessonWords(game_id if mode is modes.PROJECTOR else pack, self.lesson)
        if mode is modes.PUZZLE and pack.isdecimal():
            return PuzzleWords(int(pack))
        if mode is modes.KIDS:
            return PackWords(pack, self.panel.words)
        if mode.about:
            return self.panel.settings.source
        return ListWords(pack) if mode.run else GivenWords()


class _Game(NamedTuple):
    saved_at: int
    id: str
    settings: _Settings
    board: Board
    commitment: str | None
    pool_hash: str | None
    category: str
    clue: str
    clue_shown: bool
    hinted: bool
    cut: Cut | None
    unproved: tuple[int, ...]
    own_words: str
    nonce: str | None
    word: str | None
    spelling: Annotated[str, LATER] = ""
    gave_up: Annotated[bool, LATER] = False
    unanswered: Annotated[tuple[Guess, ...], LATER] = ()
    place: Annotated[tuple[int, ...], LATER] = ()


def game(data: Json, _: str) -> SavedGame:
    old = from_json(_Game, data)
    panel, alphabet = old.settings.panel, old.board.alphabet
    return SavedGame(
        old.saved_at,
        Game(
            old.id,
            Settings(panel.mode, old.settings.source(old.id), panel.rules),
            old.board,
            Opening(old.nonce, old.word, alphabet, old.spelling)
            if old.nonce and old.word
            else None,
            old.commitment,
            old.pool_hash,
            old.category,
            old.clue,
            old.clue_shown,
            old.hinted,
            old.gave_up,
            old.cut,
            old.unproved,
            old.unanswered,
            tuple(old.own_words.splitlines()),
            old.place if old.place[1:] else (),
        ),
    )


def counts(data: Json, _: str) -> Counts:
    tally = from_json(Tally, data)
    return Counts({"~" + "".join(tally.counted[:1]): tally})


class _Deck(NamedTuple):
    dealt: tuple[str, ...]
    missed: tuple[str, ...]
    practice: Annotated[tuple[str, ...], LATER] = ()
    practised: Annotated[tuple[str, ...], LATER] = ()


def deck(data: Json, _: str) -> Run:
    old = from_json(_Deck, data)
    missed, practised = set(old.missed), set(old.practised)

    def done(key: str) -> Played:
        return Played("lost" if key in missed else "won")

    practice = {key: done(key) if key in practised else Played() for key in old.practice}
    return Run(Lesson(), {key: done(key) for key in old.dealt}, old.missed, practice or None)


def _in_play(run: Run, game_id: str) -> Run:
    """With the word that the run's own order had come to."""
    entries = (run.lesson.words.entries[number] for number in run.lesson.order(run.id))
    key = next((it.key for it in entries if it.key not in run.played), None)
    return run.dealing(key, game_id) if key and game_id else run


class _Homework(NamedTuple):
    lesson: Lesson
    attempt: Attempt | None
    game_id: str


def homework(data: Json, _: str) -> Run:
    lesson, attempt, game_id = from_json(_Homework, data)
    if attempt is None:
        return Run(lesson)
    run = replace(Run.of_logs(lesson, attempt.logs), id=attempt.id, name=attempt.name)
    return _in_play(run, game_id)


class _Word(NamedTuple):
    log: str
    points: tuple[int, ...]


class _Projector(NamedTuple):
    lesson: Lesson
    seed: str
    teams: int
    played: tuple[_Word, ...]


def projector(data: Json, game_id: str) -> Run:
    lesson, seed, teams, words = from_json(_Projector, data)
    if len(words) >= lesson.size:
        raise InputError(_OUT_OF_RANGE)
    run = Run(lesson, id=seed, teams=teams)
    for number, (log, points) in zip(lesson.order(seed), words, strict=False):
        entry = lesson.words.entries[number]
        is_won = mark_of(lesson, entry, log).result == "won"
        run = run.with_turn(entry.key, Played("won" if is_won else "lost", log, "", points))
    return _in_play(run, game_id)


class _Stickers(NamedTuple):
    last_game: str
    pictures: tuple[str, ...]


def stickers(data: Json, _: str) -> Run:
    """Only each word's picture was kept, and none for one that was missed."""
    last_game, pictures = from_json(_Stickers, data)
    entries = tuple(Entry(str(number), it) for number, it in enumerate(pictures))
    played = {
        it.key: Played("won" if it.description else "lost", game_id=last_game * (it is entries[-1]))
        for it in entries
    }
    return Run(Lesson(WordList(entries=entries)), played)


def draft(data: Json, _: str) -> Draft:
    lives = str(data.get("lives"))
    return from_json(Draft, data | {"lives": int(lives) if lives.isdecimal() else None})


def room(data: Json, _: str) -> RoomSave:
    state = {name: it for name, it in data.items() if name not in ("version", "saved_at")}
    return from_json(RoomSave, data | {"state": state})
