"""Rechecking Perfect: each answer, and whether it was proved, against the solver's own."""

from collections.abc import Sequence
from dataclasses import replace

from hangman.engine.board import Board, Clue, Guess
from hangman.proof.audit import Verdict, check_perfect, evils_clue, still_fitting
from hangman.proof.record import Record
from hangman.text import Readable, tr, tr_count

# Perfect's answer to a guess, and whether it is proved. None if the solver couldn't run.
Reply = tuple[Clue, bool] | None


def _listed(turns: Sequence[int]) -> str:
    return ", ".join(map(str, turns))


class PerfectCheck:
    """For a record whose answers all fit `words`, and are Evil's where it says `unproved`.

    A position always gets the same decision from the solver. But a page whose solver can't run
    answers as Evil, so Evil's answer is a contradiction only where the record calls it proved.
    """

    def __init__(self, record: Record, words: list[str]) -> None:
        self._record, self._words = record, words
        self._turn = 1
        self._stop: Verdict | None = None
        self._hardest: list[int] = []
        self._too_hard: list[int] = []
        self._without_solver: list[int] = []
        self._overstated: list[int] = []

    @property
    def question(self) -> tuple[Board, Guess] | None:
        start, clues = self._record.start, self._record.clues
        if self._stop or self._turn > len(clues):
            return None
        return replace(start, clues=clues[: self._turn - 1]), clues[self._turn - 1].guess

    def hear(self, reply: Reply) -> None:
        if reply is None:
            self._stop = self._not_rechecked()
            return
        clue = self._record.clues[self._turn - 1]
        self._stop = self._judge(clue, *reply)
        self._words = still_fitting(self._words, clue, self._record.start.alphabet)
        self._turn += 1

    def _judge(self, clue: Clue, due: Clue, is_proved: bool) -> Verdict | None:
        turn, marks, alphabet = self._turn, self._record.unproved, self._record.start.alphabet
        is_marked = marks is not None and turn in marks
        is_called_proved = marks is not None and not is_marked
        if clue != due:
            if is_called_proved or clue != evils_clue(self._words, clue.guess, alphabet):
                return check_perfect(clue, due, turn, alphabet)
            self._without_solver.append(turn)
        elif is_proved:
            (self._without_solver if is_marked else self._hardest).append(turn)
        else:
            (self._overstated if is_called_proved else self._too_hard).append(turn)
        return None

    def _not_rechecked(self) -> Verdict:
        reason = tr(
            "The solver couldn't run, so answers from turn {turn} on were not worked out again.",
            turn=self._turn,
        )
        return Verdict("unverified", reason)

    @property
    def verdicts(self) -> list[Verdict]:
        verdicts = []
        if self._hardest:
            reason = tr_count(
                "The solver worked out {count} answer again, "
                "and it is the hardest for the lives that were left.",
                "The solver worked out {count} answers again, "
                "and each is the hardest for the lives that were left.",
                len(self._hardest),
            )
            verdicts.append(Verdict("verified", reason))
        if turns := self._too_hard:
            reason = tr_count(
                "The solver can't finish on {count} turn ({turns}). "
                "That answer is Evil's, as it must be.",
                "The solver can't finish on {count} turns ({turns}). "
                "Those answers are Evil's, as they must be.",
                len(turns),
                turns=_listed(turns),
            )
            verdicts.append(Verdict("verified", reason))
        if turns := self._without_solver:
            reason = tr_count(
                "The record has Evil answering on {count} turn ({turns}) "
                "where the solver can finish. "
                "Either the solver wasn't running during the game, or the record was changed.",
                "The record has Evil answering on {count} turns ({turns}) "
                "where the solver can finish. "
                "Either the solver wasn't running during the game, or the record was changed.",
                len(turns),
                turns=_listed(turns),
            )
            verdicts.append(Verdict("unverified", reason))
        if turns := self._overstated:
            reason = tr_count(
                "The record calls {count} answer proved (turn {turns}), "
                "but the solver can't prove it.",
                "The record calls {count} answers proved (turns {turns}), "
                "but the solver can't prove them.",
                len(turns),
                turns=_listed(turns),
            )
            verdicts.append(Verdict("unverified", reason))
        last = self._not_rechecked() if self.question else self._stop
        return [*verdicts, last] if last else verdicts

    @property
    def limits(self) -> list[Readable]:
        doubt = tr("An answer that the solver didn't prove may not be the hardest.")
        return [doubt] if self._too_hard or self._without_solver or self._overstated else []
