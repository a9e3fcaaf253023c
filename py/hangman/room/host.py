"""The end that owns the code: it admits guests and says whose turn it is."""

from dataclasses import dataclass

from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, required
from hangman.room.codes import draw_code, room_address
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
)
from hangman.room.setter import Round
from hangman.room.side import HEARTBEAT, NEVER, PATIENCE, RETRY, SILENCE, Allowance, Edge, Side
from hangman.room.transport import BrokerNews, Link

CLASS_SIZE = 40
LONE_PUPILS_WAIT = 20
_MOST_LINKS = 3 * CLASS_SIZE
_MOST_BANNED = 200


@dataclass
class Member:
    """A seat. It is kept while its guest is away, so that they can come back to it."""

    token: str
    name: str
    has_left: bool = False
    link: Link | None = None
    visit: str = ""
    heard_at: float = NEVER
    sent: FromHost | None = None
    sent_at: float = NEVER


@dataclass
class _Line:
    opened_at: float
    allowance: Allowance
    token: str | None = None


class HostSide(Side):
    role = HOST

    def __init__(self, edge: Edge) -> None:
        super().__init__(edge, draw_code(edge.entropy))
        self.room = edge.entropy(8).hex()
        self.members: dict[str, Member] = {}
        self.is_class = False
        self.is_locked = False
        self.is_listed = False  # whether the broker can find us now
        self.was_listed = False
        self.is_code_taken = False
        self.turned_away: str | None = None  # who last found a one-guest room full
        self._banned: list[str] = []
        self._lines: dict[Link, _Line] = {}
        self._started_at = self._registered_at = self._last_in_play = edge.now()

    def start(self) -> None:
        self._registered_at = self.edge.now()
        self.edge.transport.register(room_address(self.code))

    def is_here(self, member: Member) -> bool:
        return member.link is not None and self.edge.now() - member.heard_at < SILENCE

    @property
    def can_swap(self) -> bool:
        return len(self.members) == 1 and not self.is_class

    def set_door(self, *, is_class: bool, is_locked: bool) -> None:
        if is_class and self.turn.setter == GUEST:
            raise InputError("Swap back first: in a class, you choose the word.")
        self.is_class, self.is_locked = is_class, is_locked
        self.flush()

    def ask_for_round(self, setter: str) -> None:
        if self.turn_is_over and (setter == HOST or self.can_swap):
            self.turn = Turn(self.turn.number + 1, setter)
            self.flush()

    def remove(self, token: str, reason: str = "removed") -> None:
        if (member := self.members.pop(token, None)) is None:
            return
        self._banned = [*self._banned, token][-_MOST_BANNED:]
        if member.link is not None:
            self._hang_up(member.link, reason)
        if self.round and not self.round.is_over:
            self.round.boards.pop(token, None)
        if self.turn.setter == GUEST:
            self.turn, self.guesser = Turn(self.turn.number + 1, HOST), None
        self.flush()

    def readmit(self, token: str) -> None:
        self._banned = [banned for banned in self._banned if banned != token]

    def leave(self) -> None:
        self.end_round()  # so that nobody is left unable to check their game
        for link in list(self._lines):
            self._hang_up(link, "closed")
        self.edge.transport.stop()

    def on_broker(self, news: BrokerNews) -> None:
        self.is_listed = news == "ready"
        self.was_listed |= self.is_listed
        if news != "unreachable":  # PeerJS also reports that after each refusal
            self.is_code_taken = news == "taken"
        if news == "taken" and not self.was_listed:
            self.code = draw_code(self.edge.entropy)
            self.start()

    def on_open(self, link: Link) -> None:
        if len(self._lines) >= _MOST_LINKS:
            self.edge.transport.close(link)
        else:
            self._lines[link] = _Line(self.edge.now(), Allowance(self.edge.now()))

    def on_close(self, link: Link) -> None:
        self._lines.pop(link, None)
        for member in self.members.values():
            if member.link == link:
                member.link = None

    def _hang_up(self, link: Link, reason: str | None) -> None:
        if reason:
            self.edge.transport.send(link, encode(Goodbye(reason)))
        self.on_close(link)
        self.edge.transport.close(link)

    def on_text(self, link: Link, text: str) -> None:
        if (line := self._lines.get(link)) is None:
            return
        try:
            line.allowance.spend(self.edge.now())
            message = decode(text)
            if isinstance(message, Goodbye):
                if line.token in self.members:
                    self.members[line.token].has_left = True
                self._hang_up(link, None)
            elif not isinstance(message, FromGuest) or line.token not in (None, message.token):
                raise InputError("Not a message that this guest may send.")
            elif refusal := self._refusal(message.token):
                self._hang_up(link, refusal)
                if refusal == "full" and not (self.is_class or self.is_locked):
                    self.turned_away = message.name
            else:
                line.token = message.token
                self._attend(link, message)
        except VersionError:
            self._hang_up(link, "version")
        except InputError:
            self._hang_up(link, "misbehaved")
            if line.token is not None:
                self.remove(line.token)
        self.flush()

    def _refusal(self, token: str) -> str | None:
        if token in self.members:
            return None
        if token in self._banned:
            return "removed"
        if len(self.members) >= (CLASS_SIZE if self.is_class else 1):
            return "full"
        return "locked" if self.is_locked else None

    def _attend(self, link: Link, message: FromGuest) -> None:
        token = message.token
        if token not in self.members:
            self.members[token] = Member(token, self._free_name(message.name))
        member = self.members[token]
        if member.link != link:
            if member.link is not None and member.visit != message.visit:
                self._hang_up(member.link, "replaced")
            member.link, member.visit, member.sent = link, message.visit, None
        member.heard_at, member.has_left = self.edge.now(), False
        if self.round:
            self.round.seat(token)
        self._hear(token, message.news if self.can_swap else None, message.move)
        wish = message.wish
        if wish and wish.number == self.turn.number + 1 and self.can_swap and self.turn_is_over:
            self.turn = wish

    def _free_name(self, wanted: str) -> str:
        taken = {member.name for member in self.members.values()}
        name = wanted or "Guest"
        numbered = (f"{name} {number}" for number in range(2, CLASS_SIZE + 2))
        return next(free for free in (name, *numbered) if free not in taken)

    def tick(self) -> None:
        now = self.edge.now()
        if not self.was_listed and now - self._started_at > PATIENCE:
            self.failure = "broker"
        elif not self.is_listed and now - self._registered_at >= RETRY:
            self.start()
        in_use = {member.link for member in self.members.values()}
        for link, line in list(self._lines.items()):
            if link not in in_use and now - line.opened_at > PATIENCE:
                self._hang_up(link, None)
        self.flush()

    def _waits_for_more(self, round_: Round) -> bool:
        """The first pupil in may finish while the others are still typing the code."""
        if not self.is_class or self.is_locked or len(round_.boards) != 1:
            return False
        if not all(board.is_over for board in round_.boards.values()):
            self._last_in_play = self.edge.now()
            return False
        return self.edge.now() - self._last_in_play < LONE_PUPILS_WAIT

    def flush(self) -> None:
        now = self.edge.now()
        if self.round:
            present = [token for token, member in self.members.items() if not member.has_left]
            for token in present:
                self.round.seat(token)
            self.round.end_if_finished([] if self._waits_for_more(self.round) else present)
        for token, member in self.members.items():
            if member.link is None:
                continue
            message = FromHost(self.room, self.turn, self.can_swap, *self._said_to(token))
            if message != member.sent or (
                self.is_here(member) and now - member.sent_at >= HEARTBEAT
            ):
                member.sent, member.sent_at = message, now
                self.edge.transport.send(member.link, encode(message))

    def to_json(self) -> Json:
        members = self.members.values()
        return super().to_json() | {
            "members": [
                {"token": m.token, "name": m.name, "has_left": m.has_left} for m in members
            ],
            "banned": self._banned,
            "is_class": self.is_class,
            "is_locked": self.is_locked,
        }

    def restore(self, data: Json) -> None:
        super().restore(data)
        for saved in listed(data, "members", dict, CLASS_SIZE):
            token, name = required(saved, "token", str), required(saved, "name", str)
            has_left = required(saved, "has_left", bool)
            self.members[token] = Member(token, name, has_left, heard_at=self.edge.now())
        self._banned = listed(data, "banned", str, _MOST_BANNED)
        self.is_class = required(data, "is_class", bool)
        self.is_locked = required(data, "is_locked", bool)
        self.was_listed = True  # guests know this code, so it must not change
