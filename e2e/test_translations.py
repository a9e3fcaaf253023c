"""The real translations, on the smallest screen."""

import pytest
from playwright.sync_api import expect

from hangman_tools.build.catalogues import LOCALE
from player import PHONE

# Text that leaves the screen, or its own box where that doesn't scroll.
OVERFLOWING = """() => [...document.querySelectorAll("a, button, label, h2, h3, p, th, summary")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }) && it.innerText.trim())
  .filter((it) => !it.closest(".unseen, .scroller, #board-preview thead"))
  .filter((it) => it.getBoundingClientRect().right > innerWidth + 1
    || (it.clientWidth && it.scrollWidth > it.clientWidth + 1))
  .map((it) => `${it.innerText.slice(0, 40)}: ${it.scrollWidth}px in ${it.clientWidth}px`)"""


def tour(player):
    """Yields the name of each screen while it is on show."""
    page = player.page
    player.sees(state="playing")
    yield "classic"
    player.change_game().unfold()
    yield "change game"
    player.home()
    yield "home"
    player.calendar()
    yield "calendar"
    player.go("Evil").sees(host="evil").type("zqxjkwyfhgbv").sees(state="lost")
    yield "ending"
    for way, shown in (
        ("Puzzles", "#word-table *"),
        ("Kids", ".picture-clue"),
        ("Topics", "#pack-tiles li"),
    ):
        player.go(way)
        expect(page.locator(shown).first).to_be_visible()
        yield way
        if way == "Kids":
            player.leave_kids()
    for screen in ("friend", "boards", "stats", "options", "help"):
        player.go(screen).sees(screen=screen)
        expect(page.locator(f"#screen-{screen} h2").locator("visible=true").first).to_be_visible()
        yield screen
    player.go("Word lists")
    page.click("[data-action='word_lists:new']")
    page.fill("#board-text", "sofa/couch - a sofa\n123")
    yield "editor"
    page.click("#board-save")
    page.click("#board-list [data-action='lessons:homework']")
    expect(page.locator("#homework-link")).to_be_visible()
    player.unfold()
    yield "lessons"


@pytest.mark.parametrize("language", sorted(file.stem for file in LOCALE.glob("*.po")))
def test_nothing_overflows_on_a_small_phone(visitor, language):
    # Without motion, so that text is measured where it comes to rest.
    player = visitor(viewport=PHONE, locale=language, reduced_motion="reduce").open()
    found = {screen: player.page.evaluate(OVERFLOWING) for screen in tour(player)}
    faults = [f"{screen}: {text!r}" for screen, texts in found.items() for text in texts]
    assert not faults, "\n".join(faults)


def test_the_switch_changes_the_page_and_the_words_and_only_that_language_is_fetched(visitor):
    player = visitor().open("?page=options")
    expect(player.page.locator("#language")).to_be_enabled()
    with player.page.expect_navigation():
        player.page.select_option("#language", "fr")
    expect(player.ready().page.locator("html")).to_have_attribute("lang", "fr")
    player.go("Play").sees(state="playing").change_game()
    expect(player.page.locator("#panel-words select")).to_have_value("fr")
    fetched = {url.rpartition("/")[2] for url in player.requests if "/locale/" in url}
    assert {name.partition(".")[0] for name in fetched} == {"fr"}
