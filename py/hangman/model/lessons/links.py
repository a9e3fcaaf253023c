"""Homework links, result links, and finding them in whatever a teacher pastes."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from hangman.engine.codec import FLAT, from_json, named
from hangman.engine.errors import InputError
from hangman.engine.names import plain_name
from hangman.model import links
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.mail import HIDDEN_LINK, unwrapped
from hangman.runs.lesson import Lesson
from hangman.text import tr

VERSION = 1
# A release that knows no assignments must ask to be updated, or its results would match no grid.
_HOMEWORK_VERSION = 2
# A message's source has `=3D` for `=`. Without its # or its version, it is only a word.
_LINK = re.compile(
    rf"(?:#|(?=\w{{6,8}}=(?:3D)?\d\.))(homework|result)=(3D)?|{HIDDEN_LINK}", re.IGNORECASE
)
_HIDDEN = tr("A mail filter has hidden where this link leads. If it is a result, open it.")
_NAME = re.compile(r'\{"name":"([^"\\]*)"')


class Result(NamedTuple):
    attempt: Annotated[Attempt, FLAT]
    lesson_id: Annotated[str, named("lesson")]


class Unreadable(NamedTuple):
    """`name` is the pupil's, if that much of it arrived."""

    name: str
    error: InputError


def homework_fragment(lesson: Lesson) -> str:
    return f"homework={links.pack(lesson, _HOMEWORK_VERSION)}"


def read_homework(text: str) -> Lesson:
    return from_json(Lesson, links.unpack(text, _HOMEWORK_VERSION)).checked()


def result_fragment(result: Result) -> str:
    return f"result={links.pack(result, VERSION)}"


def _read_result(text: str) -> Result:
    return from_json(Result, links.unpack(text, VERSION))


def links_in(pasted: str) -> Iterator[Lesson | Result | Unreadable]:
    """In the order in which they stand."""
    _, *pieces = _LINK.split(unwrapped(pasted))
    for kind, is_source, piece in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if kind is None:
            yield Unreadable("", InputError(_HIDDEN))
            continue
        text = piece.replace("=", "") if is_source else piece  # there it also ends each line
        try:
            yield read_homework(text) if kind.lower() == "homework" else _read_result(text)
        except InputError as error:
            name = _NAME.match(links.readable_start(text))
            yield Unreadable(plain_name(name[1]) if name else "", error)
