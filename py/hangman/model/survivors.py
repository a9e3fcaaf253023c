"""Keeping count of a host that holds a whole pool, twice over."""

from hangman.engine.board import Board, Clue
from hangman.engine.pool import Pool
from hangman.engine.secret import tidy
from hangman.model.screening import Showable
from hangman.model.snapshot import Reveal, Tally
from hangman.proof.audit import contradicted, recheck, still_fitting
from hangman.text import tr

_MOST_COMPARED = 60


class SurvivorCount:
    """The host's count of survivors beside the audit's, which is given only words and clues."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._clues: tuple[Clue, ...] = ()
        self._fitting = pool.words

    def _public_survivors(self, board: Board) -> list[str]:
        if board.clues[: len(self._clues)] != self._clues:
            self._clues, self._fitting = (), self.pool.words
        for clue in board.clues[len(self._clues) :]:
            self._fitting = still_fitting(self._fitting, clue, board.alphabet)
        self._clues = board.clues
        return self._fitting

    def tally(self, board: Board) -> Tally:
        before = self.pool.survivors(board.before(max(len(board.clues) - 1, 0)))
        kept = self.pool.survivors(board).bit_count()
        return Tally(kept, len(self._public_survivors(board)), before.bit_count() - kept)

    def reveal(self, board: Board, spellings: tuple[str, ...]) -> Reveal:
        survivors = self.pool.survivors(board)
        if not survivors:
            return Reveal("", contradicted(tr("No word of the list fits every answer.")))
        word = self.pool.commonest(survivors)
        spelling = next((it for it in spellings if tidy(it, board.alphabet) == word), word)
        verdict = recheck(board, word, spelling)
        if survivors.bit_count() != len(self._public_survivors(board)):
            verdict = contradicted(tr("The host's count and the public count differ."))
        dodged = self._best_dodge(board, word)
        written = next((it for it in spellings if tidy(it, board.alphabet) == dodged), dodged)
        return Reveal(word, verdict, spelling=spelling, dodged=written)

    def _best_dodge(self, board: Board, word: str) -> str:
        """The nearest miss: a word that would have made a wrong guess right. Or nothing."""
        pool, near = self.pool, []
        words = pool.everything
        for clue in board.clues:
            before, words = words, pool.narrow(words, clue)
            if not clue.is_hit:
                near += Showable.own(pool).commonest(before ^ words, _MOST_COMPARED)
        # The latest guess wins a tie, since the player had more to go on.
        return min(reversed(near), key=lambda it: sum(map(str.__ne__, it, word)), default="")
