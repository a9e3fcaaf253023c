"""What owner and guest have in common.

A side does no I/O. Each input returns events, and `snapshot` says what there is to show.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from hangman.engine.board import Guess
from hangman.room.events import Ended, Event, Link, Opened, Stop
from hangman.room.messages import OWNER, Move
from hangman.room.play import Play
from hangman.room.saves import SavedSide
from hangman.room.setter import SealedWord
from hangman.room.snapshot import Line, Player, RoomSnapshot
from hangman.room.timing import LATE, NEVER, OUTAGE_LIMIT, PATIENCE, Clock, Contact

S = TypeVar("S", bound="Side")
P = ParamSpec("P")


def step(change: Callable[Concatenate[S, P], None]) -> Callable[Concatenate[S, P], list[Event]]:
    """Make a method an input, which returns all that follows from it. An ended side takes none."""

    def take(side: S, /, *args: P.args, **kwargs: P.kwargs) -> list[Event]:
        if not side._ending:
            change(side, *args, **kwargs)
        if not side._ending:
            side._send_changes()
            side._note_what_is_owed()
        events, side._events = side._events, []
        return events

    return take


class Side(ABC):
    def __init__(self, now: Clock, code: str, play: Play) -> None:
        self._now, self._code, self._play = now, code, play
        self._events: list[Event] = []
        # Until the room has opened, trouble is final. After that it is worth waiting out.
        self._has_opened = False
        self._ending: str | None = None
        self._owed: Move | bool = False
        self._owed_since = NEVER
        self._contact = Contact(now(), now())

    @property
    @abstractmethod
    def _can_swap(self) -> bool:
        """Whether the room is just two players."""

    @abstractmethod
    def _players(self) -> tuple[Player, ...]: ...

    @abstractmethod
    def _connect(self) -> None:
        """Take the next step towards the other end."""

    @abstractmethod
    def _send_changes(self) -> None:
        """Tell the other end about anything that has changed."""

    @abstractmethod
    def _say_goodbye(self) -> None: ...

    def start(self) -> list[Event]:
        """The first input. A resumed room is open at once, and if it had ended it stays so."""
        if self._has_opened:
            self._events.append(Opened())
        if self._ending:
            self._end(self._ending)
        return step(lambda side: side._connect())(self)

    def on_dialled(self, link: Link) -> None:  # noqa: B027
        """Only a guest dials."""

    @step
    def set_word(self, sealed: SealedWord) -> None:
        self._play.set_word(sealed)

    @step
    def guess(self, guess: Guess) -> None:
        if self._play.guesser:
            self._play.guesser.guess(guess)

    @step
    def end_round(self) -> None:
        self._play.end_round()

    @step
    def leave(self) -> None:
        self._say_goodbye()
        self._end("left")

    @step
    def on_replaced(self) -> None:
        """Stop quietly, because another tab has taken this one's place."""
        self._end("replaced")

    def _open(self) -> None:
        if not self._has_opened:
            self._has_opened = True
            self._events.append(Opened())

    def _end(self, reason: str) -> None:
        self._ending = reason
        self._events += Stop(), Ended(reason)

    def _note_what_is_owed(self) -> None:
        owed: Move | bool = False
        if guesser := self._play.guesser:  # in a class, the word may rightly wait for others
            owed = guesser.move or (self._can_swap and guesser.is_owed_the_word)
        if owed != self._owed:
            self._owed, self._owed_since = owed, self._now()

    def _line(self, players: tuple[Player, ...]) -> Line:
        if self._ending or (self._play.role == OWNER and not self._can_swap):
            return "up"
        now, [player] = self._now(), players
        if player.presence in ("away", "gone"):
            return "lost" if now - self._contact.until > OUTAGE_LIMIT else "down"
        # A link may fail in one direction only, and then a late answer is the first sign.
        is_late = now - min(self._owed_since, self._contact.until) > LATE
        is_asking = player.presence == "here" and isinstance(self._owed, Move)
        return "down" if is_asking and is_late else "up"

    def snapshot(self) -> RoomSnapshot:
        play, players = self._play, self._players()
        is_overdue = self._contact.time_after(self._owed_since) > PATIENCE
        return RoomSnapshot(
            role=play.role,
            code=self._code,
            room_id=play.room_id,
            ending=self._ending,
            turn=play.turn,
            turn_is_over=play.turn_is_over,
            must_set_word=play.must_set_word,
            can_swap=self._can_swap,
            line=self._line(players),
            is_kept_waiting=bool(self._owed) and is_overdue,
            players=players,
            setting=play.round.snapshot() if play.round else None,
            guessing=play.guesser.snapshot() if play.guesser else None,
            doubts=tuple(doubt.final_verdict for doubt in play.doubts),
        )

    def _saved_side(self) -> SavedSide:
        return SavedSide(self._code, self._play, self._ending)

    def _resume_side(self, saved: SavedSide) -> None:
        self._code, self._play, self._has_opened = saved.code, saved.play, True
        self._ending = None if saved.ending == "version" else saved.ending  # a reload cures that
