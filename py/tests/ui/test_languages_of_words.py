"""The words' language follows the interface's until the player chooses."""

import pytest

from fakes import Profile, Tab
from fakes.tab import starting
from hangman.engine.alphabet import ALPHABETS
from hangman.engine.secret import is_canonical
from hangman.proof.record import read_record
from hangman.shipped_pools import current_pool, pool_files
from hangman_tools.commands.verify import report_on
from hangman_tools.paths import WORDLISTS
from hangman_tools.recipes.language_pools import LETTERS
from hangman_tools.recipes.screened_pools import exclusions


def speaking(language, url=""):
    profile = Profile()
    profile.language = language
    return Tab(url, profile)


def words_of(tab):
    return tab.game.board.alphabet.code


@pytest.mark.parametrize("language", LETTERS)
def test_a_pool_is_large_playable_and_without_its_exclusions(language):
    words = pool_files()[current_pool(f"family-{language}-any")].split()
    assert len(words) == len(set(words)) >= 1500
    assert all(is_canonical(word, ALPHABETS[language]) for word in words)
    assert exclusions(language).keys().isdisjoint(words)


@pytest.mark.parametrize("mode", ["classic", "classic&cut=1", "evil", "perfect"])
@pytest.mark.parametrize("language", LETTERS)
def test_every_host_plays_every_language_with_a_hint_and_a_record(language, mode):
    tab = Tab(f"?mode={mode}&words={language}&length=9&lives=26")
    if "cut" in mode:
        tab.cut("7")
    tab.hint().reload().hint()
    while tab.state == "playing":
        tab.type(tab.value("hint"))
    record = read_record(tab.record())
    assert (tab.state, record.pool.name) == ("won", current_pool(f"family-{language}-9"))
    assert report_on(record).status == "verified"


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("", "de"),
        ("?kids=1", "de"),
        ("?mode=evil&length=any", "de"),
        ("?mode=evil&lang=de", "de"),
        ("?words=es", "es"),
        ("?kids=1&words=sv", "sv"),
        ("?mode=evil", "de"),
        ("?length=5", "de"),
        ("?mode=pack&pack=animals", "de"),
        ("?pool=tricky", "en"),
        ("?puzzle=1", "en"),
    ],
)
def test_what_an_address_means_to_a_german_browser_before_and_after_a_reload(url, words):
    tab = speaking("de", url)
    assert (words_of(tab), tab.notice) == (words, "")
    assert words_of(Tab(tab.url, tab.profile)) == words


def test_chosen_words_outlast_the_visit_and_a_change_of_mode():
    tab = speaking("de").set("Words in", "English").deal()
    assert [words_of(it()) for it in (tab.reload, tab.open, lambda: tab.go("Kids"))] == ["en"] * 3
    assert words_of(tab.leave_kids().set("Words in", "Polish").go("Evil")) == "pl"


def test_a_language_with_only_pictures_leaves_the_pools_in_the_interfaces():
    tab = speaking("de", "?kids=1").grown_up().choose("Words in", "Turkish", "kids-words")
    assert (words_of(tab), words_of(tab.leave_kids())) == ("tr", "de")
    assert "Movies" not in tab.go("Topics").text("pack-tiles")
    assert words_of(tab.press(starting("Animals"))) == "tr"


@pytest.mark.parametrize("is_full", [False, True])
def test_the_switch_takes_untouched_words_along_even_if_storage_is_full(is_full):
    tab = Tab().options()
    tab.profile.fill_up(is_full)
    tab.profile.language = "es"  # as the loader will choose when the page starts again
    tab.choose("🌐 Language", "Español")
    assert ("lang=es" in tab.url) == is_full
    assert "ñ" in tab.reload().go("Play").text("rack").lower()


def test_a_begun_game_keeps_its_language_through_the_switch():
    tab = Tab().type("e").options().choose("🌐 Language", "Español")
    tab.profile.language = "es"
    assert words_of(tab.reload().go("Play")) == "en"
    assert words_of(tab.win().next_word()) == "es"


def test_a_language_that_is_not_shown_is_explained_and_one_that_is_stays_in_the_address():
    assert "no language “xx”" in Tab("?lang=xx").notice
    assert "couldn’t be downloaded" in Tab("?lang=de").notice
    assert "no “xx” here, so you get the usual language" in Tab("?words=xx").notice
    assert speaking("de", "?lang=de-AT").go("Stats").url.endswith("?page=stats&lang=de")


def test_a_learner_sees_the_pictures_name_in_their_own_language():
    names = (WORDLISTS / "de/names.tsv").read_text(encoding="utf-8").splitlines()
    tab = speaking("de", "?kids=1&words=ru").grown_up().tick("Name the picture in my language")
    picture, _, name = tab.game.description.partition(" ")
    assert f"{name}\t{picture}" in names
    assert tab.text("clue") == picture + name


def test_homework_from_a_pack_carries_the_teachers_words_to_any_interface():
    teacher = speaking("es").lists().choose("Topic", "Animals").press("Set as homework: Animals")
    pupil = speaking("de", teacher.link).fill("Your name", "Ada").press("Start")
    assert words_of(pupil) == "es"
