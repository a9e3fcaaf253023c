"""Every kind of document, declared once. Backups, Erase, the trash and the sweep follow from it."""

from dataclasses import replace
from typing import Any

from hangman.model.child import Child
from hangman.model.counts import Counts, Stars
from hangman.model.days import Month
from hangman.model.draft import Draft
from hangman.model.lessons.attempt import AttemptCount
from hangman.model.lessons.grid import Grid, GridHeading
from hangman.model.lessons.school_class import SchoolClass
from hangman.model.panel import Panel
from hangman.model.players import Player
from hangman.model.preferences import Preferences
from hangman.model.settings import Settings
from hangman.model.stumpers import Stumpers
from hangman.model.tricky import TrickyWords
from hangman.runs.choices import LessonChoices
from hangman.runs.run import Run
from hangman.runs.word_list import WordList
from hangman.storage import upgrades
from hangman.storage.document import DATABASES, LOCAL, TAB, Document, Place
from hangman.storage.values import (
    Copying,
    Deleted,
    DeletedHeading,
    Pointer,
    RoomSave,
    SavedGame,
    Typed,
)
from hangman.text import Text, tr

TRASH_DAYS = 30
# Longer than a term and its holiday.
_SCHOOL_DAYS = 180


def _playable(word_list: WordList, left_out: list[Text]) -> WordList | None:
    """A bad word costs only that word."""
    word_list, unplayable = word_list.without_unplayable()
    left_out += (tr("“{word}” in “{name}”", word=it, name=word_list.name) for it in unplayable)
    return word_list if word_list.entries else None


def _with_sound_lesson(value: Any, _: list[Text]) -> Any:
    value.lesson.checked()
    return value


# A player's.

GAME = Document(
    LOCAL,
    "game:",
    SavedGame,
    "one game, with its secret",
    "player",
    backup="games",
    is_masked=True,
    merge=SavedGame.merged,
    upgrade=upgrades.game,
    check=SavedGame.check,
    admit=lambda saved, _: saved if saved.game.is_begun and not saved.game.is_over else None,
)
COUNTS = Document(
    LOCAL,
    "counts",
    Counts,
    "wins, losses and streaks",
    "player",
    backup="counts",
    merge=Counts.merged,
    upgrade=upgrades.counts,
    admit=lambda counts, _: counts._replace(own=""),
)
STARS = Document(
    LOCAL, "puzzles", Stars, "each puzzle's stars", "player", backup="puzzles", merge=Stars.merged
)
DAYS = Document(
    LOCAL,
    "days:",
    Month,
    "a month's daily words, and its part of the streak",
    "player",
    backup="days",
    is_masked=True,
    merge=Month.merged,
)
PANEL = Document(LOCAL, "settings", Panel, "what to deal next", "player", backup="settings")
PREFERENCES = Document(
    LOCAL,
    "preferences",
    Preferences,
    "the look, keys and languages",
    "player",
    backup="preferences",
)
IN_KIDS = Document(LOCAL, "kids", Settings, "that Kids has not been left", "player")
DECK = Document(
    LOCAL,
    "deck:",
    Run,
    "the run through a list or a pack, and its missed words",
    "player",
    backup="decks",
    is_masked=True,
    merge=Run.merged,
    upgrade=upgrades.deck,
)
ROUND = Document(
    LOCAL,
    "round",
    Run,
    "the round of five in Kids",
    "player",
    backup="round",
    merge=lambda own, _: own,
)
HOMEWORK = Document(
    LOCAL,
    "homework:",
    Run,
    "a pupil's homework",
    "player",
    _SCHOOL_DAYS,
    "homework",
    is_masked=True,
    merge=Run.merged,
    upgrade=upgrades.homework,
    admit=_with_sound_lesson,
)
ATTEMPTS = Document(
    LOCAL,
    "attempts:",
    AttemptCount,
    "how often it was tried, under a hash of the name",
    "player",
    _SCHOOL_DAYS,
    "attempts",
    merge=lambda *both: max(both, key=lambda it: it.total),
)
SEAT = Document(
    LOCAL,
    "seat:",
    RoomSave,
    "a guest's seat in a room",
    "player",
    1,
    is_masked=True,
    upgrade=upgrades.room,
)

TRICKY = Document(
    LOCAL,
    "missed",
    TrickyWords,
    "missed words, and when each comes back",
    "player",
    backup="tricky",
    is_masked=True,
    merge=TrickyWords.merged,
)
TRICKY_ROUND = Document(
    LOCAL, "tricky:", Run, "a round of tricky words", "player", 7, is_masked=True
)
SPELLING = Document(LOCAL, "spelling:", Run, "Spell it, played alone", "player", 30, is_masked=True)
STUMPERS = Document(
    LOCAL,
    "stumpers",
    Stumpers,
    "the best words that beat the robot",
    "player",
    backup="stumpers",
    is_masked=True,
    merge=Stumpers.merged,
)
CHILD = Document(
    LOCAL,
    "child",
    Child,
    "the level, stickers and recent words in Kids",
    "player",
    backup="child",
    merge=Child.merged,
)

# The device's.

PLAYER = Document(
    LOCAL,
    "player:",
    Player,
    "a player's name and picture",
    backup="players",
    merge=lambda own, _: own,
)
LAST_PLAYER = Document(LOCAL, "player", str, "who played last")
LIST = Document(
    "lists", "", WordList, "a word list", backup="boards", is_precious=True, admit=_playable
)
GRID_HEADING = Document("results", "about:", GridHeading, "its name, date and size")
GRID = Document(
    "results",
    "",
    Grid,
    "a lesson's results",
    backup="results",
    is_precious=True,
    merge=Grid.merged,
    admit=_with_sound_lesson,
    heading=(GRID_HEADING, lambda grid: grid.heading),
)
CLASS = Document(
    "results",
    "class:",
    SchoolClass,
    "a class and its pupils' names",
    backup="classes",
    is_precious=True,
    merge=SchoolClass.merged,
)
LESSON_CHOICES = Document(
    LOCAL, "lesson-choices", LessonChoices, "the teacher's choices", backup="lesson_choices"
)
PROJECTOR = Document(
    LOCAL,
    "projector:",
    Run,
    "a run on the projector",
    days=_SCHOOL_DAYS,
    backup="projector",
    is_masked=True,
    merge=Run.merged,
    upgrade=upgrades.projector,
    admit=_with_sound_lesson,
)
HOSTED = replace(SEAT, key="hosted:", holds="a room that was never closed", owner="device")
COPYING = Document(LOCAL, "copying", Copying, "how long a backup has been due")
DRAFT_FILE = Document("files", "", str, "a file of the list editor's unsaved work", days=TRASH_DAYS)
DELETED_HEADING = Document("trash", "about:", DeletedHeading, "its name and date")
DELETED = Document(
    "trash",
    "",
    Deleted,
    "what one deletion removed",
    days=TRASH_DAYS,
    heading=(DELETED_HEADING, lambda deleted: deleted.heading),
)
DAMAGED = {
    area: Document(area, "damaged:", str, "a document that couldn't be read")
    for area in (LOCAL, TAB, *DATABASES)
}

# This tab's.

TABS_PLAYER = Document(TAB, "player", str, "its player")
CURRENT_GAME = Document(TAB, "current", Pointer, "its game")
CURRENT_HOMEWORK = Document(TAB, "homework", Pointer, "its homework")
CURRENT_SPELLING = Document(TAB, "spelling", Pointer, "the key of the run that it is spelling")
CURRENT_ROOM = replace(HOSTED, area=TAB, key="room", holds="its room", days=None)
WAITING_PANEL = Document(TAB, "settings", Panel, "a choice that is waiting for its game to end")
HINT = Document(TAB, "hint", Pointer, "the game in which the hint is switched on")
DRAFT = Document(
    TAB, "draft", Draft, "the list editor's unsaved work", is_masked=True, upgrade=upgrades.draft
)
PASTED = Document(TAB, "pasted-results", Typed, "results that are pasted and not yet added")
OLD_ROUND = Document(
    TAB, "stickers", Run, "a round of version 2, until it is moved", upgrade=upgrades.stickers
)

DOCUMENTS: list[Document[Any]] = [
    *(it for it in list(globals().values()) if isinstance(it, Document)),
    *DAMAGED.values(),
]


def place_at(area: str, key: str) -> Place[Any] | None:
    """None if no such document is declared."""
    fitting = (
        it
        for it in DOCUMENTS
        if it.area == area and (key.startswith(it.key) if it.has_ids else key == it.key)
    )
    document = max(fitting, key=lambda it: len(it.key), default=None)
    return document.at(key.removeprefix(document.key)) if document else None
