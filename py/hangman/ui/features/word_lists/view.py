"""The saved word lists, and the summary at the end of one."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hangman.model.modes import EVIL_LIST, LIST, Mode
from hangman.runs.rule_choice import RuleChoice
from hangman.runs.run import Summary
from hangman.runs.word_list import WordList
from hangman.text import Text, joined, tr, tr_count, tr_in
from hangman.ui.views import wording
from hangman.ui.views.lesson_buttons import lesson_buttons, other_uses
from hangman.ui.views.links import link_box
from hangman.ui.views.markup import Node, View, button, fill, h, menu
from hangman.ui.views.summary import practise_button, summary_parts

_MORE = {
    "play-evil": tr("Play Evil"),
    "play-online": tr("Play online"),
    "share": tr("Share"),
    "edit": tr("Edit"),
    "copy": tr("Copy"),
    "export": tr("Export CSV"),
    "delete": tr("Delete"),
}


_PRACTISE = {
    LIST: tr_count("Practise {count} missed word", "Practise {count} missed words", 0),
    EVIL_LIST: tr_count(
        "Practise {count} word lost to Evil", "Practise {count} words lost to Evil", 0
    ),
}
# By a list's id and the mode it was played in.
MissedCounts = Mapping[tuple[str, Mode], int]


class Ending(NamedTuple):
    list_id: str
    mode: Mode
    summary: Summary


def _practice(word_list: WordList, missed: MissedCounts) -> Iterator[Node]:
    for mode in _PRACTISE:
        if count := missed.get((word_list.id, mode)):
            label = _PRACTISE[mode].given(count=count)
            spoken = tr("{action}: {name}", action=label, name=word_list.name)
            yield button(
                label,
                "word_lists:practise",
                f"{mode.name} {word_list.id}",
                aria_label=spoken,
                class_="link",
            )


def _card(word_list: WordList, link: str, missed: MissedCounts) -> Node:
    def act(action: str, label: Text, style: str | None) -> Node:
        spoken = tr("{action}: {name}", action=label, name=word_list.name)
        return button(label, f"word_lists:{action}", word_list.id, class_=style, aria_label=spoken)

    rules = wording.rules_line(word_list.rules) if word_list.rules != RuleChoice() else None
    size = tr_count("{count} entry", "{count} entries", len(word_list.entries))
    facts = joined(" · ", [size, word_list.alphabet.name, rules])
    projector, live, homework = lesson_buttons(word_list.id, word_list.name)
    spell, worksheet = other_uses(word_list.id, word_list.name)
    return h(
        "li",
        h("h3", word_list.name),
        h("p", facts, class_="quiet"),
        h(
            "div",
            act("play", tr_in("a button, to play a list", "Play"), "primary"),
            homework,
            menu(tr("In class"), word_list.name, projector, live, worksheet),
            menu(tr("More"), word_list.name, spell, *(act(*it, None) for it in _MORE.items())),
            class_="menus",
        ),
        *(h("p", it) for it in _practice(word_list, missed)),
        link_box(link) if link else None,
        class_="card",
        key=word_list.id,
    )


def _summary(summary: Summary) -> Node:
    practise = practise_button(summary, "word_lists:again-missed")
    again = button(tr("Play it again"), "word_lists:again", class_=None if practise else "primary")
    return fill(
        h("h2", tr("That’s all of {name}", name=summary.missed.name)),
        *summary_parts(summary),
        h("div", practise, again, class_="buttons"),
        hidden=False,
    )


def lists_view(
    lists: list[WordList],
    shared: tuple[str, str],
    ending: Ending | None,
    missed: MissedCounts,
) -> View:
    return {
        "board-summary": _summary(ending.summary) if ending else fill(hidden=True),
        "board-list": fill(*(_card(it, shared[1] * (it.id == shared[0]), missed) for it in lists)),
    }
