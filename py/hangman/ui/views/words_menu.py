"""Choosing the language of the words."""

from hangman.engine.alphabet import ALPHABETS
from hangman.model.word_files import WordFiles
from hangman.text import tr
from hangman.ui.views.markup import Node, h, options


def words_menu(files: WordFiles, chosen: str, *, with_pool: bool = False) -> Node:
    names = ((code, ALPHABETS[code].name) for code in files.languages(with_pool=with_pool))
    menu = h("select", *options(names), name="words", value=chosen, data_change="start_panel:words")
    return h("label", tr("Words in"), " ", menu, class_="inline")


def names_switch(is_on: bool) -> Node:
    """For a learner, whose words are not in the interface's language."""
    box = h("input", type="checkbox", value="on", checked=is_on, data_change="start_panel:names")
    return h("label", box, h("span", tr("Name the picture in my language")), class_="check")
