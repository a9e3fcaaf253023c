"""What the two ends say. Each message is the sender's whole state, so any one may be lost."""

from typing import Annotated, NamedTuple

from hangman.engine.board import Clues, Guess, Start
from hangman.engine.codec import FLAT, SPARSE, from_json, most, named, one_of, tagged, to_json, via
from hangman.engine.errors import InputError
from hangman.engine.fields import compact, parse_object
from hangman.engine.names import MAX_NAME, plain_name
from hangman.engine.secret import MAX_CATEGORY, MAX_DESCRIPTION, MAX_TYPED_LENGTH
from hangman.proof.commitment import Opening, is_hex64
from hangman.room.events import GOODBYES
from hangman.room.lesson_news import LessonNews, Number, PupilNews
from hangman.text import tr

# Raise it for whatever a page that is already open couldn't read, a new alphabet included.
VERSION = 2
MOST_MISSED_AT_ONCE = 10
MAX_MESSAGE = 16_000
# The wire, like the page, calls the owner of a room its host.
OWNER, GUEST = ROLES = ("host", "guest")

Role = Annotated[str, one_of(ROLES)]
_Id = Annotated[str, most(32)]
_Typed = Annotated[str, most(MAX_TYPED_LENGTH)]


class VersionError(InputError):
    """The peer speaks another version of the protocol."""


class Revealed(NamedTuple):
    """A nonce and word as a peer sent them: not to be trusted until they are an Opening."""

    number: Number
    nonce: _Typed
    word: _Typed
    spelling: Annotated[_Typed, SPARSE] = ""

    @classmethod
    def of(cls, number: int, opening: Opening) -> "Revealed":
        return cls(number, opening.nonce, opening.word, opening.spelling)


def _hash(text: str) -> str:
    if not is_hex64(text):
        raise InputError(tr("The commitment is not a SHA-256 hash."))
    return text


class RoundNews(NamedTuple):
    """One round as one guesser may know it. `revealed` may still be that of the round before."""

    number: Number
    start: Annotated[Start, FLAT]
    clues: Clues
    commitment: Annotated[str | None, via(str, str, _hash)]
    category: Annotated[str, most(MAX_CATEGORY)]
    description: Annotated[str, most(MAX_DESCRIPTION), named("clue")]
    still_playing: Number
    revealed: Revealed | None


class Move(NamedTuple):
    """A guess, numbered by how many were answered before it."""

    number: Number
    turn: Number
    guess: Annotated[Guess, FLAT]


class Turn(NamedTuple):
    """Which round it is, and who sets its word."""

    number: Number
    setter: Role


FIRST_TURN = Turn(1, OWNER)


class FromGuest(NamedTuple):
    """`token` names a seat for good; `visit` changes with each page load.

    `caught_up` is the latest round up to which the guest needs no reveal.
    `former` is the token of a seat that this browser took under another name.
    """

    token: _Id
    visit: _Id
    name: Annotated[str, via(Annotated[str, most(MAX_NAME)], str, plain_name)]
    wish: Turn | None = None
    news: RoundNews | None = None
    move: Move | None = None
    caught_up: Number | None = None
    pupil: Annotated[PupilNews | None, SPARSE] = None
    former: Annotated[_Id, SPARSE] = ""


class FromOwner(NamedTuple):
    """`missed` opens the earliest of the past rounds with which the guest has not caught up."""

    room: _Id
    turn: Turn
    can_swap: bool
    news: RoundNews | None = None
    move: Move | None = None
    missed: Annotated[tuple[Revealed, ...], most(MOST_MISSED_AT_ONCE)] = ()
    lesson: Annotated[LessonNews | None, SPARSE] = None


class Goodbye(NamedTuple):
    reason: Annotated[str, one_of(GOODBYES)]


Message = FromGuest | FromOwner | Goodbye


class _Versioned(NamedTuple):
    version: int


class _Envelope(NamedTuple):
    version: int
    message: Annotated[Message, tagged(GUEST, OWNER, "goodbye"), FLAT]


def encode(message: Message) -> str:
    return compact(to_json(_Envelope(VERSION, message)))


def decode(text: str) -> Message:
    """A checked message, or an InputError."""
    if len(text) > MAX_MESSAGE:
        raise InputError(tr("The message is too long."))
    data = parse_object(text)
    if from_json(_Versioned, data).version != VERSION:
        raise VersionError(tr("The message is of another version."))
    return from_json(_Envelope, data).message
