"""The side of a round that holds the word."""

from dataclasses import dataclass, field

from hangman.engine.board import Board
from hangman.engine.encoding import board_from_json, board_to_json
from hangman.engine.fields import Json, checked, optional, required
from hangman.engine.hosts import ClassicHost, play
from hangman.proof.commitment import Opening
from hangman.room.messages import Move, Revealed, RoundNews, revealed_from_json
from hangman.room.snapshot import PublicRound


@dataclass(frozen=True)
class SealedWord:
    """Ready to be played by any number of guessers."""

    start: Board
    opening: Opening
    category: str = ""
    description: str = ""


@dataclass
class Round:
    """One board for each guesser. `earlier` opens the round before, for a guesser who missed it."""

    number: int
    sealed: SealedWord
    earlier: Revealed | None = None
    boards: dict[str, Board] = field(default_factory=dict)
    is_over: bool = False
    still_playing: int = 0

    @property
    def revealed(self) -> Revealed | None:
        """The only way for a nonce or a word to leave this side."""
        return Revealed.of(self.number, self.sealed.opening) if self.is_over else self.earlier

    def add_guesser(self, token: str) -> None:
        if not self.is_over:
            self.boards.setdefault(token, self.sealed.start)

    def answer(self, token: str, move: Move) -> None:
        """Apply a move once. A repeated or late one has the wrong number, and is ignored."""
        board = self.boards.get(token)
        if (
            board
            and not self.is_over
            and (move.number, move.turn) == (self.number, len(board.clues))
        ):
            self.boards[token] = play(board, ClassicHost(self.sealed.opening.word), move.guess)

    def end_if_finished(self, present: list[str]) -> None:
        boards = [self.boards[token] for token in present if token in self.boards]
        self.still_playing = sum(not board.is_over for board in boards)
        self.is_over |= bool(boards) and not self.still_playing

    def news_for(self, token: str) -> RoundNews | None:
        if token not in self.boards and not self.is_over:
            return None
        sealed = self.sealed
        return RoundNews(
            self.number,
            sealed.start,
            self.boards.get(token, sealed.start).clues,
            sealed.opening.commitment,
            sealed.category,
            sealed.description,
            self.still_playing,
            self.revealed,
        )

    def snapshot(self) -> PublicRound:
        sealed = self.sealed
        return PublicRound(
            self.number,
            sealed.start,
            sealed.opening.commitment,
            sealed.category,
            sealed.description,
            self.still_playing,
            sealed.opening if self.is_over else None,
        )

    def to_json(self) -> Json:
        sealed = self.sealed
        return {
            "number": self.number,
            "start": board_to_json(sealed.start),
            "nonce": sealed.opening.nonce,
            "word": sealed.opening.word,
            "spelling": sealed.opening.spelling,
            "category": sealed.category,
            "clue": sealed.description,
            "earlier": self.earlier and self.earlier._asdict(),
            "boards": {token: board_to_json(board) for token, board in self.boards.items()},
            "is_over": self.is_over,
        }

    @classmethod
    def from_json(cls, data: Json) -> "Round":
        start = board_from_json(required(data, "start", dict))
        _, nonce, word, spelling = revealed_from_json(data)
        opening = Opening(nonce, word, start.alphabet, spelling)
        earlier = optional(data, "earlier", dict)
        boards = required(data, "boards", dict)
        category, description = required(data, "category", str), required(data, "clue", str)
        return cls(
            required(data, "number", int),
            SealedWord(start, opening, category, description),
            revealed_from_json(earlier) if earlier else None,
            {
                token: board_from_json(checked(board, dict, "a board"))
                for token, board in boards.items()
            },
            required(data, "is_over", bool),
        )
