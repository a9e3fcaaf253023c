"""The end that owns the code. It admits guests and keeps in touch; a policy says what they play.

In a class a message touches only its sender's seat, so it costs the same at any size, and words
close on the other inputs. Whoever saves after those, before carrying out their events, loses
nothing: the guests' pages send any later guesses again.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.room.blocked_names import is_fit
from hangman.room.codes import draw_code, room_address
from hangman.room.course import Course, SavedCourse
from hangman.room.events import Close, Event, Link, Register, Send, TurnedAway
from hangman.room.friends import Friends
from hangman.room.messages import (
    GUEST,
    OWNER,
    FromGuest,
    FromOwner,
    Goodbye,
    VersionError,
    decode,
    encode,
)
from hangman.room.play import Play
from hangman.room.saves import SavedOwner
from hangman.room.seats import CLASS_SIZE, Seat, Seats
from hangman.room.side import Side, step
from hangman.room.snapshot import Listing, Player, RoomSnapshot
from hangman.room.timing import HEARTBEAT, PATIENCE, Allowance, Clock, Contact
from hangman.room.transport import BrokerNews
from hangman.runs.lesson import Lesson
from hangman.text import tr

_REGISTER_AGAIN = 3
_MOST_LINKS = 3 * CLASS_SIZE


class Policy(Protocol):
    def refusal(self, message: FromGuest) -> str | None:
        """Why a newcomer can't have a seat that is free."""

    def hear(self, seat: Seat, message: FromGuest) -> list[Event]:
        """In a class, do only what the guest's page can make it do again."""

    def drop(self, token: str) -> None:
        """Their seat has gone."""

    def settle(self, contact: Contact) -> None:
        """Close whatever nobody is still playing."""

    def end(self) -> None:
        """Reveal what is in play, so that nobody is left unable to check their game."""

    def message_for(self, seat: Seat, room_id: str) -> FromOwner: ...
    def player(self, seat: Seat) -> Player: ...


@dataclass
class _Caller:
    heard_at: float
    allowance: Allowance
    token: str | None = None
    is_waiting: bool = False


class OwnerSide(Side):
    """`course` is the policy, if the room is a lesson."""

    def __init__(self, now: Clock, entropy: Entropy, lesson: Lesson | None = None) -> None:
        super().__init__(now, draw_code(entropy), Play(OWNER, entropy(8).hex()))
        self._entropy = entropy
        self._listing: Listing = "unlisted"
        self._callers: dict[Link, _Caller] = {}
        self._started_at = self._registered_at = now()
        # During a message, the seat that it touched.
        self._touched: list[Seat] | None = None
        course = SavedCourse.new(lesson, entropy) if lesson else None
        self._set_up(Seats(is_class=bool(course)), course)

    def _set_up(self, seats: Seats, course: SavedCourse | None) -> None:
        self._seats = seats
        self.course = Course(self._now, self._entropy, seats, course) if course else None
        self._policy: Policy = self.course or Friends(self._now, seats, self._play)

    def _connect(self) -> None:
        self._registered_at = self._now()
        self._events.append(Register(room_address(self._code)))

    @property
    def _can_swap(self) -> bool:
        return self._seats.can_swap

    def _players(self) -> tuple[Player, ...]:
        return tuple(map(self._policy.player, self._seats.taken.values()))

    # From the player.

    @step
    def set_admission(self, *, is_class: bool, is_locked: bool) -> None:
        if is_class and self._play.turn.setter == GUEST:
            raise InputError(tr("Swap back first: in a class, you choose the word."))
        self._seats.is_class, self._seats.is_locked = is_class or bool(self.course), is_locked

    @step
    def ask_for_round(self, setter: str) -> None:
        if self._play.turn_is_over and (setter == OWNER or self._can_swap):
            self._play.pass_turn(setter)

    @step
    def teach(self, change: Callable[[Course], None]) -> None:
        if self.course:
            change(self.course)

    @step
    def remove(self, token: str) -> None:
        self._remove(token)

    def _remove(self, token: str) -> None:
        if seat := self._seats.remove(token):
            self._policy.drop(token)
            if seat.link is not None:
                self._close(seat.link, "removed")

    @step
    def accept_name(self, token: str, name: str = "") -> None:
        """The guest's own, or another in its place."""
        self._seats.accept_name(token, name)

    @step
    def readmit(self, token: str) -> None:
        self._seats.banned = [banned for banned in self._seats.banned if banned != token]

    # From the transport.

    @step
    def on_broker(self, news: BrokerNews) -> None:
        """A `no-such-room` is about a caller who gave up before they were answered."""
        if news == "ready":
            self._listing = "listed"
            self._open()
        elif news == "taken":
            self._listing = "taken"
            if not self._has_opened:  # after that, guests know the code
                self._code = draw_code(self._entropy)
                self._connect()
        elif news == "unreachable" and self._listing == "listed":  # it also follows each "taken"
            self._listing = "unlisted"

    @step
    def on_open(self, link: Link) -> None:
        if len(self._callers) >= _MOST_LINKS:
            self._events.append(Close(link))
        else:
            self._callers[link] = _Caller(self._now(), Allowance(self._now()))

    @step
    def on_close(self, link: Link) -> None:
        self._forget(link)

    def _forget(self, link: Link) -> None:
        self._callers.pop(link, None)
        for seat in self._seats.taken.values():
            if seat.link == link:
                seat.link = None

    def _close(self, link: Link, reason: str | None = None) -> None:
        if reason:
            self._events.append(Send(link, encode(Goodbye(reason))))
        self._forget(link)
        self._events.append(Close(link))

    @step
    def on_text(self, link: Link, text: str) -> None:
        self._touched = []
        if (caller := self._callers.get(link)) is None:
            return
        try:
            caller.allowance.spend(self._now())
            message = decode(text)
            if isinstance(message, Goodbye):
                if caller.token in self._seats.taken:
                    self._seats.taken[caller.token].has_left = True
                self._close(link)
            elif not isinstance(message, FromGuest) or caller.token not in (None, message.token):
                raise InputError(tr("Not a message that this guest may send."))
            elif message.token in self._seats.taken or self._admit(link, caller, message):
                caller.token = message.token
                self._receive(link, self._seats.taken[message.token], message)
        except VersionError:
            self._close(link, "version")
        except InputError:
            self._close(link, "misbehaved")
            if caller.token is not None:
                self._remove(caller.token)

    def _admit(self, link: Link, caller: _Caller, message: FromGuest) -> bool:
        seats, now = self._seats, self._now()
        if (former := seats.taken.get(message.former)) and former.presence(now) != "here":
            former.has_left = True
        refusal = seats.refusal(message.token) or self._policy.refusal(message)
        if refusal == "busy":  # the link stays, so they are in as soon as there is room
            self._events.append(Send(link, encode(Goodbye(refusal))))
            if not caller.is_waiting:
                self._events.append(TurnedAway(message.name * is_fit(message.name)))
            caller.is_waiting, caller.heard_at = True, now
        elif refusal:
            self._close(link, refusal)
        else:
            for token in seats.to_clear():
                self._remove(token)
            seats.add(message.token, message.name)
        return not refusal

    def _receive(self, link: Link, seat: Seat, message: FromGuest) -> None:
        if seat.link != link:
            if seat.link is not None:  # a seat has one link: the one that opened last
                older, newer = sorted([seat.link, link], key=list(self._callers).index)
                is_same_page = seat.heard and seat.heard.visit == message.visit
                self._close(older, None if is_same_page else "replaced")
                if newer != link:
                    return
            seat.link, seat.sent = link, None
        seat.heard, seat.heard_at, seat.has_left = message, self._now(), False
        self._contact.renew(self._now())
        self._events += self._policy.hear(seat, message)
        self._touched = [seat]

    @step
    def tick(self) -> None:
        now = self._now()
        if not self._has_opened and now - self._started_at > PATIENCE:
            self._end("broker")
            return
        if self._listing != "listed" and now - self._registered_at >= _REGISTER_AGAIN:
            self._connect()
        in_use = {seat.link for seat in self._seats.taken.values()}
        for link, caller in list(self._callers.items()):
            if link not in in_use and now - caller.heard_at > PATIENCE:
                self._close(link)

    # Telling.

    def _say_goodbye(self) -> None:
        self._policy.end()
        for seat in self._seats.taken.values():
            self._tell(seat)  # even to the silent, who may yet find the word waiting
        for link in list(self._callers):
            self._close(link, "closed")

    def _send_changes(self) -> None:
        seats, self._touched = self._touched, None
        if seats is None or not self._seats.is_class:
            self._policy.settle(self._contact)
            seats = [*self._seats.taken.values()]
        for seat in seats:
            # Messages would pile up for a frozen page, which would take them for a flood.
            if seat.presence(self._now()) != "gone":
                self._tell(seat)

    def _tell(self, seat: Seat) -> None:
        if seat.link is None:
            return
        now, message = self._now(), self._policy.message_for(seat, self._play.room_id)
        is_due = now - seat.sent_at >= HEARTBEAT and seat.presence(now) == "here"
        if message != seat.sent or is_due:
            seat.sent, seat.sent_at = message, now
            self._events.append(Send(seat.link, encode(message)))

    def snapshot(self) -> RoomSnapshot:
        room = super().snapshot()
        return room._replace(
            must_set_word=room.must_set_word and not self.course,
            listing=self._listing,
            is_class=self._seats.is_class,
            is_locked=self._seats.is_locked,
            lesson=self.course.overview() if self.course else None,
        )

    def saved(self) -> SavedOwner:
        course = self.course.saved() if self.course else None
        return SavedOwner(self._saved_side(), self._seats, course)

    def resume(self, saved: SavedOwner) -> None:
        """Before any link opens."""
        self._resume_side(saved.side)
        self._set_up(saved.seats, saved.course)
        for seat in self._seats.taken.values():
            seat.heard_at = self._now()
