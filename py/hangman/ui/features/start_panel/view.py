"""The start panel."""

from collections.abc import Iterable

from hangman.model.panel import Panel
from hangman.model.par import forecast
from hangman.model.word_files import PACK_GROUPS, SCREENED, TIER_SIZES, TIERS, WordFiles, tier_in
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, marked, options, remembered
from hangman.ui.views.rule_fields import rule_fields
from hangman.ui.views.words_menu import names_switch, words_menu

_LATER = tr("The game that you are playing will wait for you under Home.")


def _pool_note(panel: Panel, size: int) -> Readable:
    if panel.pool == "family":
        return tr("Words that a twelve-year-old knows, screened for children.")
    if panel.pool == "tricky":
        return tr("Harder words that an adult knows, screened for children.")
    if panel.pool == "raw":
        about = tr("All of ENABLE: unfiltered, often obscure.")
    elif panel.length and size < TIER_SIZES[panel.pool]:
        about = tr("Web vocabulary: the whole ranking at this length.")
    else:
        about = tr("Web vocabulary: the commonest words of each length.")
    return joined(" ", [about, tr("Not screened for children.")])


def _sized(name: Text, size: int) -> Text:
    return tr("{name} · {size}", name=name, size=size)


def _size(files: WordFiles, tier: str, length: int, spelling: str) -> int:
    lengths = [length] if length else files.lengths(tier)
    return sum(files.size(tier, each, spelling) for each in lengths)


def _pool_menu(panel: Panel, files: WordFiles, spelling: str) -> Node:
    def tiers(names: Iterable[str]) -> list[Node]:
        sizes = {it: _size(files, tier_in(panel.words, it), panel.length, spelling) for it in names}
        return options((tier, _sized(TIERS[tier], size)) for tier, size in sizes.items() if size)

    more = tiers(tier for tier in TIERS if tier not in SCREENED)
    label = tr("More, not screened for children")
    group = h("optgroup", *more, label=label) if more else None
    return fill(*tiers(SCREENED), group, value=panel.pool)


def _pack_menu(panel: Panel, files: WordFiles) -> Node:
    def packs(group: str) -> list[Node]:
        return options((name, it.title) for name, it in offered.items() if it.group == group)

    offered = files.packs_in(panel.words)
    groups = (
        h("optgroup", *packs(it), label=label) for it, label in PACK_GROUPS.items() if packs(it)
    )
    if panel.has_pool:  # it is out of sight, and only has to keep its value
        return fill(h("option", value=panel.pack), value=panel.pack)
    return fill(*groups, value=panel.pack)


@remembered
def panel_view(
    panel: Panel, is_under_way: bool, names: str, files: WordFiles, spelling: str
) -> View:
    """`names` is the learner's switch, or nothing where it has no use."""
    lengths = [
        (str(n), tr_count("{count} letter", "{count} letters", n))
        for n in files.lengths(panel.tier)
    ]
    par, remedy = forecast(files, panel.settings, spelling), None
    if par.enough:
        label = tr_count("Use {count} life", "Use {count} lives", par.enough)
        remedy = button(label, "start_panel:set-lives", str(par.enough), class_="small")
    return {
        "panel-title": fill(panel.mode.title),
        "panel-mode": marked(value=panel.mode.name),
        **rule_fields("panel", panel.rules),
        "mode-note": fill(panel.mode.about),
        "dictionary-fields": marked(hidden=not panel.has_pool),
        "pack-field": marked(hidden=panel.has_pool),
        "length": fill(*options([("any", tr("Any")), *lengths]), value=str(panel.length or "any")),
        "pool": _pool_menu(panel, files, spelling),
        "pool-note": fill(_pool_note(panel, files.size(panel.tier, panel.length))),
        "pack": _pack_menu(panel, files),
        "panel-words": fill(words_menu(files, panel.words, with_pool=panel.has_pool)),
        "panel-names": fill(names_switch(names == "on") if names else None),
        "cut-choice": marked(checked=panel.cut),
        "cut-field": marked(hidden=panel.mode.dodges or not panel.has_pool),
        "par": fill(h("p", par.text) if par.text else None, remedy),
        "panel-note": fill(_LATER if is_under_way else ""),
    }
