"""Rechecking a game record, and saying what was and wasn't checked."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from hangman.engine.board import Board, Clue, Guess
from hangman.engine.errors import InputError
from hangman.proof.audit import (
    NEVER_REVEALED,
    Status,
    Verdict,
    check_cut,
    check_dodging,
    check_opening,
    check_perfect,
    check_survivor,
    contradicted,
    fault_in,
    overall,
    recheck,
)
from hangman.proof.commitment import Opening, sha256
from hangman.proof.record import HOSTS, Record
from hangman.text import Readable, joined, tr, tr_count


def _pool_words(record: Record, public_pool: str | None) -> list[str] | Verdict:
    if (note := record.pool) is None:
        return Verdict("unverified", tr("The record doesn't say which words the host could use."))
    text = "".join(f"{word}\n" for word in note.words) or public_pool
    if not text or not note.sha256 or sha256(text) != note.sha256:
        return Verdict("unverified", tr("The words that the host could use are not known here."))
    words = text.splitlines()
    if record.host != "classic" and {*map(len, words)} != {len(record.start.shape)}:
        return contradicted(tr("The host's words don't fit the blanks."))
    return words


def _check_word(record: Record, board: Board) -> Verdict:
    if record.word is None or (record.host == "classic" and record.nonce is None):
        return NEVER_REVEALED
    if record.nonce is None:
        return recheck(board, record.word, record.spelling)
    opening = Opening(record.nonce, record.word, board.alphabet, record.spelling)
    return check_opening(board, record.commitment, opening)


def _holds(reason: Readable) -> Verdict:
    return Verdict("verified", reason)


def _evil_turns(record: Record) -> Iterable[int]:
    return range(1, len(record.clues) + 1) if record.host == "evil" else record.unproved or ()


def _check_pool(record: Record, board: Board, words: list[str]) -> list[Verdict]:
    verdicts = []
    if record.host != "classic":
        verdicts.append(dodging := check_dodging(board, words, set(_evil_turns(record))))
        if record.host == "evil" and dodging.status == "verified":
            verdicts.append(_holds(tr("After each letter, Evil kept the biggest group of words.")))
    if (word := record.word) is None:
        return verdicts
    if word not in words:
        reason = tr("“{word}” is not one of the words that the host could use.", word=word)
        return [*verdicts, contradicted(reason)]
    verdicts.append(_holds(tr("“{word}” is one of the words that the host could use.", word=word)))
    return [*verdicts, check_cut(record.cut, words, word)] if record.cut else verdicts


def _check_named_word(record: Record, board: Board, words: list[str], word: str) -> Verdict:
    verdict = check_survivor(board, words, word)
    if verdict.status == "verified" and record.pool and record.pool.words:
        return _holds(tr("“{word}” is the first of the host's words that was left.", word=word))
    return verdict


def _replay(record: Record) -> tuple[Board, Verdict]:
    """The board as far as its clues are possible."""
    board = record.start
    for turn, clue in enumerate(record.clues, start=1):
        try:
            board = board.after(clue)
        except InputError as error:
            return board, contradicted(tr("this can't have happened. {why}", why=error.text), turn)
    return board, _holds(tr("Every turn followed the rules."))


def _check_outcome(record: Record, board: Board) -> Verdict:
    if board.outcome == record.outcome:
        endings = {
            "won": tr("The player won."),
            "lost": tr("The player ran out of lives."),
            "playing": tr("The game was stopped before its end."),
        }
        return _holds(endings[board.outcome])
    return contradicted(
        tr(
            "The record says “{stated}”, but its answers say “{found}”.",
            stated=record.outcome,
            found=board.outcome,
        )
    )


def _is_contradicted(verdicts: list[Verdict]) -> bool:
    return overall(*verdicts).status == "contradicted"


def _audit(record: Record, public_pool: str | None) -> list[Verdict]:
    """Every check that needs no solver."""
    board, rules = _replay(record)
    verdicts, words = [rules, _check_word(record, board)], None
    if record.refused and rules.status == "verified":
        verdicts += filter(None, [fault_in(record.refused, board, record.commitment)])
    if record.pool or record.cut or record.host != "classic":
        words = _pool_words(record, public_pool)
        verdicts += [words] if isinstance(words, Verdict) else _check_pool(record, board, words)
    # These two follow from all the answers, so a false answer is the better thing to report.
    if not _is_contradicted(verdicts):
        verdicts.append(_check_outcome(record, board))
        if record.host != "classic" and record.word and isinstance(words, list):
            verdicts.append(_check_named_word(record, board, words, record.word))
    return verdicts


_NOT_MARKED = tr(
    "This record is too old to say which of Perfect's answers were proved, "
    "so nothing shows that they were the hardest."
)


def _out_of_reach(record: Record) -> list[Readable]:
    """What no check of this record can show."""
    limits: list[Readable] = []
    if record.host == "classic" and not record.cut:
        limits.append(tr("Nothing shows that the word was picked at random."))
    if record.pool and record.pool.words:
        limits.append(tr("The host's words came with the record, so they could be any words."))
    if record.host == "perfect" and record.unproved is None:
        limits.append(_NOT_MARKED)
    if turns := sorted({t for t in record.unproved or () if 0 < t <= len(record.clues)}):
        limits.append(
            tr_count(
                "Perfect gave {count} answer as Evil would (turn {turns}). "
                "It may not be the hardest.",
                "Perfect gave {count} answers as Evil would (turns {turns}). "
                "They may not be the hardest.",
                len(turns),
                turns=", ".join(map(str, turns)),
            )
        )
    return [*limits, tr("Anyone can write a record, so nothing shows who played this game.")]


class Report(NamedTuple):
    """A verdict whose reason names the host, with what was found true and what was left open."""

    status: Status
    reason: Readable
    turn: int | None
    checked: tuple[Readable, ...]
    unchecked: tuple[Readable, ...]

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.status, self.reason, self.turn)

    @property
    def lists(self) -> dict[Readable, tuple[Readable, ...]]:
        """Under their headings."""
        both = {tr("What was checked"): self.checked, tr("What was not checked"): self.unchecked}
        return {heading: lines for heading, lines in both.items() if lines}


class Check:
    """The check of one record. `public_pool` is the text of the pool that it names, if any.

    The solver is the caller's, and may be slow: while there is a `question`, put it to Perfect
    and `hear` the reply. Then read the `report`.
    """

    def __init__(self, record: Record, public_pool: str | None) -> None:
        self._record = record
        self._verdicts = _audit(record, public_pool)
        self._turns: list[int] = []
        self._rechecked = 0
        if record.unproved is not None and overall(*self._verdicts).status == "verified":
            # A guess of the whole word has only one honest answer, which the audit has checked.
            self._turns = [
                turn
                for turn, clue in enumerate(record.clues, start=1)
                if turn not in record.unproved and not clue.guess.is_call
            ]
        self._is_stopped = False

    @property
    def question(self) -> tuple[Board, Guess] | None:
        if self._is_stopped or self._rechecked == len(self._turns):
            return None
        start, clues, turn = self._record.start, self._record.clues, self._turns[self._rechecked]
        return replace(start, clues=clues[: turn - 1]), clues[turn - 1].guess

    def hear(self, due: Clue, is_proved: bool) -> None:
        turn = self._turns[self._rechecked]
        if not is_proved:
            self._is_stopped = True
        elif fault := check_perfect(
            self._record.clues[turn - 1], due, turn, self._record.start.alphabet
        ):
            self._is_stopped = True
            self._verdicts.append(fault)
        else:
            self._rechecked += 1

    def _about_perfect(self) -> list[Verdict]:
        verdicts = []
        if self._rechecked:
            reason = tr_count(
                "The solver worked out {count} of Perfect's answers again, and it was the hardest.",
                "The solver worked out {count} of Perfect's answers again, "
                "and each was the hardest.",
                self._rechecked,
            )
            verdicts.append(_holds(reason))
        if left := self._turns[self._rechecked :]:
            reason = tr(
                "The solver couldn't run or couldn't finish, "
                "so Perfect's answers from turn {turn} on were not worked out again.",
                turn=left[0],
            )
            verdicts.append(Verdict("unverified", reason))
        return verdicts

    @property
    def report(self) -> Report:
        record, verdicts = self._record, self._verdicts + self._about_perfect()
        host, verdict = HOSTS[record.host], overall(*verdicts)
        limits = _out_of_reach(record)
        if verdict.status == "contradicted":
            reason = joined(" ", [verdict.reason, host])
            return Report(verdict.status, reason, verdict.turn, (), tuple(limits[-1:]))
        checked = tuple(it.reason for it in verdicts if it.status == "verified")
        doubts = [it.reason for it in verdicts if it.status == "unverified"]
        all_clear = [tr("No cheating was found."), _NOT_MARKED if _NOT_MARKED in limits else None]
        reason = joined(" ", [host, *(doubts[:1] or all_clear)])
        return Report(verdict.status, reason, None, checked, (*doubts, *limits))


# Perfect's answer to a guess, and whether it is proved.
Rechecker = Callable[[Board, Guess], tuple[Clue, bool]]


def check_record(
    record: Record, public_pool: str | None, rechecker: Rechecker | None = None
) -> Report:
    """A whole `Check`, for a caller who can wait for the solver."""
    check = Check(record, public_pool)
    while rechecker and (question := check.question):
        check.hear(*rechecker(*question))
    return check.report
