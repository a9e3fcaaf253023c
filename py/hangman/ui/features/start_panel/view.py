"""The start panel."""

from hangman.model.par import forecast
from hangman.model.settings import PANEL_MODES, POOL_MODES, Settings
from hangman.model.site import Site
from hangman.model.word_files import TIER_SIZES, TIERS, WordFiles, pack_file
from hangman.text import Text, tr, tr_count
from hangman.ui.views.markup import View, button, fill, h, marked, options, remembered
from hangman.ui.views.rule_fields import rule_fields

_ABOUT = {
    "classic": tr("One word, sealed before you guess."),
    "evil": tr("Dodges without lying. Its heuristic: keep the largest group of words."),
    "perfect": tr("Never lies, but searches ahead for the answer that hurts most."),
    "pack": tr("A word or a phrase from a category, sealed before you guess."),
}
_LATER = tr("These apply to your next game. This one will stay resumable.")


def _pool_note(settings: Settings, size: int) -> Text:
    if settings.pool == "raw":
        return tr("All of ENABLE: unfiltered, often obscure.")
    if size < TIER_SIZES[settings.pool]:
        return tr_count(
            "The whole ranking at this length: {count} word.",
            "The whole ranking at this length: {count} words.",
            size,
        )
    return tr("The {size} commonest words of this length.", size=size)


def _sized(name: Text, size: int) -> Text:
    return tr("{name} · {size}", name=name, size=size)


@remembered
def panel_view(settings: Settings, is_for_next_game: bool, files: WordFiles, site: Site) -> View:
    sizes = {tier: files.size(tier, settings.length) for tier in TIERS}
    tiers = [(tier, _sized(TIERS[tier], size)) for tier, size in sizes.items() if size]
    lengths = [
        (str(n), tr_count("{count} letter", "{count} letters", n))
        for n in files.lengths(settings.pool)
    ]
    packs = [
        (name, _sized(it, files.files[pack_file(name)].lines)) for name, it in files.packs.items()
    ]
    par, remedy = forecast(site, settings), None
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
        "length": fill(*options(lengths), value=str(settings.length)),
        "pool": fill(*options(tiers), value=settings.pool),
        "pool-note": fill(_pool_note(settings, sizes[settings.pool])),
        "pack": fill(*options(packs), value=settings.pack),
        "cut-choice": marked(checked=settings.cut),
        "cut-field": marked(hidden=settings.mode != "classic"),
        "par": fill(h("p", par.text) if par.text else None, remedy),
        "panel-note": fill(_LATER if is_for_next_game else ""),
    }
