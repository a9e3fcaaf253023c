"""What owner and guest have in common. Either may set the word, since roles can be swapped.

A side does no I/O. Each input returns events, and `snapshot` says what there is to show.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from hangman.engine.board import Guess
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, one_of, optional, required
from hangman.room.events import ENDINGS, Ended, Event, Finished, Link, MissedRound, Opened, Stop
from hangman.room.guesser import Doubt, Guesser
from hangman.room.messages import OWNER, Move, Revealed, RoundNews, Turn, turn_from_json
from hangman.room.setter import Round, SealedWord
from hangman.room.snapshot import Line, Player, RoomSnapshot
from hangman.room.timing import LATE, NEVER, OUTAGE_LIMIT, PATIENCE, Clock, Contact
from hangman.text import tr

_MOST_DOUBTS = 5

S = TypeVar("S", bound="Side")
P = ParamSpec("P")


def step(change: Callable[Concatenate[S, P], None]) -> Callable[Concatenate[S, P], list[Event]]:
    """Make a method an input, which returns all that follows from it. An ended side takes none."""

    def take(side: S, /, *args: P.args, **kwargs: P.kwargs) -> list[Event]:
        if not side._ending:
            change(side, *args, **kwargs)
        if not side._ending:
            side._send_changes()
        events, side._events = side._events, []
        return events

    return take


def round_id(room_id: str, number: int) -> str:
    return f"{room_id}-{number}"


class Side(ABC):
    role: str

    def __init__(self, now: Clock, code: str) -> None:
        self._now = now
        self._code = code
        self._room_id = ""
        self._turn = Turn(1, OWNER)
        self._round: Round | None = None
        self._guesser: Guesser | None = None
        self._doubts: list[Doubt] = []
        self._events: list[Event] = []
        # Until the room has opened, trouble is final. After that it is worth waiting out.
        self._has_opened = False
        self._ending: str | None = None
        self._missed_turn: Turn | None = None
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
        if not self._must_set_word:
            raise InputError(tr("It isn’t your turn to choose the word."))
        self._begin(sealed)

    def _begin(self, sealed: SealedWord) -> None:
        self._round = Round(
            self._turn.number, sealed, self._round.revealed if self._round else None
        )

    @step
    def guess(self, guess: Guess) -> None:
        if self._guesser:
            self._guesser.guess(guess)

    @step
    def end_round(self) -> None:
        if self._round:
            self._round.is_over = True

    @step
    def leave(self) -> None:
        if self._round:  # so that nobody is left unable to check their game
            self._round.is_over = True
            self._send_changes()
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

    @property
    def _turn_is_over(self) -> bool:
        turn, round_, guesser = self._turn, self._round, self._guesser
        if turn.setter == self.role:
            return bool(round_ and round_.number == turn.number and round_.is_over)
        if guesser and guesser.pinned.number == turn.number:
            return guesser.verdict is not None
        return self._missed_turn == turn

    @property
    def _must_set_word(self) -> bool:
        is_set = self._round and self._round.number == self._turn.number
        return self._turn.setter == self.role and not is_set

    def _said_to(self, token: str) -> tuple[RoundNews | None, Move | None]:
        news = self._round.news_for(token) if self._round else None
        move = self._guesser.move if self._guesser else None
        # In a class, the word may rightly wait for others.
        owed = move or bool(self._can_swap and self._guesser and self._guesser.is_owed_the_word)
        if owed != self._owed:
            self._owed, self._owed_since = owed, self._now()
        return news, move

    def _hear(
        self, token: str, news: RoundNews | None, move: Move | None, *missed: Revealed
    ) -> None:
        self._contact.renew(self._now())
        if self._round and move:
            self._round.answer(token, move)
        if news is None:
            return
        old = self._guesser
        was_open = bool(old and not old.verdict)
        if old and was_open:
            ours = (revealed for revealed in missed if revealed.number == old.pinned.number)
            old.hear(news._replace(revealed=next(ours, news.revealed)))
            if old.board.is_over and old.verdict and old.verdict.status != "contradicted":
                won = old.board.outcome == "won"
                self._events.append(Finished(round_id(self._room_id, old.pinned.number), won))
        is_new = old is None or news.number > old.pinned.number
        is_due = news.number == self._turn.number and self._turn.setter != self.role
        if not (is_new and is_due):
            return
        if news.revealed and news.revealed.number == news.number:
            self._missed_turn = self._turn
        else:
            self._close_guesser(was_open=was_open)
            self._guesser = Guesser.pin(news)

    def _close_guesser(self, *, was_open: bool) -> None:
        if self._guesser is None:
            return
        doubt, self._guesser = Doubt.about(self._guesser), None
        if was_open:
            self._events.append(MissedRound(doubt.verdict))
        if doubt.verdict.status != "verified":
            # Contradictions come first, so that no run of abandoned rounds can push one out.
            self._doubts.append(doubt)
            self._doubts.sort(key=lambda doubt: doubt.verdict.status != "contradicted")
            del self._doubts[_MOST_DOUBTS:]

    def _line(self, players: tuple[Player, ...]) -> Line:
        if self._ending or (self.role == OWNER and not self._can_swap):
            return "up"
        now, [player] = self._now(), players
        if player.presence in ("away", "gone"):
            return "lost" if now - self._contact.until > OUTAGE_LIMIT else "down"
        # A link may fail in one direction only, and then a late answer is the first sign.
        is_late = now - min(self._owed_since, self._contact.until) > LATE
        is_asking = player.presence == "here" and isinstance(self._owed, Move)
        return "down" if is_asking and is_late else "up"

    def snapshot(self) -> RoomSnapshot:
        is_owed, players = bool(self._guesser and self._owed), self._players()
        return RoomSnapshot(
            role=self.role,
            code=self._code,
            room_id=self._room_id,
            ending=self._ending,
            turn=self._turn,
            turn_is_over=self._turn_is_over,
            must_set_word=self._must_set_word,
            can_swap=self._can_swap,
            line=self._line(players),
            is_kept_waiting=is_owed and self._contact.time_after(self._owed_since) > PATIENCE,
            players=players,
            setting=self._round.snapshot() if self._round else None,
            guessing=self._guesser.snapshot() if self._guesser else None,
            doubts=tuple(doubt.verdict for doubt in self._doubts),
        )

    def to_json(self) -> Json:
        """Holds the secret, so whoever stores it must mask it."""
        return {
            "role": self.role,
            "code": self._code,
            "room": self._room_id,
            "turn": self._turn._asdict(),
            "round": self._round and self._round.to_json(),
            "guesser": self._guesser and self._guesser.to_json(),
            "doubts": [doubt.saved for doubt in self._doubts],
            "ending": self._ending,
        }

    def resume(self, data: Json) -> None:
        """Before any link opens, go back to where `to_json` left off."""
        self._restore(data)
        self._has_opened = True
        ending = one_of(data, "ending", ENDINGS) if data.get("ending") else None
        self._ending = None if ending == "version" else ending  # a reload is the cure for that

    def _restore(self, data: Json) -> None:
        self._code, self._room_id = required(data, "code", str), required(data, "room", str)
        self._turn = turn_from_json(required(data, "turn", dict))
        self._doubts = [Doubt.from_json(d) for d in listed(data, "doubts", dict, _MOST_DOUBTS)]
        round_, guesser = optional(data, "round", dict), optional(data, "guesser", dict)
        self._round = Round.from_json(round_) if round_ else None
        self._guesser = Guesser.from_json(guesser) if guesser else None
