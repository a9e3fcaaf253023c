"""One end's own part in the rounds. Either end may set the word, since roles can be swapped."""

from dataclasses import dataclass, field
from typing import Annotated

from hangman.engine.codec import SPARSE, UNSAVED, most, named
from hangman.engine.errors import InputError
from hangman.room.events import Event, Finished, MissedRound
from hangman.room.guesser import Guesser
from hangman.room.messages import FIRST_TURN, OWNER, Move, Revealed, Role, RoundNews, Turn
from hangman.room.setter import Round, SealedWord
from hangman.text import tr

_MOST_DOUBTS = 5
_MOST_PAST_ROUNDS = 60


def round_id(room_id: str, number: int) -> str:
    return f"{room_id}-{number}"


@dataclass
class Play:
    """`round` and `guesser` are the latest rounds in which this end had that part.

    `doubts` are earlier rounds that were not verified. `past` opens the owner's earlier words.
    """

    role: Role
    room_id: Annotated[str, named("room")] = ""
    turn: Turn = FIRST_TURN
    round: Round | None = None
    guesser: Guesser | None = None
    doubts: Annotated[list[Guesser], most(_MOST_DOUBTS)] = field(default_factory=list)
    past: Annotated[tuple[Revealed, ...], most(_MOST_PAST_ROUNDS), SPARSE] = ()
    missed_turn: Annotated[Turn | None, UNSAVED] = None

    @property
    def turn_is_over(self) -> bool:
        turn, round_, guesser = self.turn, self.round, self.guesser
        if turn.setter == self.role:
            return bool(round_ and round_.number == turn.number and round_.is_over)
        if guesser and guesser.pinned.number == turn.number:
            return guesser.verdict is not None
        return self.missed_turn == turn

    @property
    def must_set_word(self) -> bool:
        is_set = self.round and self.round.number == self.turn.number
        return self.turn.setter == self.role and not is_set

    @property
    def is_guessing(self) -> bool:
        return bool(self.guesser and not self.guesser.verdict)

    def pass_turn(self, setter: str) -> None:
        self.turn = Turn(self.turn.number + 1, setter)

    def set_word(self, sealed: SealedWord) -> None:
        if not self.must_set_word:
            raise InputError(tr("It isn’t your turn to choose the word."))
        earlier = self.put_round_away()
        self.round = Round(self.turn.number, sealed, earlier)

    def put_round_away(self) -> Revealed | None:
        old, self.round = self.round, None
        if old and old.is_over and old.revealed and self.role == OWNER:
            self.past = (*self.past, old.revealed)[-_MOST_PAST_ROUNDS:]
        return old.revealed if old else None

    def end_round(self) -> None:
        if self.round:
            self.round.is_over = True

    def said_to(self, token: str) -> tuple[RoundNews | None, Move | None]:
        news = self.round.news_for(token) if self.round else None
        return news, self.guesser.move if self.guesser else None

    def hear(
        self, token: str, news: RoundNews | None, move: Move | None, *missed: Revealed
    ) -> list[Event]:
        if self.round:
            self.round.answer(token, move)
        if news is None and missed and self.guesser:
            # A lesson has gone on to Spell it, so no later round can carry this one's reveal.
            news = self.guesser.pinned._replace(number=0)
        if news is None:
            return []
        old, was_open = self.guesser, self.is_guessing
        events: list[Event] = []
        if old and was_open:
            ours = (revealed for revealed in missed if revealed.number == old.pinned.number)
            old.hear(news._replace(revealed=next(ours, news.revealed)))
            if old.board.is_over and old.verdict and old.verdict.status != "contradicted":
                won = old.board.outcome == "won"
                events.append(Finished(round_id(self.room_id, old.pinned.number), won))
        is_new = old is None or news.number > old.pinned.number
        if is_new and news.number == self.turn.number and self.turn.setter != self.role:
            if news.revealed and news.revealed.number == news.number:
                self.missed_turn = self.turn
            else:
                events += self._close_guesser(was_open=was_open)
                self.guesser = Guesser.pin(news)
        return events

    def enter(self, room_id: str, turn: Turn) -> list[Event]:
        """If the code has passed to another room, what we knew no longer applies."""
        self.room_id, self.turn, self.round, self.missed_turn = room_id, turn, None, None
        return self._close_guesser(was_open=self.is_guessing)

    def _close_guesser(self, *, was_open: bool) -> list[Event]:
        old, self.guesser = self.guesser, None
        if old and old.final_verdict.status != "verified":
            # Contradictions come first, so that no run of abandoned rounds can push one out.
            self.doubts.append(old)
            self.doubts.sort(key=lambda doubt: doubt.final_verdict.status != "contradicted")
            del self.doubts[_MOST_DOUBTS:]
        return [MissedRound(old.final_verdict)] if old and was_open else []
