"""Homework links, result links, and finding them in whatever a teacher pastes."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from hangman.engine.codec import FLAT, from_json, named
from hangman.engine.errors import InputError
from hangman.engine.names import plain_name
from hangman.model import links
from hangman.model.lessons.attempt import Attempt
from hangman.runs.lesson import Lesson

VERSION = 1
# Mail wraps a long link and marks quoted lines, and some apps escape its = sign.
_LINK = re.compile(r"(homework|result)(?:=|%3D)", re.IGNORECASE)
_WRAPPING = re.compile(r"[\s>]+")
_NAME = re.compile(r'\{"name":"([^"\\]*)"')


class Result(NamedTuple):
    attempt: Annotated[Attempt, FLAT]
    lesson_id: Annotated[str, named("lesson")]


class Unreadable(NamedTuple):
    """`name` is the pupil's, if that much of it arrived."""

    name: str
    error: InputError


def homework_fragment(lesson: Lesson) -> str:
    return f"homework={links.pack(lesson, VERSION)}"


def read_homework(text: str) -> Lesson:
    return from_json(Lesson, links.unpack(text, VERSION)).checked()


def result_fragment(result: Result) -> str:
    return f"result={links.pack(result, VERSION)}"


def _read_result(text: str) -> Result:
    return from_json(Result, links.unpack(text, VERSION))


def links_in(pasted: str) -> Iterator[Lesson | Result | Unreadable]:
    """In the order in which they stand."""
    _, *pieces = _LINK.split(pasted)
    for kind, piece in zip(pieces[::2], pieces[1::2], strict=True):
        text = _WRAPPING.sub("", piece)
        try:
            yield read_homework(text) if kind.lower() == "homework" else _read_result(text)
        except InputError as error:
            name = _NAME.match(links.readable_start(text))
            yield Unreadable(plain_name(name[1]) if name else "", error)
