"""The hint's letter and its reason."""

from hangman.model.advice import Advice
from hangman.text import Text, tr, tr_count
from hangman.ui.views.markup import View, fill, h, marked, remembered


def _reason(advice: Advice, language: str) -> Text:
    if advice.hint is None:
        return tr("No word that I know fits, so you’re on your own.")
    key, words, total = advice.hint
    proved = h("span", key, data_testid="best-letter") if advice.is_sure_win else None
    letter = h("b", proved or key, data_testid="hint", lang=language, data_key=key)
    if advice.rule == "solver":
        return tr_count(
            "{letter} is the surest way to win, with {count} word left.",
            "{letter} is the surest way to win, with {count} words left.",
            total,
            letter=letter,
        )
    if advice.rule == "robot":
        return tr("{letter}: the robot is {percent}% sure.", letter=letter, percent=words)
    if total == 1:
        return tr("{letter} is in the one word that still fits.", letter=letter)
    if advice.rule == "safest":
        return tr(
            "{letter} leaves at most {words} of {total} words.",
            letter=letter,
            words=words,
            total=total,
        )
    return tr(
        "{letter} is in {words} of the {total} words that fit.",
        letter=letter,
        words=words,
        total=total,
    )


@remembered
def hint_view(is_on: bool, advice: Advice | None, is_thinking: bool, language: str) -> View:
    # A screen reader is told only the letter, and not the wait before each one.
    wait = h("span", tr("Thinking…"), aria_hidden=True) if is_thinking else None
    return {
        "hint-switch": marked(checked=is_on),
        "advice": fill(_reason(advice, language) if advice else wait),
    }
