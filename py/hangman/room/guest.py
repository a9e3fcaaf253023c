"""The end that joins by code, and dials again whenever the owner goes quiet."""

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, required
from hangman.room.codes import guest_address, room_address
from hangman.room.events import Close, Dial, Link, Register, Send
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
    plain_name,
)
from hangman.room.side import (
    HEARTBEAT,
    NEVER,
    PATIENCE,
    RETRY,
    SILENCE,
    Allowance,
    Clock,
    Side,
    presence,
    step,
)
from hangman.room.snapshot import Player
from hangman.room.transport import BrokerNews
from hangman.text import tr

GIVE_UP = 300


class GuestSide(Side):
    """`seat` is what `to_json` gave on an earlier visit, for a guest who joins again."""

    role = GUEST

    def __init__(
        self, now: Clock, entropy: Entropy, code: str = "", name: str = "", seat: Json | None = None
    ) -> None:
        super().__init__(now, code)
        self._token = entropy(16).hex()
        self._visit = entropy(8).hex()
        self._is_alone = False
        self._wish: Turn | None = None
        self._is_listed = False
        self._link: Link | None = None
        self._dialled: dict[Link, float] = {}
        self._open_links: set[Link] = set()
        self._allowance = Allowance(now())
        self._heard_at = self._ticked_at = now()
        self._tried_at = self._sent_at = NEVER
        self._sent: FromGuest | None = None
        if seat:
            self._restore(seat)
        self._name = plain_name(name)

    def _connect(self) -> None:
        self._tried_at = self._now()
        if self._is_listed:
            self._events.append(Dial(room_address(self._code)))
        else:
            self._events.append(Register(guest_address(self._visit)))

    def on_dialled(self, link: Link) -> None:
        self._dialled[link] = self._tried_at

    @property
    def _can_swap(self) -> bool:
        return self._is_alone

    @property
    def _silence(self) -> float:
        return self._now() - self._heard_at

    @property
    def _is_connected(self) -> bool:
        return self._link is not None and self._silence < SILENCE

    def _players(self) -> tuple[Player, ...]:
        found = presence(self._silence, is_linked=self._link is not None and not self._ending)
        board = self._round.boards.get(OWNER) if self._round else None
        return (Player(OWNER, tr("The host"), found, board),)

    @step
    def ask_for_round(self, setter: str) -> None:
        if self._turn_is_over and self._can_swap:
            self._wish = Turn(self._turn.number + 1, setter)

    @step
    def on_replaced(self) -> None:
        """Stop quietly, because another tab has taken this seat."""
        self._end("replaced")

    def _send(self, message: FromGuest | Goodbye) -> None:
        self._events += (Send(link, encode(message)) for link in sorted(self._open_links))

    def _say_goodbye(self) -> None:
        self._send(Goodbye("left"))

    @step
    def on_broker(self, news: BrokerNews) -> None:
        if news != "no-such-room":
            self._is_listed = news == "ready"
        if news == "ready" and not self._is_connected:
            self._connect()
        elif news == "no-such-room" and not self._has_opened:
            self._end("unknown")

    @step
    def on_open(self, link: Link) -> None:
        if link in self._dialled:
            self._open_links.add(link)
            self._sent = None
        else:
            self._events.append(Close(link))  # nobody has any business calling a guest

    @step
    def on_close(self, link: Link) -> None:
        self._forget(link)

    def _forget(self, link: Link) -> None:
        self._open_links.discard(link)
        self._dialled.pop(link, None)
        if link == self._link:
            self._link = None

    def _close_others(self, dialled_before: float = float("inf")) -> None:
        for link, dialled_at in list(self._dialled.items()):
            if link != self._link and dialled_at < dialled_before:
                self._forget(link)
                self._events.append(Close(link))

    @step
    def on_text(self, link: Link, text: str) -> None:
        if link not in self._open_links:
            return
        try:
            self._allowance.spend(self._now())
            message = decode(text)
            if isinstance(message, Goodbye):
                self._end("closed" if message.reason == "left" else message.reason)
            elif isinstance(message, FromOwner):
                self._receive(link, message)
            else:
                self._end("garbled")
        except VersionError:
            self._end("version")
        except InputError:
            self._end("garbled")

    def _receive(self, link: Link, message: FromOwner) -> None:
        self._link, self._heard_at = link, self._now()
        self._open()
        self._close_others()
        if message.room != self._room_id:
            # The code has passed to another room, so what we knew no longer applies.
            self._close_guesser(was_open=not (self._guesser and self._guesser.verdict))
            self._room_id, self._turn = message.room, message.turn
            self._round = self._missed_turn = None
        if message.turn.number > self._turn.number:
            self._turn = message.turn
        self._is_alone = message.can_swap
        self._hear(OWNER, message.news, message.move)

    @step
    def tick(self) -> None:
        now = self._now()
        if self._has_opened and now - self._ticked_at > SILENCE:
            # This device was asleep, so the silence says nothing about the owner.
            self._heard_at = max(self._heard_at, now - SILENCE)
        self._ticked_at = now
        if not self._has_opened and self._silence > PATIENCE:
            self._end("blocked" if self._dialled or self._is_listed else "broker")
        elif self._silence > GIVE_UP:
            self._end("gone")
        elif not self._is_connected and now - self._tried_at >= RETRY:
            # A quiet link is kept, since without a broker it is the only way back.
            self._close_others(dialled_before=now - PATIENCE)
            self._connect()

    def _send_changes(self) -> None:
        if self._round:
            self._round.add_guesser(OWNER)
            self._round.end_if_finished([OWNER])
        message = FromGuest(self._token, self._visit, self._name, self._wish, *self._said_to(OWNER))
        if message != self._sent or self._now() - self._sent_at >= HEARTBEAT:
            self._sent, self._sent_at = message, self._now()
            self._send(message)

    def to_json(self) -> Json:
        return super().to_json() | {"token": self._token, "name": self._name}

    def _restore(self, data: Json) -> None:
        super()._restore(data)
        self._token, self._name = required(data, "token", str), required(data, "name", str)
