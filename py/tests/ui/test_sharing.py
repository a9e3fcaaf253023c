"""A shared link is the same game in any browser, and its text is true."""

import pytest

from fakes import Profile, Tab
from hangman.engine.spelling import Entry
from hangman.model.challenge import Challenge
from hangman.runs.word_list import WordList
from hangman_tools.paths import WORDLISTS


def in_german(sharer):
    (profile := Profile(seed=9)).language = "de"
    return Tab(sharer.folded("share-text").split()[-1], profile)


def listed(way):
    return Tab().make_list("cold - not hot\nbold - brave\ngold - a metal").on_list(way)


GAMES = {
    "classic": lambda: Tab("?lives=9"),
    "tricky": lambda: Tab("?pool=tricky&length=6&calls=sudden"),
    "cut": lambda: Tab("?cut=1").cut(5),
    "evil": lambda: Tab("?mode=evil"),
    "spanish": lambda: Tab("?mode=evil&words=es"),
    "pictures": lambda: Tab("?mode=pack&pack=food"),
    "list": lambda: listed("Play"),
    "evil list": lambda: listed("Play Evil"),
}


@pytest.mark.parametrize("kind", GAMES)
def test_it_is_the_same_game_with_the_same_clue_and_meaning(kind):
    sharer = GAMES[kind]().type("eaiocbtzqxjkvwfyghmpdulsnr")
    friend = in_german(sharer)
    assert friend.notice == ""
    assert ("Show the clue" in friend.buttons()) == (sharer.game.settings.mode.host == "classic")
    friend.type(sharer.guesses)
    assert (friend.game.board, friend.game.settings.mode.host) == (
        sharer.game.board,
        sharer.game.settings.mode.host,
    )
    for shown in ("spelling", "meaning"):
        assert friend.value(shown) == sharer.value(shown)
    assert friend.text("clue") == sharer.text("clue")
    if kind != "list":
        assert friend.next_word().state == "playing"


def test_a_link_to_a_pool_names_its_edition_and_language():
    link = Tab("?mode=evil").type("zqxjkvwfybghmpduclsnrtoiae").folded("share-text").split()[-1]
    assert {"edition=2", "words=en", "pool=family"} <= set(link.split("&"))


def test_a_link_cant_pass_off_its_own_word_as_the_sites():
    forged = Challenge(WordList(entries=(Entry("torture"),)), source="kids=1&words=en")
    tab = Tab(f"?kids=1#{forged.fragment}")
    assert "isn’t one of this site’s" in tab.notice
    assert (tab.game.settings.mode.name, tab.word != "torture") == ("kids", True)


def test_two_challenges_with_one_word_are_two_games():
    planet, singer = (
        Tab().challenge(*it[:1], category=it[1])
        for it in [("mercury", "Planet"), ("Mercury", "Singer")]
    )
    tab = Tab(planet).type("z").open(singer)
    assert (tab.game.category, tab.lives, tab.open(planet).lives) == ("Singer", 6, 5)


def test_the_text_admits_help(person):
    assert "without a miss" in Tab().win().folded("share-text")
    child = Tab("?kids=1").press("Give me a letter")
    helped = [
        Tab().press("Show the clue").win(),
        Tab().hint().win(),
        child.type(child.word).grown_up(),
    ]
    host = person("").make_list("cat - purrs").on_list("Play online").wait()
    helped.append(person().join(host.code).press("Show the clue").type("cat").wait())
    for tab in helped:
        assert "I won, with help." in tab.folded("share-text")


def test_par_is_not_offered_as_something_to_beat():
    line = (WORDLISTS / "en/puzzle-lines.txt").read_text().split()[1]
    assert "I made par. Can you?" in Tab("?puzzle=1").type(line).folded("share-text")
