"""The side of a round that guesses, and takes nothing on trust."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from hangman.engine.alphabet import capital
from hangman.engine.board import MAX_CLUES, Board, Guess, replay
from hangman.engine.codec import always, most, via
from hangman.proof.audit import NEVER_REVEALED, Claim, Shown, Verdict, check_opening, fault_in
from hangman.proof.commitment import Opening
from hangman.room.messages import Move, Revealed, RoundNews
from hangman.room.snapshot import PublicRound
from hangman.text import joined, tr


@dataclass
class Guesser:
    """`pinned` is the round as first announced. Nothing that the setter says later replaces it,
    except that the reveal may fill a gap in the description.

    `forgotten` counts the answers that we hold and the setter's latest news lacks.
    `evidence` is the news that led to the verdict: hearing it again gives the same one.
    """

    pinned: RoundNews
    board: Board
    unanswered: list[Guess] = field(default_factory=list)
    still_playing: int = 0
    verdict: Verdict | None = None
    opening: Opening | None = None
    forgotten: int = 0
    evidence: RoundNews | None = None

    @classmethod
    def pin(cls, news: RoundNews) -> "Guesser":
        guesser = cls(news._replace(clues=(), revealed=None), news.start)
        guesser.hear(news)
        return guesser

    @property
    def move(self) -> Move | None:
        """The guess that the setter needs next: an old one again, if it has lost its place."""
        turn = len(self.board.clues) - self.forgotten
        due = [*(clue.guess for clue in self.board.clues[turn:]), *self.unanswered]
        return Move(self.pinned.number, turn, due[0]) if due and not self.verdict else None

    @property
    def is_owed_the_word(self) -> bool:
        return self.board.is_over and not self.verdict

    @property
    def final_verdict(self) -> Verdict:
        """If nothing more is heard."""
        return self.verdict or NEVER_REVEALED

    def guess(self, guess: Guess) -> None:
        """Queue a guess: a quick typist may be several ahead of the answers."""
        if not self.verdict and guess not in self.unanswered and len(self.unanswered) < MAX_CLUES:
            self.unanswered.append(guess)
        self._drop_pointless()

    def _drop_pointless(self) -> None:
        is_open = not self.board.is_over
        self.unanswered = [g for g in self.unanswered if is_open and not self.board.has_tried(g)]

    def hear(self, news: RoundNews) -> None:
        """Take in news of this round or, from a later one, just this round's reveal."""
        if self.verdict:
            return
        if news.number == self.pinned.number:
            self.still_playing = news.still_playing
            self.verdict = self._take_answers(news)
            self.forgotten = max(0, len(self.board.clues) - len(news.clues))
        if not self.verdict and news.revealed and news.revealed.number == self.pinned.number:
            self.verdict = self._open(news.revealed)
            if news.number == self.pinned.number:
                self.pinned = self.pinned._replace(description=news.description)
        if self.verdict:
            self.evidence = news

    def _take_answers(self, news: RoundNews) -> Verdict | None:
        while True:
            claim = Claim(
                news.start, news.clues, news.commitment, next(iter(self.unanswered), None)
            )
            fault = fault_in(claim, self.board, self.pinned.commitment)
            if fault or len(news.clues) <= len(self.board.clues):
                return fault
            self.board = self.board.after(news.clues[len(self.board.clues)])
            self._drop_pointless()

    def _open(self, revealed: Revealed) -> Verdict:
        board, commitment = self.board, self.pinned.commitment
        shown = Shown(revealed.nonce, revealed.word)
        claim = Claim(self.pinned.start, board.clues, commitment, revealed=shown)
        if fault := fault_in(claim, board, commitment):
            return fault
        self.opening = Opening(*shown, board.alphabet, revealed.spelling)
        verdict = check_opening(board, commitment, self.opening)
        if not self.unanswered:
            return verdict
        # No contradiction: a guess and the end of the round can cross on the way.
        guess = self.unanswered[0]
        note = (
            tr("Your guess “{word}” got no answer.", word=guess.text)
            if guess.is_call
            else tr(
                "Your guess {letter} got no answer.", letter=capital(guess.text, board.alphabet)
            )
        )
        return verdict._replace(reason=joined(" ", [verdict.reason, note]))

    def snapshot(self) -> PublicRound:
        pinned = self.pinned
        return PublicRound(
            pinned.number,
            self.board,
            pinned.commitment,
            pinned.category,
            pinned.description,
            self.still_playing,
            self.opening,
            self.verdict,
            () if self.verdict else tuple(self.unanswered),
        )


class _GuesserForm(NamedTuple):
    """No verdict is stored, only what it follows from. So it is read in the reader's language."""

    round: RoundNews
    unanswered: Annotated[list[Guess], most(MAX_CLUES)]
    evidence: RoundNews | None
    revealed: Revealed | None

    @classmethod
    def of(cls, it: Guesser) -> "_GuesserForm":
        news = it.pinned._replace(clues=it.board.clues)
        revealed = Revealed.of(news.number, it.opening) if it.opening else None
        return cls(news, it.unanswered, None if revealed else it.evidence, revealed)

    def guesser(self) -> Guesser:
        news = self.round
        guesser = Guesser(news._replace(clues=()), replay(news.start, news.clues), self.unanswered)
        guesser.hear(self.evidence or news._replace(revealed=self.revealed))
        return guesser


always(Guesser, via(_GuesserForm, _GuesserForm.of, _GuesserForm.guesser))
