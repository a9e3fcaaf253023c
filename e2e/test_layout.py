"""What must be in sight together, and what must not crowd it."""

import pytest
from playwright.sync_api import expect

from player import DESKTOP, PHONE, dealing

SMALLEST_PHONE = {"width": 320, "height": 568}
MOST_CONTROLS = 12
LONG_CATEGORY = "Something that you might eat at the beach on a hot day"
LONG_CLUE = (
    "A large animal with a long trunk and two tusks, which lives in herds in Africa and Asia, "
    "eats leaves and bark all day long, and is said never to forget anything that it has learnt. "
    "It flaps its huge ears to keep cool, sprays itself with mud, and follows the oldest female "
    "to water in the dry season"
)
LONG_PHRASE = (
    "the quick brown fox jumps over the lazy dog "
    "while five boxing wizards jump quickly past our old barn"
)
# On the whole page, and not only in the window.
CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest("#rack"))
  .map((it) => it.ariaLabel || it.innerText || it.id)"""


def has_few_controls(player):
    for size in (DESKTOP, PHONE):
        player.page.set_viewport_size(size)
        controls = player.page.evaluate(CONTROLS)
        assert 0 < len(controls) <= MOST_CONTROLS, controls


def shows_whole(player, *selectors):
    """With no scrolling, each is inside the window, uncut, and clear of the others."""
    assert player.page.evaluate("() => scrollY") == 0
    boxes = []
    for part in map(player.page.locator, selectors):
        expect(part).to_be_in_viewport(ratio=1)
        assert part.evaluate("(it) => it.scrollHeight - it.clientHeight") <= 2, part
        boxes.append(part.bounding_box())
    for number, box in enumerate(boxes):
        assert not [other for other in boxes[:number] if overlap(box, other)], selectors[number]


def overlap(one, other):
    return all(
        min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def shows_the_ending(player):
    steps = ("#onward", "#next-steps :text-is('Share')")
    shows_whole(player, "#blanks", "[data-testid=meaning]", "#result .checked", *steps)


def test_a_phone_holds_a_calm_game_its_notices_a_long_clue_and_the_ending(visitor):
    player = visitor(dealing("kitchen"), viewport=PHONE, reduced_motion="reduce")
    page = player.open("?length=99").reads("“99”").page
    for link in page.get_by_role("navigation").get_by_role("link").all():
        link.click(trial=True)
    player.press("Dismiss")
    has_few_controls(player)
    page.get_by_label("Tell me the best letter").check()
    has_few_controls(player.type("z").sees(lives=5))

    player.change_game().page.select_option("#pool", "raw")
    player.reads("some are offensive", "#notice")
    words, toast = (page.locator(it).bounding_box() for it in ("#notice p", "#notice .toast"))
    assert words["width"] > toast["width"] / 2, "the button squeezed the words into a column"
    shows_whole(player, "#notice p", "#notice-offer", "#notice .close")
    player.press("Dismiss").go("Play").press("Give up")
    shows_whole(player, "#notice p", "#notice-offer", "#notice .close")
    shows_whole(player, "#notice .toast", "#rack")

    shows_the_ending(player.press("Show me the word").sees(state="lost"))
    has_few_controls(player)
    player.press("Next word").sees(state="playing").type("kitchen").sees(state="won")
    shows_the_ending(player)
    player.proof().press("Copy")
    expect(page.get_by_text("Copied.")).to_have_count(1)
    expect(page.get_by_text("Copied.")).to_be_hidden()

    player.go("Word lists").write_list(f"elephant - {LONG_CLUE}", "Animals")
    player.press("Play: Animals").press("Show the clue").reads(LONG_CLUE, "#clue")
    shows_whole(player, "#drawing", "#clue p", "#blanks", "#rack")
    player.type("elphant").sees(state="won")
    shows_whole(player, "#blanks", "[data-testid=meaning]", "#result .checked", "#onward")


def test_a_long_category_fits_a_phone_and_long_secrets_the_smallest(visitor):
    player = visitor(viewport=PHONE).open("?mode=friend")
    player.write_secret("melon").page.get_by_label("Category, if").fill(LONG_CATEGORY)
    shows_whole(player.press("Pass the screen").reads(LONG_CATEGORY, "#title"), "#title")

    player.page.set_viewport_size(SMALLEST_PHONE)
    assert len(LONG_PHRASE) == 100
    for secret in (LONG_PHRASE, "ethylenediaminetetraacetates"):
        player.pass_screen(secret)
        space = player.page.locator("#blanks").bounding_box()
        for word in player.page.locator("#blanks .word").all():
            box, cell = word.bounding_box(), word.locator(".cell").first.bounding_box()
            assert box["height"] == pytest.approx(cell["height"]), "a word was split across rows"
            assert box["x"] >= 0
            assert box["x"] + box["width"] <= 320
            assert space["y"] - 1 <= box["y"] <= space["y"] + space["height"] - box["height"] + 1
        assert player.page.evaluate("() => document.documentElement.scrollWidth") == 320
