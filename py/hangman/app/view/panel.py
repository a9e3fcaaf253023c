"""The start panel, and the list of unfinished games."""

from collections.abc import Sequence

from hangman.app.library import TIER_SIZES, TIERS, Library, pack_file
from hangman.app.markup import View, button, count, fill, h, marked, options
from hangman.app.par import Forecast
from hangman.app.settings import DICTIONARY_MODES, PANEL_MODES, Settings
from hangman.app.view import wording
from hangman.engine.alphabet import capital
from hangman.engine.board import Board
from hangman.engine.rules import PHRASE_LIVES, WORD_LIVES

_ABOUT = {
    "classic": "One word, sealed before you guess.",
    "evil": "Dodges without lying. Its heuristic: keep the largest group of words.",
    "perfect": "Never lies, but searches ahead for the answer that hurts most.",
    "pack": "A word or a phrase from a category, sealed before you guess.",
}


def settings_rules(settings: Settings) -> str:
    usual = f"{WORD_LIVES} lives, or {PHRASE_LIVES} for a phrase"
    lives = wording.lives(settings.lives) if settings.lives else usual
    return wording.rules_line(lives, settings.draw_gallows, settings.sudden_death)


def _pool_note(settings: Settings, library: Library) -> str:
    size = library.size(settings.pool, settings.length)
    if settings.pool == "raw":
        return "All of ENABLE: unfiltered, often obscure."
    if size < TIER_SIZES[settings.pool]:
        return f"The whole ranking at this length: {count(size, 'word')}."
    return f"The {size:,} commonest words of this length."


def panel_view(settings: Settings, library: Library, par: Forecast, is_for_next_game: bool) -> View:
    sizes = {tier: library.size(tier, settings.length) for tier in TIERS}
    tiers = [(tier, f"{tier.capitalize()} · {size:,}") for tier, size in sizes.items() if size]
    lengths = [(str(n), f"{n} letters") for n in library.lengths(settings.pool)]
    packs = [
        (name, f"{title} · {library.files[pack_file(name)].lines:,}")
        for name, title in library.packs.items()
    ]
    remedy = None
    if par.enough:
        remedy = button(f"Use {par.enough} lives", "set-lives", str(par.enough), class_="small")
    later = "These apply to your next game. This one will stay resumable." * is_for_next_game
    return {f"mode-{mode}": marked(checked=mode == settings.mode) for mode in PANEL_MODES} | {
        "panel-fields": marked(disabled=False),
        "mode-note": fill(_ABOUT[settings.mode]),
        "dictionary-fields": marked(hidden=settings.mode not in DICTIONARY_MODES),
        "pack-field": marked(hidden=settings.mode != "pack"),
        "length": fill(*options(lengths), value=str(settings.length)),
        "pool": fill(*options(tiers), value=settings.pool),
        "pool-note": fill(_pool_note(settings, library)),
        "pack": fill(*options(packs), value=settings.pack),
        "lives-choice": marked(value=str(settings.lives or "")),
        "gallows": marked(checked=settings.draw_gallows),
        "sudden-death": marked(checked=settings.sudden_death),
        "cut-choice": marked(checked=settings.cut),
        "cut-field": marked(hidden=settings.mode != "classic"),
        "par": fill(h("p", par.text) if par.text else None, remedy),
        "panel-note": fill(later),
    }


def shelf_view(games: Sequence[tuple[str, str, Board]]) -> View:
    """`games` holds each one's id, title and board."""
    rows = [
        h(
            "li",
            button(
                h("span", h("code", wording.shortened(capital(board.pattern))), h("small", title)),
                "resume",
                game_id,
                aria_label=f"Resume {title}, {wording.lives(board.lives)} left",
            ),
            button("×", "forget-game", game_id, aria_label=f"Forget {title}", class_="close"),
        )
        for game_id, title, board in games
    ]
    return {"shelf": marked(hidden=not rows), "shelf-list": fill(*rows)}
