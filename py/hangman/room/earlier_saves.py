"""Bringing up to date a room that was stored under version 1 of the protocol."""

from typing import Annotated, NamedTuple

from hangman.engine.alphabet import Alphabet
from hangman.engine.codec import LATER, from_json, to_json
from hangman.engine.fields import Json
from hangman.engine.spelling import Entry
from hangman.room.messages import Turn
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.run import Summary
from hangman.runs.word_list import WordList


class _Missed(NamedTuple):
    word: str
    clue: str
    spelling: str


class _Summary(NamedTuple):
    won: int
    played: int
    missed: list[_Missed]


class _Terms(NamedTuple):
    choices: Json
    rules: RuleChoice
    alphabet: Alphabet


class _Lesson(NamedTuple):
    title: str
    terms: _Terms
    summary: _Summary | None


class _Pupil(NamedTuple):
    lesson: _Lesson


class _Room(NamedTuple):
    role: str
    turn: Turn
    doubts: list[Json]
    pupil: _Pupil | None
    course: Json | None
    members: Annotated[tuple[Json, ...], LATER] = ()


def _lesson_changes(old: _Lesson) -> Json:
    changes = {"choices": old.terms.choices}
    if old.summary:
        won, played, missed = old.summary
        entries = tuple(Entry(*it) for it in missed)
        words = WordList("", old.title, old.terms.alphabet, old.terms.rules, entries)
        changes["summary"] = to_json(Summary(won, played, words))
    return changes


def upgraded(data: Json) -> Json:
    """A verdict that was stored without its evidence is dropped."""
    if "type" in data:
        return data
    old = from_json(_Room, data)
    data = {"type": old.role, "caught_up": old.turn.number - 1, **data}
    data["doubts"] = [it["guesser"] for it in old.doubts if "guesser" in it]
    data["members"] = [{"number": n} | it for n, it in enumerate(old.members, start=1)]
    if old.course:
        data["course"] = old.course | {"lesson": data.get("lesson")}
    if old.pupil:
        lesson = data["pupil"]["lesson"] | _lesson_changes(old.pupil.lesson)
        data["pupil"] = data["pupil"] | {"lesson": lesson}
    return data
