"""The side of a round that holds the word: it answers, tells and reveals, in every room."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from hangman.engine.board import Board, Start
from hangman.engine.codec import FLAT, SPARSE, UNSAVED, always, via
from hangman.engine.hosts import ClassicHost, play
from hangman.proof.commitment import Opening
from hangman.room.messages import Move, Revealed, RoundNews
from hangman.room.snapshot import PublicRound


@dataclass(frozen=True)
class SealedWord:
    """Ready to be played by any number of guessers."""

    start: Board
    opening: Opening
    category: str = ""
    description: str = ""


class _SealedForm(NamedTuple):
    start: Start
    nonce: str
    word: str
    category: str
    clue: str
    spelling: Annotated[str, SPARSE] = ""

    @classmethod
    def of(cls, it: SealedWord) -> "_SealedForm":
        key = it.opening
        return cls(it.start, key.nonce, key.word, it.category, it.description, key.spelling)

    def sealed(self) -> SealedWord:
        opening = Opening(self.nonce, self.word, self.start.alphabet, self.spelling)
        return SealedWord(self.start, opening, self.category, self.clue)


always(SealedWord, via(_SealedForm, _SealedForm.of, _SealedForm.sealed))


@dataclass
class Round:
    """One board for each guesser. `earlier` opens the round before, for a guesser who missed it."""

    number: int
    sealed: Annotated[SealedWord, FLAT]
    earlier: Revealed | None = None
    boards: dict[str, Board] = field(default_factory=dict)
    is_over: bool = False
    still_playing: Annotated[int, UNSAVED] = 0

    @property
    def revealed(self) -> Revealed | None:
        """The only way for the nonce or the word of the latest round to leave this side."""
        return Revealed.of(self.number, self.sealed.opening) if self.is_over else self.earlier

    def add_guesser(self, token: str) -> Board:
        start = self.sealed.start
        return (
            self.boards.get(token, start) if self.is_over else self.boards.setdefault(token, start)
        )

    def answer(self, token: str, move: Move | None) -> None:
        """Apply a move once. A repeated or late one has the wrong number, and is ignored."""
        board = self.boards.get(token)
        if (
            board
            and move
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
