"""The hint's letter and its reason."""

from hangman.engine.alphabet import capital
from hangman.model.advice import Advice
from hangman.model.word_files import Par
from hangman.text import Text, tr, tr_count
from hangman.ui.views.markup import View, fill, h, marked, remembered


def _reason(advice: Advice) -> Text:
    if advice.hint is None:
        return tr("No word that I know fits, so you’re on your own.")
    letter, (_, words, total) = h("b", advice.hint.letter, data_testid="hint"), advice.hint
    if advice.word:
        return tr_count(
            "{letter} is in {words} of the {count} dictionary word fitting word {number}.",
            "{letter} is in {words} of the {count} dictionary words fitting word {number}.",
            total,
            letter=letter,
            words=words,
            number=advice.word,
        )
    if advice.rule == "dictionary":
        return tr_count(
            "{letter} is in {words} of the {count} dictionary word fitting here.",
            "{letter} is in {words} of the {count} dictionary words fitting here.",
            total,
            letter=letter,
            words=words,
        )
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


def _proved(best: Par) -> Text:
    letter = h("b", capital(best.letter), data_testid="best-letter")
    if not best.misses:
        return tr("Proved best: {letter}, no miss.", letter=letter)
    return tr_count(
        "Proved best: {letter}, at most {count} miss.",
        "Proved best: {letter}, at most {count} misses.",
        best.misses,
        letter=letter,
    )


@remembered
def hint_view(is_on: bool, advice: Advice | None, best: Par | None) -> View:
    return {
        "hint-switch": marked(checked=is_on),
        "advice": fill(advice and _reason(advice)),
        "proved-advice": fill(_proved(best) if best and best.letter and best.is_proved else None),
    }
