"""The end that owns the code: it admits guests and says whose turn it is."""

from dataclasses import dataclass

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, optional, required
from hangman.room.codes import draw_code, room_address
from hangman.room.events import Close, Link, Register, Send, TurnedAway
from hangman.room.messages import (
    GUEST,
    OWNER,
    FromGuest,
    FromOwner,
    Goodbye,
    Turn,
    VersionError,
    decode,
    encode,
)
from hangman.room.setter import Round
from hangman.room.side import (
    HEARTBEAT,
    NEVER,
    PATIENCE,
    RETRY,
    Allowance,
    Clock,
    Side,
    presence,
    step,
)
from hangman.room.snapshot import Listing, Player, Presence, RoomSnapshot
from hangman.room.transport import BrokerNews
from hangman.text import Readable, tr

CLASS_SIZE = 40
LONE_PUPILS_WAIT = 20
_MOST_LINKS = 3 * CLASS_SIZE
_MOST_BANNED = 200


@dataclass
class _Seat:
    """A guest's place, which waits for them while they are away.

    `unnamed` numbers the guests who gave no name, from 1, so that the page can translate theirs.
    """

    name: str
    unnamed: int = 0
    has_left: bool = False
    link: Link | None = None
    visit: str = ""
    heard_at: float = NEVER
    sent: FromOwner | None = None
    sent_at: float = NEVER

    @property
    def shown_name(self) -> Readable:
        if self.unnamed > 1:
            return tr("Guest {number}", number=self.unnamed)
        return tr("Guest") if self.unnamed else self.name

    def presence(self, now: float) -> Presence:
        is_linked = self.link is not None
        return "left" if self.has_left else presence(now - self.heard_at, is_linked=is_linked)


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
        self._seats: dict[str, _Seat] = {}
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
            Player(token, seat.shown_name, seat.presence(now), boards.get(token))
            for token, seat in self._seats.items()
        )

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
        self._banned = [*self._banned, token][-_MOST_BANNED:]
        if seat.link is not None:
            self._close(seat.link, "removed")
        if self._round and not self._round.is_over:
            self._round.boards.pop(token, None)
        if self._turn.setter == GUEST:
            self._turn, self._guesser = Turn(self._turn.number + 1, OWNER), None

    @step
    def readmit(self, token: str) -> None:
        self._banned = [banned for banned in self._banned if banned != token]

    def _say_goodbye(self) -> None:
        for link in list(self._callers):
            self._close(link, "closed")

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
            elif refusal := self._refusal(message.token):
                self._close(link, refusal)
                if refusal == "full" and not (self._is_class or self._is_locked):
                    self._events.append(TurnedAway(message.name))
            else:
                caller.token = message.token
                self._receive(link, message)
        except VersionError:
            self._close(link, "version")
        except InputError:
            self._close(link, "misbehaved")
            if caller.token is not None:
                self._remove(caller.token)

    def _refusal(self, token: str) -> str | None:
        if token in self._seats:
            return None
        if token in self._banned:
            return "removed"
        if len(self._seats) >= (CLASS_SIZE if self._is_class else 1):
            return "full"
        return "locked" if self._is_locked else None

    def _receive(self, link: Link, message: FromGuest) -> None:
        token = message.token
        if token not in self._seats:
            self._seats[token] = self._new_seat(message.name)
        seat = self._seats[token]
        if seat.link != link:
            if seat.link is not None and seat.visit != message.visit:
                self._close(seat.link, "replaced")
            seat.link, seat.visit, seat.sent = link, message.visit, None
        seat.heard_at, seat.has_left = self._now(), False
        if self._round:
            self._round.add_guesser(token)
        self._hear(token, message.news if self._can_swap else None, message.move)
        wish = message.wish
        if wish and wish.number == self._turn.number + 1 and self._can_swap and self._turn_is_over:
            self._turn = wish

    def _new_seat(self, given: str) -> _Seat:
        taken, name = {seat.name for seat in self._seats.values()}, given or "Guest"
        names = (name, *(f"{name} {number}" for number in range(2, CLASS_SIZE + 2)))
        number, free = next(pair for pair in enumerate(names, start=1) if pair[1] not in taken)
        return _Seat(free, 0 if given else number)

    @step
    def tick(self) -> None:
        now = self._now()
        if not self._has_opened and now - self._started_at > PATIENCE:
            self._end("broker")
            return
        if self._listing != "listed" and now - self._registered_at >= RETRY:
            self._connect()
        in_use = {seat.link for seat in self._seats.values()}
        for link, caller in list(self._callers.items()):
            if link not in in_use and now - caller.opened_at > PATIENCE:
                self._close(link)

    def _waits_for_more(self, round_: Round) -> bool:
        """The first pupil in may finish while the others are still typing the code."""
        if not self._is_class or self._is_locked or len(round_.boards) != 1:
            return False
        if not all(board.is_over for board in round_.boards.values()):
            self._last_in_play = self._now()
            return False
        return self._now() - self._last_in_play < LONE_PUPILS_WAIT

    def _send_changes(self) -> None:
        now = self._now()
        if self._round:
            present = [token for token, seat in self._seats.items() if not seat.has_left]
            for token in present:
                self._round.add_guesser(token)
            self._round.end_if_finished([] if self._waits_for_more(self._round) else present)
        for token, seat in self._seats.items():
            if seat.link is None:
                continue
            message = FromOwner(self._room_id, self._turn, self._can_swap, *self._said_to(token))
            is_due = now - seat.sent_at >= HEARTBEAT and seat.presence(now) == "here"
            if message != seat.sent or is_due:
                seat.sent, seat.sent_at = message, now
                self._events.append(Send(seat.link, encode(message)))

    def snapshot(self) -> RoomSnapshot:
        room = super().snapshot()
        return room._replace(
            listing=self._listing, is_class=self._is_class, is_locked=self._is_locked
        )

    def to_json(self) -> Json:
        return super().to_json() | {
            "members": [
                {"token": token, "name": s.name, "unnamed": s.unnamed, "has_left": s.has_left}
                for token, s in self._seats.items()
            ],
            "banned": self._banned,
            "is_class": self._is_class,
            "is_locked": self._is_locked,
        }

    def _restore(self, data: Json) -> None:
        super()._restore(data)
        for saved in listed(data, "members", dict, CLASS_SIZE):
            name, unnamed = required(saved, "name", str), optional(saved, "unnamed", int) or 0
            seat = _Seat(name, unnamed, required(saved, "has_left", bool), heard_at=self._now())
            self._seats[required(saved, "token", str)] = seat
        self._banned = listed(data, "banned", str, _MOST_BANNED)
        self._is_class = required(data, "is_class", bool)
        self._is_locked = required(data, "is_locked", bool)
