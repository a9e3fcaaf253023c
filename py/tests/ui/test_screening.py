"""The page shows no unscreened word that the player didn't ask for."""

import random
import re
from functools import cache

import pytest

from fakes import Profile, Tab
from fakes.tab import HINT, starting
from hangman_tools.build.messages import all_messages
from hangman_tools.paths import WORDLISTS

# Each has rude neighbours in the dictionary, which these guesses leave standing.
TRAPS = {"bigger": "etrigb", "hunt": "untsh", "ship": "shiep", "witch": "itchw", "moon": "onm"}
WORDS = " ".join(TRAPS).replace(" ", "\n")
OFFERS = ("Review", "Replay the dodges", "Show a way to make par", "Share", "Show the clue")


def words_in(text):
    """A pattern such as _urb stays whole, so it is no word."""
    return set(re.findall("[a-z_]+", text.lower()))


def read(*names):
    return words_in(" ".join((WORDLISTS / name).read_text(encoding="utf-8") for name in names))


@cache
def unscreened():
    """The dictionary, less the screened pools, the packs and the page's own sentences."""
    packs = [f"packs/{it.name}" for it in (WORDLISTS / "packs").iterdir()]
    own = words_in(" ".join(" ".join(it.id) if it.pluralizable else it.id for it in all_messages()))
    fit = read("en/meanings.tsv", "en/british.tsv", *packs)  # every screened word has a meaning
    return (
        read("enable1.txt") - fit - own - {*TRAPS, "excluded", "included", "ranked"}
    )  # files' names


def unfit_on(tab):
    """Hidden or not. A word may be split over elements, so each is read whole and in parts."""
    texts = []
    for element in tab.contents("game"):
        is_code = any(it.tag in ("code", "pre") for it in element.lineage())
        if not is_code:
            texts += [
                it for it in element.children if isinstance(it, str) and element.tag != "mark"
            ]
            texts += [element.text()] if element.get("class") == "named" else []
    named = [it for it in tab.contents("game") if it.get("class") == "named"]
    pieces = {
        word
        for it in named
        for part in it.children
        if isinstance(part, str)
        for word in words_in(part)
    }
    whole = {it.text().lower() for it in named}
    return {it for it in words_in(" ".join(texts)) - (pieces - whole) if len(it) > 2} & unscreened()


def play_and_open_everything(tab, rng):
    """Returns what was offered."""
    opened = set()

    def open_offers():
        for offer in OFFERS:
            if offer in tab.buttons():
                opened.add(offer)
                assert unfit_on(tab.press(offer)) == set()
                if tab.screen == "review":
                    tab.press("Back to the game")

    if HINT in tab.text("controls"):
        tab.hint()
    open_offers()
    trap = next((keys for word, keys in TRAPS.items() if len(word) == len(tab.pattern)), "")
    for key in trap[:-1] + "".join(rng.sample("abcdefghijklmnopqrstuvwxyz", 26)):
        if tab.state == "playing":
            assert unfit_on(tab.type(key)) == set()
    if tab.profile.network:
        tab.wait(3)
    open_offers()
    return opened


def homework(person):
    link = person("").make_list(WORDS).on_list("Set as homework").link
    return person(link).fill("Your name", "Ada").press("Start")


def live_lesson(person):
    teacher = person("").make_list(WORDS).on_list("Live lesson").wait(1)
    pupil = person().join(teacher.code)
    teacher.press("Start").wait(1)
    return pupil


ADDRESSES = [
    "",
    "?mode=evil",
    "?length=5",
    "?pool=everydya",
    "?mode=perfect&length=9",
    "?puzzle=60",
]
ADDRESSES += ["?mode=pack", "?mode=evil&pool=tricky", "?length=4&lives=26"]
GAMES = {url: lambda person, url=url: person(url) for url in ADDRESSES} | {
    "cut": lambda person: person("?cut=1").cut(7),
    "friend": lambda person: person().pass_screen("bigger"),
    "challenge": lambda person: person(person().challenge("hunt")),
    "room": lambda person: person().join(person().host("witch").code),
    "list": lambda person: person("").make_list(WORDS).on_list("Play"),
    "evil list": lambda person: person("").make_list(WORDS).on_list("Play Evil"),
    "projector": lambda person: person("").make_list(WORDS).on_list("Projector"),
    "homework": homework,
    "live lesson": live_lesson,
}


@pytest.mark.parametrize("kind", GAMES)
def test_no_kind_of_game_shows_an_unscreened_word(kind, person):
    opened = play_and_open_everything(GAMES[kind](person), random.Random(kind))
    assert opened & {"Review", "Replay the dodges"}


def test_kids_shows_no_unscreened_word():
    tab = Tab("?kids=1")
    play_and_open_everything(tab, random.Random(0))
    assert unfit_on(tab.grown_up().press("Share")) == set()


@pytest.mark.parametrize("word", TRAPS)
def test_a_review_counts_the_dictionary_but_shows_only_screened_words(word):
    tab = Tab().pass_screen(word).type(TRAPS[word]).review()
    assert unfit_on(tab) == set()
    assert f"only {word.upper()} fitted" in tab.text("review-summary")


def test_this_check_notices_an_unscreened_word():
    assert unfit_on(Tab("?mode=evil&length=5&pool=raw").type("etaoin").review())


def test_an_unscreened_pool_takes_one_confirmation_and_lasts_for_this_visit():
    tab = Tab().set("Words", "Raw")
    assert "aren’t screened for children" in tab.notice
    assert (tab.game.settings.source.pool, tab.field("Words")[:6]) == ("family", "Family")
    assert tab.press("Use them anyway").deal().game.settings.source.pool == "raw"
    assert tab.reload().win().next_word().game.settings.source.pool == "raw"
    assert tab.open().game.settings.source.pool == "family"
    assert tab.go("Evil").game.settings.source.pool == "family"


def test_a_later_visit_neither_resumes_nor_spells_out_an_unscreened_game_unasked():
    tab = Tab("?pool=raw&length=9&lives=26")
    begun = tab.type(tab.word[:3]).game
    later = tab.second_tab()
    assert later.game.settings.source.pool == "family"
    assert "_________" in later.unfinished
    assert later.press(starting("Resume")).game != begun
    assert later.press("Use them anyway").game == begun
    assert tab.win().second_tab("?page=review").game.settings.source.pool == "family"


def test_a_word_shared_from_an_unscreened_pool_asks_first():
    sharer = Tab("?pool=raw").win()
    friend = Tab(sharer.folded("share-text").split()[-1], Profile(seed=3))
    assert friend.game.settings.source.pool == "family"
    assert friend.press("Use them anyway").word == sharer.word
