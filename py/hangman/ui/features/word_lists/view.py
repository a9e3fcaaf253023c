"""The saved word lists, and the summary at the end of one."""

from collections.abc import Sequence
from typing import NamedTuple

from hangman.engine.spelling import Entry
from hangman.model.settings import Settings
from hangman.model.word_list import WordList
from hangman.text import Text, joined, tr, tr_count
from hangman.ui.views import wording
from hangman.ui.views.lesson_buttons import lesson_buttons
from hangman.ui.views.links import link_box
from hangman.ui.views.markup import Node, View, button, fill, h, table

ROWS_SHOWN = 200
_MORE = {
    "play-evil": tr("Play Evil"),
    "play-online": tr("Play online"),
    "share": tr("Share"),
    "edit": tr("Edit"),
    "copy": tr("Copy"),
    "export": tr("Export CSV"),
    "delete": tr("Delete"),
}


class Summary(NamedTuple):
    settings: Settings
    name: str
    size: int
    missed: list[Entry]


def entries_table(entries: Sequence[Entry], label: Text) -> Node:
    rows = [h("tr", h("td", it.written), h("td", it.description)) for it in entries[:ROWS_SHOWN]]
    if len(entries) > ROWS_SHOWN:
        more = tr_count("and {count} more", "and {count} more", len(entries) - ROWS_SHOWN)
        rows.append(h("tr", h("td", more, colspan=2)))
    grid = table([tr("Word"), tr("Clue")], rows)
    return h("div", grid, class_="scroller", tabindex=0, role="group", aria_label=label)


def _card(word_list: WordList, link: str) -> Node:
    def act(action: str, label: Text, style: str | None) -> Node:
        spoken = tr("{action}: {name}", action=label, name=word_list.name)
        return button(label, f"word_lists:{action}", word_list.id, class_=style, aria_label=spoken)

    size = tr_count("{count} entry", "{count} entries", len(word_list.entries))
    facts = joined(" · ", [size, word_list.alphabet.name, wording.rules_line(word_list.rules)])
    playing = act("play", tr("Play"), "primary"), *lesson_buttons(word_list.id, word_list.name)
    return h(
        "li",
        h("h3", word_list.name),
        h("p", facts, class_="quiet"),
        h("div", *playing, class_="buttons"),
        h("div", *(act(*it, "link") for it in _MORE.items()), class_="buttons links"),
        link_box(link) if link else None,
        class_="card",
        key=word_list.id,
    )


def _summary(summary: Summary) -> Node:
    _, name, size, missed = summary
    verdict = tr("You missed {missed} of {size}.", missed=len(missed), size=size)
    again = button(tr("Play it again"), "word_lists:again", class_=None if missed else "primary")
    practise = button(
        tr("Practise the missed words"), "word_lists:again", "missed", class_="primary"
    )
    return fill(
        h("h2", tr("That’s all of {name}", name=name)),
        h("p", verdict if missed else tr("You got all {size}!", size=size)),
        entries_table(missed, tr("Missed words")) if missed else None,
        h("div", practise if missed else None, again, class_="buttons"),
        hidden=False,
    )


def lists_view(lists: list[WordList], shared: tuple[str, str], summary: Summary | None) -> View:
    return {
        "board-summary": _summary(summary) if summary else fill(hidden=True),
        "board-list": fill(*(_card(it, shared[1] * (it.id == shared[0])) for it in lists)),
    }
