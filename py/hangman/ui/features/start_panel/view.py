"""The start panel."""

from collections.abc import Iterable

from hangman.model.par import forecast
from hangman.model.settings import PANEL_MODES, POOL_MODES, Settings
from hangman.model.word_files import PACK_GROUPS, SCREENED, TIER_SIZES, TIERS, WordFiles, tier_in
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, marked, options, remembered
from hangman.ui.views.rule_fields import rule_fields
from hangman.ui.views.words_menu import names_switch, words_menu

_ABOUT = {
    "classic": tr("One word, sealed before you guess."),
    "evil": tr("Swaps its word, but never lies. Rule of thumb: keep the biggest group."),
    "perfect": tr("The hardest. It never lies, but thinks ahead for the answer that hurts most."),
    "pack": tr("A word or a phrase from a topic, sealed before you guess."),
}
_LATER = tr("These apply to your next game. You can come back to this one.")


def _pool_note(settings: Settings, size: int) -> Readable:
    if settings.pool == "family":
        return tr("Words that a twelve-year-old knows, screened for children.")
    if settings.pool == "tricky":
        return tr("Harder words that an adult knows, screened for children.")
    if settings.pool == "raw":
        about = tr("All of ENABLE: unfiltered, often obscure.")
    elif settings.length and size < TIER_SIZES[settings.pool]:
        about = tr("Web vocabulary: the whole ranking at this length.")
    else:
        about = tr("Web vocabulary: the commonest words of each length.")
    return joined(" ", [about, tr("Not screened for children.")])


def _sized(name: Text, size: int) -> Text:
    return tr("{name} · {size}", name=name, size=size)


def _size(files: WordFiles, tier: str, length: int) -> int:
    return sum(files.size(tier, each) for each in ([length] if length else files.lengths(tier)))


def _pool_menu(settings: Settings, files: WordFiles) -> Node:
    def tiers(names: Iterable[str]) -> list[Node]:
        sizes = {it: _size(files, tier_in(settings.words, it), settings.length) for it in names}
        return options((tier, _sized(TIERS[tier], size)) for tier, size in sizes.items() if size)

    more = tiers(tier for tier in TIERS if tier not in SCREENED)
    label = tr("More, not screened for children")
    group = h("optgroup", *more, label=label) if more else None
    return fill(*tiers(SCREENED), group, value=settings.pool)


def _pack_menu(settings: Settings, files: WordFiles) -> Node:
    def packs(group: str) -> list[Node]:
        return options((name, it.title) for name, it in offered.items() if it.group == group)

    offered = files.packs_in(settings.words)
    groups = (
        h("optgroup", *packs(it), label=label) for it, label in PACK_GROUPS.items() if packs(it)
    )
    if settings.mode != "pack":  # it is out of sight, and only has to keep its value
        return fill(h("option", value=settings.pack), value=settings.pack)
    return fill(*groups, value=settings.pack)


@remembered
def panel_view(settings: Settings, is_for_next_game: bool, names: str, files: WordFiles) -> View:
    """`names` is the learner's switch, or nothing where it has no use."""
    lengths = [
        (str(n), tr_count("{count} letter", "{count} letters", n))
        for n in files.lengths(settings.tier)
    ]
    par, remedy = forecast(files, settings), None
    if par.enough:
        label = tr_count("Use {count} life", "Use {count} lives", par.enough)
        remedy = button(label, "start_panel:set-lives", str(par.enough), class_="small")
    return {
        **{f"mode-{mode}": marked(checked=mode == settings.mode) for mode in PANEL_MODES},
        **rule_fields("panel", settings.rules),
        "panel-fields": marked(disabled=False),
        "mode-note": fill(_ABOUT[settings.mode]),
        "dictionary-fields": marked(hidden=settings.mode not in POOL_MODES),
        "pack-field": marked(hidden=settings.mode != "pack"),
        "length": fill(
            *options([("any", tr("Any")), *lengths]), value=str(settings.length or "any")
        ),
        "pool": _pool_menu(settings, files),
        "pool-note": fill(_pool_note(settings, files.size(settings.tier, settings.length))),
        "pack": _pack_menu(settings, files),
        "panel-words": fill(words_menu(files, settings.words, with_pool=settings.mode != "pack")),
        "panel-names": fill(names_switch(names == "on") if names else None),
        "cut-choice": marked(checked=settings.cut),
        "cut-field": marked(hidden=settings.mode != "classic"),
        "par": fill(h("p", par.text) if par.text else None, remedy),
        "panel-note": fill(_LATER if is_for_next_game else ""),
    }
