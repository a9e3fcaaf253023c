"""The end that owns the code: it admits guests and says whose turn it is."""

from dataclasses import dataclass

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required
from hangman.room.blocked_names import is_fit
from hangman.room.codes import draw_code, room_address
from hangman.room.events import Close, Link, Outdated, Register, Send, TurnedAway
from hangman.room.messages import (
    GUEST,
    MOST_MISSED_AT_ONCE,
    OWNER,
    FromGuest,
    FromOwner,
    Goodbye,
    Revealed,
    Turn,
    VersionError,
    decode,
    encode,
    level_for,
    reveals_from_json,
)
from hangman.room.seats import CLASS_SIZE, Seat
from hangman.room.setter import Round, SealedWord
from hangman.room.side import Side, step
from hangman.room.snapshot import Listing, Player, RoomSnapshot
from hangman.room.timing import ABSENCE, HEARTBEAT, PATIENCE, Allowance, Clock
from hangman.room.transport import BrokerNews
from hangman.text import tr

LONE_PUPILS_WAIT = 20
_REGISTER_AGAIN = 3
_MOST_LINKS = 3 * CLASS_SIZE
_MOST_BANNED = 200
_MOST_PAST_ROUNDS = 60


@dataclass
class _Caller:
    opened_at: float
    allowance: Allowance
    token: str | None = None


class OwnerSide(Side):
    role = OWNER

    def __init__(self, now: Clock, entropy: Entropy) -> None:
        super().__init__(now, draw_code(entropy))
        self._entropy = entropy
        self._room_id = entropy(8).hex()
        self._seats: dict[str, Seat] = {}
        self._past: tuple[Revealed, ...] = ()
        self._is_class = self._is_locked = False
        self._listing: Listing = "unlisted"
        self._banned: list[str] = []
        self._callers: dict[Link, _Caller] = {}
        self._started_at = self._registered_at = self._last_in_play = now()

    def _connect(self) -> None:
        self._registered_at = self._now()
        self._events.append(Register(room_address(self._code)))

    @property
    def _can_swap(self) -> bool:
        return len(self._seats) == 1 and not self._is_class

    def _players(self) -> tuple[Player, ...]:
        boards, now = self._round.boards if self._round else {}, self._now()
        return tuple(
            Player(token, seat.shown_name, seat.presence(now), boards.get(token), seat.is_held_back)
            for token, seat in self._seats.items()
        )

    def _begin(self, sealed: SealedWord) -> None:
        self._put_round_away()
        super()._begin(sealed)

    def _put_round_away(self) -> None:
        if self._round and self._round.is_over and self._round.revealed:
            self._past = (*self._past, self._round.revealed)[-_MOST_PAST_ROUNDS:]

    @step
    def set_admission(self, *, is_class: bool, is_locked: bool) -> None:
        if is_class and self._turn.setter == GUEST:
            raise InputError(tr("Swap back first: in a class, you choose the word."))
        self._is_class, self._is_locked = is_class, is_locked

    @step
    def ask_for_round(self, setter: str) -> None:
        if self._turn_is_over and (setter == OWNER or self._can_swap):
            self._turn = Turn(self._turn.number + 1, setter)

    @step
    def remove(self, token: str) -> None:
        self._remove(token)

    def _remove(self, token: str) -> None:
        if (seat := self._seats.pop(token, None)) is None:
            return
        if not seat.has_left:
            self._banned = [*self._banned, token][-_MOST_BANNED:]
        if seat.link is not None:
            self._close(seat.link, "removed")
        if self._round and not self._round.is_over:
            self._round.boards.pop(token, None)
        if self._turn.setter == GUEST:
            self._turn = Turn(self._turn.number + 1, OWNER)
            if self._guesser and not self._guesser.verdict:
                self._put_round_away()  # or its word would pass for the one that was abandoned
                self._round = self._guesser = None

    @step
    def accept_name(self, token: str, name: str = "") -> None:
        """The guest's own, or another in its place."""
        if seat := self._seats.get(token):
            others = [it for it in self._seats.values() if it is not seat]
            seat.name = Seat.among(others, name).name if name else seat.name
            seat.is_accepted = True

    @step
    def readmit(self, token: str) -> None:
        self._banned = [banned for banned in self._banned if banned != token]

    @step
    def on_broker(self, news: BrokerNews) -> None:
        if news == "ready":
            self._listing = "listed"
            self._open()
        elif news == "taken":
            self._listing = "taken"
            if not self._has_opened:  # after that, guests know the code
                self._code = draw_code(self._entropy)
                self._connect()
        elif self._listing == "listed":  # PeerJS also reports "unreachable" after each refusal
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
        for seat in self._seats.values():
            if seat.link == link:
                seat.link = None

    def _close(self, link: Link, reason: str | None = None) -> None:
        if reason:
            self._events.append(Send(link, encode(Goodbye(reason))))
        self._forget(link)
        self._events.append(Close(link))

    @step
    def on_text(self, link: Link, text: str) -> None:
        if (caller := self._callers.get(link)) is None:
            return
        try:
            caller.allowance.spend(self._now())
            message = decode(text)
            if isinstance(message, Goodbye):
                if caller.token in self._seats:
                    self._seats[caller.token].has_left = True
                self._close(link)
            elif not isinstance(message, FromGuest) or caller.token not in (None, message.token):
                raise InputError(tr("Not a message that this guest may send."))
            elif refusal := self._refusal(message):
                self._close(link, refusal)
                is_shown = is_fit(message.name) and message.token not in self._banned
                if refusal == "version":
                    self._events.append(Outdated(message.name * is_shown))
                elif refusal == "full" and not self._is_class:
                    self._events.append(TurnedAway(message.name * is_shown))
            else:
                caller.token = message.token
                self._receive(link, message)
        except VersionError:
            self._close(link, "version")
        except InputError:
            self._close(link, "misbehaved")
            if caller.token is not None:
                self._remove(caller.token)

    @property
    def _capacity(self) -> int:
        return CLASS_SIZE if self._is_class else 1

    def _is_too_old(self, level: int) -> bool:
        return self._round is not None and level < level_for(self._round.sealed.start)

    def _refusal(self, message: FromGuest) -> str | None:
        if message.token not in self._seats:
            if message.token in self._banned:
                return "removed"
            if self._is_locked:
                return "locked"
            if sum(not seat.has_left for seat in self._seats.values()) >= self._capacity:
                return "full"
        return "version" if self._is_too_old(message.level) else None

    def _seat_for(self, message: FromGuest) -> Seat:
        """Someone who has left keeps their seat only until it is needed."""
        if message.token not in self._seats:
            left = [token for token, seat in self._seats.items() if seat.has_left]
            for token in left[: max(0, len(self._seats) + 1 - self._capacity)]:
                self._remove(token)
            self._seats[message.token] = Seat.among(self._seats.values(), message.name)
        return self._seats[message.token]

    def _receive(self, link: Link, message: FromGuest) -> None:
        seat = self._seat_for(message)
        if seat.link != link:
            if seat.link is not None:  # a seat has one link: the one that opened last
                older, newer = sorted([seat.link, link], key=list(self._callers).index)
                self._close(older, "replaced" if seat.visit != message.visit else None)
                if newer != link:
                    return
            seat.link, seat.visit, seat.sent = link, message.visit, None
        seat.heard_at, seat.has_left = self._now(), False
        seat.level, seat.caught_up = message.level, message.caught_up
        self._take_in(seat, message)

    def _take_in(self, seat: Seat, message: FromGuest) -> None:
        if self._round:
            self._round.add_guesser(message.token)
        self._hear(message.token, message.news if self._can_swap else None, message.move)
        wish = message.wish
        if wish and wish.number == self._turn.number + 1 and self._can_swap and self._turn_is_over:
            self._turn = wish

    @step
    def tick(self) -> None:
        now = self._now()
        if not self._has_opened and now - self._started_at > PATIENCE:
            self._end("broker")
            return
        if self._listing != "listed" and now - self._registered_at >= _REGISTER_AGAIN:
            self._connect()
        in_use = {seat.link for seat in self._seats.values()}
        for link, caller in list(self._callers.items()):
            if link not in in_use and now - caller.opened_at > PATIENCE:
                self._close(link)
        self._on_tick()

    def _on_tick(self) -> None:
        """A room of single words does nothing by the clock."""

    def _awaited(self) -> list[str]:
        """The guests who have neither left nor been silent for long while others were heard."""
        return [
            token
            for token, seat in self._seats.items()
            if not seat.has_left and self._contact.time_after(seat.heard_at) <= ABSENCE
        ]

    def _waits_for_more(self, round_: Round) -> bool:
        """The first pupil in may finish while the others are still typing the code."""
        if not self._is_class or self._is_locked or len(round_.boards) != 1:
            return False
        if not all(board.is_over for board in round_.boards.values()):
            self._last_in_play = self._now()
            return False
        return self._now() - self._last_in_play < LONE_PUPILS_WAIT

    def _say_goodbye(self) -> None:
        for token, seat in self._seats.items():
            self._tell(token, seat)  # even to the silent, who may yet find the word waiting
        for link in list(self._callers):
            self._close(link, "closed")

    def _send_changes(self) -> None:
        if self._round:
            for token, seat in self._seats.items():
                if not seat.has_left:
                    self._round.add_guesser(token)
            awaited = [] if self._waits_for_more(self._round) else self._awaited()
            self._round.end_if_finished(awaited)
        now = self._now()
        for token, seat in self._seats.items():
            # Messages would pile up for a frozen page, which would take them for a flood.
            if seat.presence(now) != "gone":
                self._tell(token, seat)

    def _tell(self, token: str, seat: Seat) -> None:
        if seat.link is None:
            return
        if self._is_too_old(seat.level):
            self._close(seat.link, "version")
            self._events.append(Outdated(seat.shown_name))
            return
        now, message = self._now(), self._message_for(token, seat)
        is_due = now - seat.sent_at >= HEARTBEAT and seat.presence(now) == "here"
        if message != seat.sent or is_due:
            seat.sent, seat.sent_at = message, now
            self._events.append(Send(seat.link, encode(message)))

    def _message_for(self, token: str, seat: Seat) -> FromOwner:
        (news, move), missed = self._said_to(token), self._missed_after(seat.caught_up)
        return FromOwner(self._room_id, self._turn, self._can_swap, news, move, missed)

    def _missed_after(self, number: int | None) -> tuple[Revealed, ...]:
        if number is None or not self._past or self._past[-1].number <= number:
            return ()
        return tuple(past for past in self._past if past.number > number)[:MOST_MISSED_AT_ONCE]

    def snapshot(self) -> RoomSnapshot:
        room = super().snapshot()
        return room._replace(
            listing=self._listing, is_class=self._is_class, is_locked=self._is_locked
        )

    def to_json(self) -> Json:
        return super().to_json() | {
            "members": [{"token": token} | seat.to_json() for token, seat in self._seats.items()],
            "past": [revealed._asdict() for revealed in self._past],
            "banned": self._banned,
            "is_class": self._is_class,
            "is_locked": self._is_locked,
        }

    def _restore(self, data: Json) -> None:
        super()._restore(data)
        self._seats = {
            required(saved, "token", str): Seat.from_json(saved, self._now(), place)
            for place, saved in enumerate(listed(data, "members", dict, CLASS_SIZE), start=1)
        }
        self._past = reveals_from_json(data, "past", _MOST_PAST_ROUNDS)
        self._banned = listed(data, "banned", str, _MOST_BANNED)
        self._is_class = required(data, "is_class", bool)
        self._is_locked = required(data, "is_locked", bool)
