"""The sheet and its answer key."""

from hangman.engine.spelling import Entry, is_picture, letters_of
from hangman.runs.lesson import Lesson
from hangman.runs.spelling import gapped
from hangman.text import tr
from hangman.ui.views.markup import Node, View, fill, h, remembered


def _with_gaps(entry: Entry) -> str:
    """Every second letter is left out."""
    letters = enumerate(letters_of(entry.written))
    return " ".join("_" if place % 2 and it[0].isalpha() else it for place, it in letters)


def _question(entry: Entry, has_clues: bool) -> Node:
    clue = entry.description * has_clues
    asked = h(
        "span",
        gapped(clue, entry) or _with_gaps(entry),
        class_="picture-clue" if is_picture(clue) else None,
        dir="auto",
    )
    return h("li", h("span", asked))


@remembered
def worksheet_view(lesson: Lesson | None) -> View:
    if lesson is None:
        return {"worksheet": fill()}
    words, has_clues = lesson.words, lesson.choices.description != "never"
    sheet = h(
        "section",
        h("h2", words.name),
        h("p", tr("Name"), " " + "_" * 36),
        h("p", tr("Write each word in full.")),
        h("ol", *(_question(it, has_clues) for it in words.entries), lang=words.alphabet.code),
    )
    answers = h("ol", *(h("li", it.written) for it in words.entries), class_="answers")
    key = h("section", h("h2", tr("Answers: {name}", name=words.name)), answers)
    return {"worksheet": fill(sheet, key)}
