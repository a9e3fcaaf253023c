import base64
import json
import random
import zlib
from contextlib import suppress

import pytest

from fakes import Profile, Tab
from hangman.engine.codec import to_json
from hangman.engine.errors import InputError
from hangman.engine.spelling import Entry
from hangman.model import links
from hangman.runs.word_list import WordList


def shared():
    return Tab().make_list("cat - purrs\ndog\nemu\npolar bear - <b>white</b>").on_list("Share").link


def test_a_link_deals_in_another_browser_and_never_overwrites_a_list():
    link = shared()
    assert "polar" not in link
    other = Tab().make_list("yak\nowl")
    for _ in range(2):
        visit = other.second_tab(link)
        assert (visit.state, visit.address.fragment) == ("playing", "")
    assert sorted(len(saved["words"]) for saved in other.stored_lists) == [2, 4]


def test_a_link_is_said_to_be_kept_only_if_it_is():
    link, full = shared(), Profile()
    assert "is now among your" in Tab(link).notice
    full.fill_up()
    tab = Tab(profile=full).dismiss().change_fragment(link)
    assert "is now among your" not in tab.notice
    assert "full or blocked" in tab.notice
    assert "Pets" in tab.text("title")
    assert tab.win().state == "won"


def test_a_challenge_carries_one_word_with_its_alphabet_and_rules():
    other = Tab(Tab("?mode=friend&lives=9").challenge("Niño", category="Gente", alphabet="Spanish"))
    assert (other.type("n").pattern, other.lives) == ("n___", 9)
    assert "Gente" in other.text("title")
    assert other.stored_lists == []


def test_a_challenge_opened_again_goes_on_where_it_was():
    link = Tab().challenge("tiger")
    again = Tab(link).type("tq").second_tab(link)
    assert (again.pattern, again.lives) == ("t____", 5)


CHANGES = {
    "category": (lambda tab: tab.fill("Category, if", "Big cats"), "Big cats", 6, "_____"),
    "lives": (lambda tab: tab.choose("Lives", "Hard"), "", 4, "_____"),
    "gallows": (lambda tab: tab.tick("Draw the gallows"), "", 10, "_____"),
    "secret": (lambda tab: tab.write_secret("lion"), "", 6, "____"),
}


@pytest.mark.parametrize("what", CHANGES)
def test_a_challenge_link_on_show_is_never_out_of_date(what):
    tab, (change, *expected) = Tab("?mode=friend"), CHANGES[what]
    old = tab.challenge("tiger")
    assert change(tab).link != old
    other = Tab(tab.link or tab.press("Make a link").link)
    assert [other.game.category, other.lives, other.pattern] == expected


def test_a_link_cut_off_anywhere_says_so():
    link = shared()
    packed = link.partition("#board=")[2]
    for end in range(len(packed)):
        with pytest.raises(InputError, match="cut off"):
            links.decode(packed[:end])
    tab = Tab(link[:-9])
    assert (tab.state, tab.stored_lists) == ("playing", [])
    assert "cut off" in tab.notice
    assert len(links.decode(packed[:33] + "\n " + packed[33:] + ").").entries) == 4


def packed(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def test_links_have_limits():
    with pytest.raises(InputError, match="more than a link may"):
        links.decode(packed(b" " * 50_000_000))
    with pytest.raises(InputError, match="newer version"):
        links.decode("99.abcd")
    rng = random.Random(0)
    huge = WordList("", entries=tuple(Entry("a", rng.randbytes(100).hex()) for _ in range(1000)))
    with pytest.raises(InputError, match="too big for a link"):
        links.encode(huge)


def test_a_link_that_holds_nonsense_is_refused():
    rng, good = random.Random(1), to_json(WordList("", "a", entries=(Entry("cat"),)))
    junk = [None, 0, 99, "x" * 99, [], ["<b>"], ["cat", "cat"], [1], {}, True]
    for _ in range(300):
        with suppress(InputError):
            word_list = links.decode(
                packed(json.dumps(good | {rng.choice(list(good)): rng.choice(junk)}).encode())
            )
            assert [entry.word for entry in word_list.entries] == ["cat"]
            assert word_list.rules.for_shape("___").lives == 6
