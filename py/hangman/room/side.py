"""What host and guest have in common. Either may set the word, since roles can be swapped."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from hangman.engine.board import Guess
from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, listed, optional, required
from hangman.proof.audit import NEVER_REVEALED, Verdict
from hangman.room.guesser import Guesser, doubt_from_json
from hangman.room.messages import HOST, Move, RoundNews, Turn, turn_from_json
from hangman.room.setter import Puzzle, Round
from hangman.room.transport import Transport

HEARTBEAT = 2
SILENCE = 6
PATIENCE = 12
RETRY = 3
NEVER = float("-inf")
_MOST_DOUBTS = 5
_BURST = 200
_MESSAGES_A_SECOND = 10


@dataclass(frozen=True)
class Edge:
    """The outside world, as a room sees it. Times are in seconds."""

    transport: Transport
    now: Callable[[], float]
    entropy: Entropy


@dataclass
class Allowance:
    """A token bucket: how many more messages a link may send."""

    checked_at: float
    left: float = _BURST

    def spend(self, now: float) -> None:
        self.left = min(_BURST, self.left + max(0, now - self.checked_at) * _MESSAGES_A_SECOND) - 1
        self.checked_at = now
        if self.left < 0:
            raise InputError("Too many messages.")


class Side(ABC):
    """`failure` names why the room is over for this side. `unseen` is a missed round's verdict.

    `doubts` are the verdicts of earlier rounds that were not verified: a new round can't hide them.
    """

    role: str

    def __init__(self, edge: Edge, code: str) -> None:
        self.edge = edge
        self.code = code
        self.room = ""
        self.turn = Turn(1, HOST)
        self.round: Round | None = None
        self.guesser: Guesser | None = None
        self.unseen: Verdict | None = None
        self.doubts: list[Verdict] = []
        self.failure = ""
        self._missed_turn: Turn | None = None
        self._owed: Move | bool = False
        self._owed_since = NEVER

    @property
    @abstractmethod
    def can_swap(self) -> bool:
        """Whether the room is just two players."""

    @abstractmethod
    def flush(self) -> None:
        """Tell the other end about anything that has changed."""

    @abstractmethod
    def ask_for_round(self, setter: str) -> None:
        """Once a round is over, move on to one whose word `setter` gives."""

    @abstractmethod
    def leave(self) -> None: ...

    @property
    def current(self) -> Round | Guesser | None:
        """The latest round in which this side had a part."""
        if self.round and not (self.guesser and self.guesser.pinned.number > self.round.number):
            return self.round
        return self.guesser

    @property
    def turn_is_over(self) -> bool:
        if self.turn.setter == self.role:
            return bool(self.round and self.round.number == self.turn.number and self.round.is_over)
        guesser = self.guesser
        if guesser and guesser.pinned.number == self.turn.number:
            return guesser.verdict is not None
        return self._missed_turn == self.turn

    @property
    def is_kept_waiting(self) -> bool:
        """Whether an answer, or the word at the end, is long overdue."""
        return bool(self.guesser and self._owed) and self.edge.now() - self._owed_since > PATIENCE

    @property
    def must_set_word(self) -> bool:
        is_set = self.round and self.round.number == self.turn.number
        return self.turn.setter == self.role and not is_set

    def set_word(self, puzzle: Puzzle) -> None:
        if not self.must_set_word:
            raise InputError("It isn’t your turn to choose the word.")
        self.round = Round(self.turn.number, puzzle, self.round.revealed if self.round else None)
        self.flush()

    def end_round(self) -> None:
        if self.round:
            self.round.is_over = True
            self.flush()

    def guess(self, guess: Guess) -> None:
        if self.guesser:
            self.guesser.guess(guess)
            self.flush()

    def _said_to(self, token: str) -> tuple[RoundNews | None, Move | None]:
        news = self.round.news_for(token) if self.round else None
        move = self.guesser.move if self.guesser else None
        # In a class, the word may rightly wait for others.
        owed = move or bool(self.can_swap and self.guesser and self.guesser.is_owed_the_word)
        if owed != self._owed:
            self._owed, self._owed_since = owed, self.edge.now()
        return news, move

    def _hear(self, token: str, news: RoundNews | None, move: Move | None) -> None:
        if self.round and move:
            self.round.answer(token, move)
        if news is None:
            return
        old = self.guesser
        was_open = bool(old and not old.verdict)
        if old:
            old.hear(news)
        is_new = old is None or news.number > old.pinned.number
        is_due = news.number == self.turn.number and self.turn.setter != self.role
        if not (is_new and is_due):
            return
        if news.revealed and news.revealed.number == news.number:
            self._missed_turn = self.turn
        else:
            self._close_guesser(was_open=was_open)
            self.guesser = Guesser.pin(news)

    def _close_guesser(self, *, was_open: bool) -> None:
        if self.guesser is None:
            return
        verdict, self.guesser = self.guesser.verdict or NEVER_REVEALED, None
        if was_open:
            self.unseen = verdict
        if verdict.status != "verified":
            # Contradictions come first, so that no run of abandoned rounds can push one out.
            doubts = sorted([*self.doubts, verdict], key=lambda v: v.status != "contradicted")
            self.doubts = doubts[:_MOST_DOUBTS]

    def to_json(self) -> Json:
        """Holds the secret, so whoever stores it must mask it."""
        return {
            "role": self.role,
            "code": self.code,
            "room": self.room,
            "turn": self.turn._asdict(),
            "round": self.round and self.round.to_json(),
            "guesser": self.guesser and self.guesser.to_json(),
            "doubts": [verdict._asdict() for verdict in self.doubts],
        }

    def restore(self, data: Json) -> None:
        self.code, self.room = required(data, "code", str), required(data, "room", str)
        self.turn = turn_from_json(required(data, "turn", dict))
        self.doubts = [doubt_from_json(d) for d in listed(data, "doubts", dict, _MOST_DOUBTS)]
        if saved := optional(data, "round", dict):
            self.round = Round.from_json(saved)
        if saved := optional(data, "guesser", dict):
            self.guesser = Guesser.from_json(saved)
