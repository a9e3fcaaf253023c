"""What a side of a room returns for each input: things to do, and things that happened."""

from dataclasses import dataclass

from hangman.engine.alphabet import Alphabet
from hangman.engine.spelling import Entry
from hangman.proof.audit import Verdict

Link = int
# Why a room is over for one side: a goodbye's reason, or something that the side saw for itself.
GOODBYES = (
    *("full", "locked", "removed", "replaced", "misbehaved", "version", "closed", "left"),
    "busy",  # a room for one guest has one, so a newcomer may wait for it to be opened up
    *("nameless", "finished"),  # only in a lesson
)
ENDINGS = (*GOODBYES, "unknown", "broker", "blocked", "garbled", "gone")


@dataclass(frozen=True)
class Register:
    address: str


@dataclass(frozen=True)
class Dial:
    """Whoever dials must tell the side the new link, with `on_dialled`."""

    address: str


@dataclass(frozen=True)
class Send:
    link: Link
    text: str


@dataclass(frozen=True)
class Close:
    link: Link


@dataclass(frozen=True)
class Stop:
    """Close every link, and give up the address."""


@dataclass(frozen=True)
class Opened:
    """There is a room to show: the broker has listed it, its owner answered, or it was resumed."""


@dataclass(frozen=True)
class Ended:
    """The last event of all. `reason` is one of ENDINGS."""

    reason: str


@dataclass(frozen=True)
class TurnedAway:
    """Someone is waiting outside a room for one guest. `name` may be empty."""

    name: str


@dataclass(frozen=True)
class Finished:
    """This side guessed a round to its end, and the reveal showed no contradiction."""

    round_id: str
    won: bool


@dataclass(frozen=True)
class Judged:
    """A pupil's result that no board shows: of a word in Spell it, or one that ran out of time."""

    entry: Entry
    alphabet: Alphabet
    is_got: bool


@dataclass(frozen=True)
class MissedRound:
    """A new round has replaced one whose verdict the player never saw."""

    verdict: Verdict


Command = Register | Dial | Send | Close | Stop
Event = Command | Opened | Ended | TurnedAway | Finished | Judged | MissedRound
