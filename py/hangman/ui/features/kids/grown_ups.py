"""The grown-up's step: a sum that a young child can't do, with no timing or gesture to it."""

from typing import NamedTuple

from hangman.engine.chance import Entropy, choose
from hangman.text import tr
from hangman.ui.views.markup import View, fill, marked


class Sum(NamedTuple):
    left: int
    right: int
    is_second_try: bool = False

    def is_answered_by(self, typed: str) -> bool:
        return (digits := typed.strip()).isdecimal() and int(digits) == self.left * self.right


def draw_sum(entropy: Entropy, *, is_second_try: bool = False) -> Sum:
    """A wrong answer gets a new one, so that trying every number gets nowhere."""
    return Sum(choose(range(13, 20), entropy), choose(range(3, 7), entropy), is_second_try)


def grown_ups_view(asked: Sum | None, is_open: bool, *, has_link: bool, can_share: bool) -> View:
    question = asked and tr("What is {left} × {right}?", left=asked.left, right=asked.right)
    is_wrong = bool(asked and asked.is_second_try)
    return {
        "grown-ups": marked(hidden=not (asked or is_open)),
        "grown-up-step": marked(hidden=not asked),
        "grown-up-sum": fill(question),
        "grown-up-error": fill(tr("That wasn’t it. Here is another.") if is_wrong else None),
        "grown-up-tools": marked(hidden=not is_open),
        "leave-kids": fill(tr("Leave Kids and go on") if has_link else tr("Leave Kids")),
        "share-kids": marked(hidden=not can_share),
    }
