"""The end that joins by code, and dials again whenever the host goes quiet."""

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, required
from hangman.room.codes import guest_address, room_address
from hangman.room.messages import (
    GUEST,
    HOST,
    FromGuest,
    FromHost,
    Goodbye,
    Turn,
    VersionError,
    decode,
    encode,
    plain_name,
)
from hangman.room.side import HEARTBEAT, NEVER, PATIENCE, RETRY, SILENCE, Allowance, Edge, Side
from hangman.room.transport import BrokerNews, Link

GIVE_UP = 300


class GuestSide(Side):
    role = GUEST

    def __init__(self, edge: Edge, code: str, name: str = "") -> None:
        super().__init__(edge, code)
        self.name = plain_name(name)
        self.token = edge.entropy(16).hex()
        self._can_swap = False
        # Until the host has answered once, trouble is final. After that it is worth waiting out.
        self.has_joined = False
        self._visit = edge.entropy(8).hex()
        self._wish: Turn | None = None
        self._is_listed = False
        self._link: Link | None = None
        self._dialled: dict[Link, float] = {}
        self._open: set[Link] = set()
        self._allowance = Allowance(edge.now())
        self._heard_at = self._ticked_at = edge.now()
        self._tried_at = self._sent_at = NEVER
        self._sent: FromGuest | None = None

    def start(self) -> None:
        self._tried_at = self.edge.now()
        if self._is_listed:
            self._dialled[self.edge.transport.dial(room_address(self.code))] = self._tried_at
        else:
            self.edge.transport.register(guest_address(self._visit))

    @property
    def can_swap(self) -> bool:
        return self._can_swap

    @property
    def silence(self) -> float:
        return self.edge.now() - self._heard_at

    @property
    def is_connected(self) -> bool:
        return self._link is not None and self.silence < SILENCE

    def ask_for_round(self, setter: str) -> None:
        if self.turn_is_over and self.can_swap:
            self._wish = Turn(self.turn.number + 1, setter)
            self.flush()

    def leave(self) -> None:
        self.end_round()
        for link in self._open:
            self.edge.transport.send(link, encode(Goodbye("left")))
        self._fail("left")

    def give_way(self) -> None:
        """Stop quietly, because another tab has taken this seat."""
        self._fail("replaced")

    def _fail(self, why: str) -> None:
        if not self.failure:
            self.failure, self._link = why, None
            self._open.clear()
            self.edge.transport.stop()

    def on_broker(self, news: BrokerNews) -> None:
        if news != "no-such-room":
            self._is_listed = news == "ready"
        if news == "ready" and not self.is_connected:
            self.start()
        elif news == "no-such-room" and not self.has_joined:
            self._fail("unknown")

    def on_open(self, link: Link) -> None:
        if link in self._dialled:
            self._open.add(link)
            self._sent = None
            self.flush()
        else:
            self.edge.transport.close(link)  # nobody has any business calling a guest

    def on_close(self, link: Link) -> None:
        self._open.discard(link)
        self._dialled.pop(link, None)
        if link == self._link:
            self._link = None

    def _drop(self, link: Link) -> None:
        self.on_close(link)
        self.edge.transport.close(link)

    def on_text(self, link: Link, text: str) -> None:
        if link not in self._open:
            return
        try:
            self._allowance.spend(self.edge.now())
            message = decode(text)
            if isinstance(message, Goodbye):
                self._fail(message.reason)
            elif isinstance(message, FromHost):
                self._attend(link, message)
            else:
                raise InputError("Not a message that a host may send.")
        except VersionError:
            self._fail("version")
        except InputError:
            self._fail("garbled")
        self.flush()

    def _attend(self, link: Link, message: FromHost) -> None:
        self._link, self._heard_at, self.has_joined = link, self.edge.now(), True
        for other in [other for other in self._dialled if other != link]:
            self._drop(other)
        if message.room != self.room:
            # The code has passed to another room, so what we knew no longer applies.
            self._close_guesser(was_open=not (self.guesser and self.guesser.verdict))
            self.room, self.turn = message.room, message.turn
            self.round = self._missed_turn = None
        if message.turn.number > self.turn.number:
            self.turn = message.turn
        self._can_swap = message.can_swap
        self._hear(HOST, message.news, message.move)

    def tick(self) -> None:
        now = self.edge.now()
        if self.failure:
            return
        if self.has_joined and now - self._ticked_at > SILENCE:
            # This device was asleep, so the silence says nothing about the host.
            self._heard_at = max(self._heard_at, now - SILENCE)
        self._ticked_at = now
        if not self.has_joined and self.silence > PATIENCE:
            self._fail("blocked" if self._dialled or self._is_listed else "broker")
        elif self.silence > GIVE_UP:
            self._fail("gone")
        elif not self.is_connected and now - self._tried_at >= RETRY:
            # A quiet link is kept, since without a broker it is the only way back.
            for link, dialled_at in list(self._dialled.items()):
                if link != self._link and now - dialled_at > PATIENCE:
                    self._drop(link)
            self.start()
        self.flush()

    def flush(self) -> None:
        if self.round:
            self.round.seat(HOST)
            self.round.end_if_finished([HOST])
        message = FromGuest(self.token, self._visit, self.name, self._wish, *self._said_to(HOST))
        if message != self._sent or self.edge.now() - self._sent_at >= HEARTBEAT:
            self._sent, self._sent_at = message, self.edge.now()
            for link in sorted(self._open):
                self.edge.transport.send(link, encode(message))

    def to_json(self) -> Json:
        return super().to_json() | {"token": self.token, "name": self.name}

    def restore(self, data: Json) -> None:
        super().restore(data)
        self.token, self.name = required(data, "token", str), required(data, "name", str)
