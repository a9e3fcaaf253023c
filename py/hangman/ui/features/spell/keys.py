"""The page's own keyboard. The phone's would suggest the spelling."""

from hangman.engine.alphabet import capital
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import as_typed, compared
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


def keyboard(lesson: Lesson, is_shifted: bool) -> list[Node]:
    alphabet = lesson.words.alphabet
    plain = Lesson(lesson.words)  # in which capitals don't count
    used = {c for entry in lesson.words.entries for c in compared(plain, as_typed(entry.written))}
    accents = _ACCENTS.get(alphabet.code, "")
    others = dict.fromkeys([*accents, *sorted(used), "'", "-"])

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
        tool("␣", tr("Space"), " "),
        tool("⌫", tr("Delete a letter"), "back"),
    ]
