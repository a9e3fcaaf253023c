"""What a grown-up sees of a child's play, and what they can set."""

from collections.abc import Iterable
from typing import NamedTuple

from hangman.model.child import Child
from hangman.model.players import Player
from hangman.text import Readable, Text, joined, tr
from hangman.ui.views.markup import Node, View, button, fill, h, options, remembered

_LEVELS = {
    1: tr("1: shortest words, few keys"),
    2: tr("2: short words, twelve keys"),
    3: tr("3: all words, all keys"),
}


class Progress(NamedTuple):
    """`lists` have an id and a name. `others` are the other players, with their ids and levels."""

    child: Child
    missed: tuple[str, ...] = ()
    lists: tuple[tuple[str, str], ...] = ()
    others: tuple[tuple[str, Player, int], ...] = ()


def _menu(label: Text, action: str, choices: Iterable[tuple[str, Readable]], value: str) -> Node:
    return h("label", label, h("select", *options(choices), value=value, data_change=action))


def _words(heading: Text, words: list[str]) -> Node | None:
    items = h("ul", *(h("li", it) for it in words), class_="to-practise", translate="no")
    return h("div", h("h3", heading), items) if words else None


@remembered
def progress_view(progress: Progress) -> View:
    child, missed, lists, others = progress
    levels = [("", tr("Automatic: now level {level}", level=child.level))]
    levels += [(str(level), name) for level, name in _LEVELS.items()]
    sources: list[tuple[str, Readable]] = [("", tr("The picture topics")), *lists]
    chosen = child.list_id * (child.list_id in dict(lists))
    recent = [it.word + " ✓" * it.went_well for it in reversed(child.recent)]
    switches = [
        button(
            joined(" · ", [f"{it.picture} {it.name}", tr("level {level}", level=level)]),
            "whose_turn:switch",
            id,
            class_="small",
        )
        for id, it, level in others
    ]
    return {
        "kids-progress": fill(
            _menu(tr("Level"), "kids:level", levels, str(child.level) * child.is_fixed),
            _menu(tr("Words from"), "kids:list", sources, chosen) if lists else None,
            _words(tr("Recent words (✓ with few misses and no help)"), recent),
            _words(tr("Words to practise"), list(missed)),
            h("div", h("h3", tr("Change player")), h("div", *switches, class_="buttons"))
            if others
            else None,
        )
    }
