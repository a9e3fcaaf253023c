"""British spelling, German capitals and the Russian ё, as a player meets them."""

from datetime import timedelta

import pytest

from fakes import Profile, Tab
from hangman.engine.spelling import Entry
from hangman.model import days
from hangman.model.challenge import Challenge
from hangman.model.preferences import spelling_for
from hangman.proof.record import read_record
from hangman.runs.word_list import WordList
from hangman.shipped_pools import pool_files
from hangman_tools.commands.verify import report_on
from hangman_tools.paths import WORDLISTS

WORST_FIRST = "zqxjkvwfybghmpduclsnrtoiae"


def browser(tag, url=""):
    profile = Profile()
    profile.browser_languages = [tag]
    return Tab(url, profile)


def link_of(tab):
    return tab.folded("share-text").split()[-1]


def challenge(word, source):
    return f"#{Challenge(WordList(entries=(Entry(word),)), source=source).fragment}"


def is_verified(tab):
    return report_on(read_record(tab.record())).status == "verified"


@pytest.mark.parametrize(
    ("wishes", "spelling"),
    [
        *((tag, "british") for tag in ("en-GB", "en-IE", "en-AU", "en-NZ", "en_za", "de en en-GB")),
        *((tag, "american") for tag in ("", "en", "en-US en-GB", "en-CA", "en-Latn-US", "cy-GB")),
    ],
)
def test_the_browsers_first_english_decides(wishes, spelling):
    assert spelling_for(wishes.split()) == spelling


def test_a_british_browser_fetches_only_british_words_and_meanings():
    tab = browser("en-GB")
    assert [it for it in tab.downloads if it.startswith("words/")] == [
        "words/pools/family-british-any.txt",
        "words/en/family-meanings-british.tsv",
    ]
    assert tab.url == "?mode=classic&length=any&pool=family"
    assert tab.win().value("meaning") and is_verified(tab)


def test_the_choice_in_options_replaces_an_untouched_deal_and_is_the_players_own():
    tab = Tab().options().choose("English spelling", "British")
    assert "family-british-any.txt" in tab.go("Play").proof
    assert "family-british-any.txt" in tab.win().next_word().reload().proof
    assert "family-any.2.txt" in tab.add_player("Bo").go("Play").proof


def test_another_option_leaves_the_spelling_to_the_browser():
    tab = Tab().options().choose("Theme", "Dark")
    tab.profile.browser_languages = ["en-NZ"]
    assert "family-british" in tab.open("?length=7").proof


def test_a_begun_game_keeps_its_words_through_the_change():
    tab = browser("en-GB", "?mode=evil&length=6").type("e")
    tab.options().choose("English spelling", "American").go("Play").reload()
    assert (len(tab.game.board.clues), "family-british-6.txt" in tab.proof) == (1, True)
    assert is_verified(tab.type(WORST_FIRST))
    assert "family-6.2.txt" in tab.next_word().proof


@pytest.mark.parametrize(("sender", "friend"), [("en-GB", "en-US"), ("en-US", "en-GB")])
def test_a_shared_link_is_the_same_game_in_any_browser(sender, friend):
    one = browser(sender, "?mode=evil").type(WORST_FIRST)
    other = browser(friend, link_of(one)).reload().type(WORST_FIRST)
    assert (other.game.pool_hash, other.game.board) == (one.game.pool_hash, one.game.board)
    assert ("british" in other.next_word().proof) == (friend == "en-GB")


def test_a_link_from_before_deals_the_first_edition_with_its_own_par():
    address = "?mode=evil&length=7&pool=family&lives=3"
    old = browser("en-GB", f"{address}&edition=1")
    assert "family-7.txt" in old.proof
    assert "Best play wins this with 3 lives" in old.text("game")
    assert "No one can force a win with 3 lives" in Tab(address).text("game")


@pytest.mark.parametrize("url", ["?spelling=welsh", "?spelling=british&edition=9"])
def test_a_bad_spelling_or_edition_gets_a_notice(url):
    tab = Tab(url)
    assert (tab.state, "There is no" in tab.notice) == ("playing", True)


@pytest.mark.parametrize("tag", ["en-GB", "en-US"])
@pytest.mark.parametrize("word", ["colour", "color", "homework"])
def test_a_challenge_opens_in_either_spelling_with_its_meaning(word, tag):
    tab = browser(tag, challenge(word, "mode=classic&length=any&pool=family"))
    assert tab.word == word
    assert tab.win().value("meaning") and is_verified(tab)


def test_the_days_word_is_the_same_in_britain():
    assert browser("en-GB", "?daily=2026-12-31").word == Tab("?daily=2026-12-31").word


@pytest.mark.parametrize("url", ["?mode=pack&pack=going-places", "?kids=1&pack=going-places"])
def test_a_topic_follows_the_spelling(url):
    assert browser("en-AU", url).game.pool_hash != Tab(url).game.pool_hash


def test_a_topics_british_word_opens_anywhere():
    tab = Tab(challenge("aeroplane", "mode=pack&pack=going-places"))
    assert (tab.word, "going-places-british.tsv" in tab.proof) == ("aeroplane", True)


@pytest.mark.parametrize(("word", "written"), [("haus", "Haus"), ("gehen", "gehen")])
def test_a_german_noun_shows_its_capital_at_the_end(word, written):
    tab = Tab(challenge(word, "mode=classic&length=any&pool=family&words=de"))
    fetched = list(tab.downloads)
    assert "words/de/spellings.tsv" in fetched
    assert tab.call(word).value("spelling") == written
    assert not [it for it in tab.downloads[len(fetched) :] if "words/" in it]
    assert tab.reload().value("spelling") == written and is_verified(tab)
    assert Tab(link_of(tab)).call(word).value("spelling") == written


@pytest.mark.parametrize("mode", ["evil", "classic&cut=1"])
def test_every_host_writes_german_properly(mode):
    lines = (WORDLISTS / "de/spellings.tsv").read_text(encoding="utf-8").splitlines()
    nouns, seen = dict(line.split("\t") for line in lines), []
    for length in range(5, 11):
        tab = Tab(f"?mode={mode}&words=de&length={length}")
        shown = (tab.cut("7") if "cut" in mode else tab).type(WORST_FIRST).value("spelling")
        assert shown == nouns.get(shown.lower(), shown.lower()) and is_verified(tab)
        seen.append(shown)
    assert any(it.istitle() for it in seen)


def test_a_game_goes_on_without_the_spellings():
    profile = Profile()
    profile.missing.add("words/de/spellings.tsv")
    tab = Tab("?words=de", profile).win()
    assert (tab.value("spelling"), tab.notice) == (tab.word, "")


def test_a_russian_day_keeps_its_word_and_shows_its_yo():
    words = pool_files()["family-ru-any"].split()
    dotted = dict(zip(words, pool_files()["family-ru-any.2"].split(), strict=True))
    every_day = (days.FIRST_DAY + timedelta(n) for n in range(364))
    day, word = next((it, w) for it in every_day if dotted[w := days.word_of(it, words)] != w)
    tab = Tab(f"?daily={day}&words=ru")
    assert tab.word == word
    assert tab.win().value("spelling") == dotted[word] and is_verified(tab)
