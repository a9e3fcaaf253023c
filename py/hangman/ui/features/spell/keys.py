"""The page's own keyboard. The phone's would suggest the spelling."""

from hangman.engine.alphabet import capital
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import letters_used
from hangman.text import Text, tr
from hangman.ui.views.markup import Node, button, h

# All of a language's accents are offered, so that the keys don't tell which one a word has.
_ACCENTS = {
    "de": "äöüß",
    "el": "άέήίόύώϊϋΐς",
    "es": "áéíóúüñ",
    "fr": "àâçéèêëîïôùûœ",
    "it": "àèéìòù",
    "nl": "éèëï",
    "pt": "áàâãçéêíóôõú",
    "ru": "ё",
}


def keyboard(lesson: Lesson, used: str, is_shifted: bool) -> list[Node]:
    """`used` are the letters of the whole list, if the lesson holds only a part of it."""
    alphabet = lesson.words.alphabet
    accents = _ACCENTS.get(alphabet.code, "")
    others = dict.fromkeys([*accents, *(used or letters_used(lesson)), "'", "-"])

    def key(letter: str) -> Node:
        shown = capital(letter, alphabet) if is_shifted else letter
        return h("button", shown, type="button", class_="key", data_type=shown, tabindex=-1)

    def tool(sign: str, label: Text, typed: str) -> Node:
        return h(
            "button",
            sign,
            type="button",
            class_="key wide",
            data_type=typed,
            aria_label=label,
            tabindex=-1,
        )

    letters = [*alphabet.keys, *(it for it in others if it not in f"{alphabet.keys} ")]
    shift = button(
        "⇧",
        "spell:shift",
        class_="key wide",
        aria_label=tr("Capital letters"),
        aria_pressed=is_shifted,
    )
    return [
        *map(key, letters),
        *[shift] * lesson.choices.counts_capitals,
        tool("␣", tr("space"), " "),
        tool("⌫", tr("Delete a letter"), "back"),
    ]
