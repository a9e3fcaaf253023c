"""What the two ends say. Each message is the sender's whole state, so any one may be lost."""

from typing import NamedTuple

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
    one_of,
    optional,
    parse_object,
    required,
    short_text,
)
from hangman.engine.secret import MAX_CATEGORY, MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.proof.commitment import Opening, is_hex64
from hangman.room.events import GOODBYES
from hangman.text import tr

VERSION = 1
MAX_MESSAGE = 16_000
MAX_NAME = 24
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
    """`token` names a seat for good; `visit` changes with each page load."""

    token: str
    visit: str
    name: str
    wish: Turn | None = None
    news: RoundNews | None = None
    move: Move | None = None


class FromOwner(NamedTuple):
    room: str
    turn: Turn
    can_swap: bool
    news: RoundNews | None = None
    move: Move | None = None


class Goodbye(NamedTuple):
    reason: str


Message = FromGuest | FromOwner | Goodbye


def _number(data: Json, name: str) -> int:
    number = required(data, name, int)
    if not 0 <= number < 10**6:
        raise InputError(tr("“{name}” is out of range.", name=name))
    return number


def plain_name(name: str) -> str:
    """On one line, and with no invisible characters to reorder the text around it."""
    return " ".join("".join(filter(str.isprintable, name)).split())[:MAX_NAME]


def turn_from_json(data: Json) -> Turn:
    return Turn(_number(data, "number"), one_of(data, "setter", ROLES))


def revealed_from_json(data: Json) -> Revealed:
    nonce, word = (short_text(data, name, MAX_TYPED_LENGTH) for name in ("nonce", "word"))
    return Revealed(_number(data, "number"), nonce, word, optional(data, "spelling", str) or "")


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
        _number(data, "number"),
        empty_board_from_json(data),
        clues_from_json(data),
        commitment,
        short_text(data, "category", MAX_CATEGORY),
        short_text(data, "clue", MAX_DESCRIPTION),
        _number(data, "still_playing"),
        None if revealed is None else revealed_from_json(revealed),
    )


def encode(message: Message) -> str:
    if isinstance(message, Goodbye):
        return compact({"version": VERSION, "type": "goodbye", "reason": message.reason})
    data: Json = {"version": VERSION} | message._asdict()
    if isinstance(message, FromGuest):
        data |= {"type": GUEST, "wish": message.wish and message.wish._asdict()}
    else:
        data |= {"type": OWNER, "turn": message.turn._asdict()}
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
    news = move = wish = None
    if (part := optional(data, "news", dict)) is not None:
        news = news_from_json(part)
    if (part := optional(data, "move", dict)) is not None:
        move = Move(_number(part, "number"), _number(part, "turn"), guess_from_json(part))
    if kind == OWNER:
        turn = turn_from_json(required(data, "turn", dict))
        return FromOwner(
            short_text(data, "room", 32), turn, required(data, "can_swap", bool), news, move
        )
    if (part := optional(data, "wish", dict)) is not None:
        wish = turn_from_json(part)
    token, visit = short_text(data, "token", 32), short_text(data, "visit", 32)
    return FromGuest(token, visit, plain_name(short_text(data, "name", MAX_NAME)), wish, news, move)
