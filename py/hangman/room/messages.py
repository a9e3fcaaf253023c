"""What the two ends say. Each message is the sender's whole state, so any one may be lost."""

from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.encoding import (
    board_to_json,
    clue_to_json,
    clues_from_json,
    empty_board_from_json,
    guess_from_json,
    guess_to_json,
)
from hangman.engine.errors import InputError
from hangman.engine.fields import (
    Json,
    compact,
    listed,
    one_of,
    optional,
    parse_object,
    required,
    short_text,
)
from hangman.engine.names import MAX_NAME, plain_name
from hangman.engine.secret import MAX_CATEGORY, MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.proof.commitment import Opening, is_hex64
from hangman.room.events import GOODBYES
from hangman.room.lesson_news import LessonNews, PupilNews, wire_number
from hangman.text import tr

VERSION = 1
# What a page can do within that version. The first release states none, and is of level 1.
LEVEL = _NEW_ALPHABETS_LEVEL = 4
LESSON_LEVEL = 3
_LEVEL_1_ALPHABETS = ("en", "fr", "de", "es", "pl", "el", "ru")
MOST_MISSED_AT_ONCE = 10
MAX_MESSAGE = 16_000
# The wire, like the page, calls the owner of a room its host.
OWNER, GUEST = ROLES = ("host", "guest")


class VersionError(InputError):
    """The peer speaks another version of the protocol."""


class Revealed(NamedTuple):
    """A nonce and word as a peer sent them: not to be trusted until they are an Opening."""

    number: int
    nonce: str
    word: str
    spelling: str = ""

    @classmethod
    def of(cls, number: int, opening: Opening) -> "Revealed":
        return cls(number, opening.nonce, opening.word, opening.spelling)


class RoundNews(NamedTuple):
    """One round as one guesser may know it. `revealed` may still be that of the round before."""

    number: int
    start: Board
    clues: tuple[Clue, ...]
    commitment: str | None
    category: str
    description: str
    still_playing: int
    revealed: Revealed | None


class Move(NamedTuple):
    """A guess, numbered by how many were answered before it."""

    number: int
    turn: int
    guess: Guess


class Turn(NamedTuple):
    """Which round it is, and who sets its word."""

    number: int
    setter: str


class FromGuest(NamedTuple):
    """`token` names a seat for good; `visit` changes with each page load.

    `caught_up` is the latest round up to which the guest needs no reveal.
    """

    token: str
    visit: str
    name: str
    wish: Turn | None = None
    news: RoundNews | None = None
    move: Move | None = None
    caught_up: int | None = None
    level: int = LEVEL
    pupil: PupilNews | None = None


class FromOwner(NamedTuple):
    """`missed` opens the earliest of the past rounds with which the guest has not caught up."""

    room: str
    turn: Turn
    can_swap: bool
    news: RoundNews | None = None
    move: Move | None = None
    missed: tuple[Revealed, ...] = ()
    level: int = LEVEL
    lesson: LessonNews | None = None


class Goodbye(NamedTuple):
    reason: str


Message = FromGuest | FromOwner | Goodbye


def _optional_number(data: Json, name: str) -> int | None:
    return None if data.get(name) is None else wire_number(data, name)


def level_for(start: Board) -> int:
    """The least that a page must be to guess on this board."""
    return 1 if start.alphabet.code in _LEVEL_1_ALPHABETS else _NEW_ALPHABETS_LEVEL


def turn_from_json(data: Json) -> Turn:
    return Turn(wire_number(data, "number"), one_of(data, "setter", ROLES))


def revealed_from_json(data: Json) -> Revealed:
    nonce, word = (short_text(data, name, MAX_TYPED_LENGTH) for name in ("nonce", "word"))
    return Revealed(wire_number(data, "number"), nonce, word, optional(data, "spelling", str) or "")


def reveals_from_json(data: Json, name: str, most: int) -> tuple[Revealed, ...]:
    """The first release has no such lists."""
    return tuple(map(revealed_from_json, listed(data, name, dict, most))) if name in data else ()


def news_to_json(news: RoundNews) -> Json:
    return board_to_json(news.start) | {
        "number": news.number,
        "clues": [clue_to_json(clue) for clue in news.clues],
        "commitment": news.commitment,
        "category": news.category,
        "clue": news.description,
        "still_playing": news.still_playing,
        "revealed": news.revealed and news.revealed._asdict(),
    }


def news_from_json(data: Json) -> RoundNews:
    commitment = optional(data, "commitment", str)
    if commitment is not None and not is_hex64(commitment):
        raise InputError(tr("The commitment is not a SHA-256 hash."))
    revealed = optional(data, "revealed", dict)
    return RoundNews(
        wire_number(data, "number"),
        empty_board_from_json(data),
        clues_from_json(data),
        commitment,
        short_text(data, "category", MAX_CATEGORY),
        short_text(data, "clue", MAX_DESCRIPTION),
        wire_number(data, "still_playing"),
        None if revealed is None else revealed_from_json(revealed),
    )


def encode(message: Message) -> str:
    if isinstance(message, Goodbye):
        return compact({"version": VERSION, "type": "goodbye", "reason": message.reason})
    data: Json = {"version": VERSION} | message._asdict()
    if isinstance(message, FromGuest):
        data |= {"type": GUEST, "wish": message.wish and message.wish._asdict()}
        if pupil := data.pop("pupil"):
            data["pupil"] = pupil._asdict()
    else:
        missed = [revealed._asdict() for revealed in message.missed]
        data |= {"type": OWNER, "turn": message.turn._asdict(), "missed": missed}
        if lesson := data.pop("lesson"):
            data["lesson"] = lesson.to_json()
    if message.news:
        data["news"] = news_to_json(message.news)
    if move := message.move:
        data["move"] = {"number": move.number, "turn": move.turn} | guess_to_json(move.guess)
    return compact(data)


def decode(text: str) -> Message:
    """A checked message, or an InputError."""
    if len(text) > MAX_MESSAGE:
        raise InputError(tr("The message is too long."))
    data = parse_object(text)
    if required(data, "version", int) != VERSION:
        raise VersionError(tr("The message is of another version."))
    kind = one_of(data, "type", (*ROLES, "goodbye"))
    if kind == "goodbye":
        return Goodbye(one_of(data, "reason", GOODBYES))
    news = move = wish = lesson = pupil = None
    if (part := optional(data, "news", dict)) is not None:
        if required(part, "alphabet", str) not in ALPHABETS:
            raise VersionError(tr("The message is of another version."))
        news = news_from_json(part)
    if (part := optional(data, "move", dict)) is not None:
        move = Move(wire_number(part, "number"), wire_number(part, "turn"), guess_from_json(part))
    level = _optional_number(data, "level") or 1
    if kind == OWNER:
        room, turn = short_text(data, "room", 32), turn_from_json(required(data, "turn", dict))
        missed = reveals_from_json(data, "missed", MOST_MISSED_AT_ONCE)
        if (part := optional(data, "lesson", dict)) is not None:
            lesson = LessonNews.from_json(part)
        can_swap = required(data, "can_swap", bool)
        return FromOwner(room, turn, can_swap, news, move, missed, level, lesson)
    if (part := optional(data, "pupil", dict)) is not None:
        pupil = PupilNews.from_json(part)
    if (part := optional(data, "wish", dict)) is not None:
        wish = turn_from_json(part)
    token, visit = short_text(data, "token", 32), short_text(data, "visit", 32)
    name = plain_name(short_text(data, "name", MAX_NAME))
    return FromGuest(
        token, visit, name, wish, news, move, _optional_number(data, "caught_up"), level, pupil
    )
