"""How long the two ends wait, in seconds, and how fast they may talk."""

from collections.abc import Callable
from dataclasses import dataclass

from hangman.engine.errors import InputError
from hangman.room.snapshot import Presence
from hangman.text import tr

HEARTBEAT = 2
# With a guess outstanding. It is longer than a heartbeat that misses its tick.
LATE = 3.5
SILENCE = 6
PATIENCE = 12
# Long enough for a pupil to reload or dial again, since a round then goes on without them.
ABSENCE = 30
JOIN_LIMIT = 5 * 60
OUTAGE_LIMIT = 10 * 60
NEVER = float("-inf")
_FIRST_REDIAL, _SLOWEST_REDIAL = 4, 15
_BURST = 200
_MESSAGES_A_SECOND = 10

Clock = Callable[[], float]


def presence(silence: float, *, is_linked: bool) -> Presence:
    return "gone" if silence > PATIENCE else "here" if is_linked and silence < SILENCE else "away"


def redial_delay(trying_for: float, spread: float) -> float:
    """`spread`, from 0 to 1, differs between guests, so that a class doesn't dial in step."""
    return max(_FIRST_REDIAL, min(_SLOWEST_REDIAL, trying_for / 2) * (1 - spread / 5))


def heartbeat_delay(silence: float) -> float:
    """A frozen page gets a whole outage's messages at once, and they must fit its Allowance."""
    return HEARTBEAT if silence < ABSENCE else 2 * HEARTBEAT


@dataclass
class Contact:
    """The latest stretch of time in which this side kept hearing from somebody.

    Only such time counts against anyone else. In a silence, the fault may well be at this end.
    """

    since: float
    until: float

    def renew(self, now: float) -> None:
        if now - self.until > SILENCE:
            self.since = now
        self.until = now

    def time_after(self, moment: float) -> float:
        return self.until - max(moment, self.since)


@dataclass
class Allowance:
    """How many more messages a link may send. It grows back with time."""

    checked_at: float
    left: float = _BURST

    def spend(self, now: float) -> None:
        self.left = min(_BURST, self.left + max(0, now - self.checked_at) * _MESSAGES_A_SECOND) - 1
        self.checked_at = now
        if self.left < 0:
            raise InputError(tr("Too many messages."))
