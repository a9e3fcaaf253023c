"""Putting a record's check into words.

Anyone can write a record, so each sentence is about the record, never about what happened.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hangman.proof.audit import Status, Verdict, overall
from hangman.proof.record import Record
from hangman.text import Readable, joined, tr

_HOST_NAMED = {
    "classic": tr("The record names Classic or a friend as the host, with one fixed word."),
    "evil": tr("The record names Evil as the host."),
    "perfect": tr("The record names Perfect as the host."),
}
_SHOWN = {
    "classic": tr("Its word gives its hash, and fits every answer in it."),
    "evil": tr("Every answer in it is the one that Evil gives."),
    "perfect": tr("Every answer in it is the one that Perfect gives."),
}
_NOT_SHOWN = tr("That doesn't show which guesses were really made, or who won.")
_UNSIGNED = tr("Anyone can write or change a record, so it doesn't show who played or who cheated.")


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


def _out_of_reach(record: Record) -> Iterator[Readable]:
    """What no check of this record can show."""
    if record.pool and record.pool.words:
        yield tr("The host's words came with the record, so they could be any words.")
    if record.host == "classic":
        yield tr(
            "The word's hash doesn't cover the guesses, the rules, the ending, "
            "or where the word came from."
        )
        yield (
            tr("No hash covers the cut's number. The pick was fair only if the player chose it.")
            if record.cut
            else tr("Nothing shows that the word was picked at random.")
        )
    else:
        yield tr("No hash covers the guesses, the rules, the ending, or which host was playing.")
    if record.spelling:
        yield tr("No hash covers the word's capitals, apostrophes or other marks.")
    if record.has_unknown_fields:
        yield tr("The record has fields that are no part of its format. They were ignored.")


def report_of(record: Record, verdicts: list[Verdict], limits: list[Readable]) -> Report:
    host, verdict = _HOST_NAMED[record.host], overall(*verdicts)
    if verdict.status == "contradicted":
        blame = tr("Either the host broke the rules or the record was changed.")
        reason = joined(" ", [verdict.reason, blame, host])
        return Report(verdict.status, reason, verdict.turn, (), (_UNSIGNED,))
    checked = tuple(it.reason for it in verdicts if it.status == "verified")
    doubts = [it.reason for it in verdicts if it.status == "unverified"]
    reason = joined(" ", [host, *(doubts[:1] or [_SHOWN[record.host], _NOT_SHOWN])])
    unchecked = (*doubts, *limits, *_out_of_reach(record), _UNSIGNED)
    return Report(verdict.status, reason, None, checked, unchecked)
