import pytest

from fakes import Tab, site
from fakes.tab import HINT, SECRET
from hangman.model.word_files import pack_entries
from hangman.shipped_pools import editions
from hangman.ui.features.play.drawing import parts_drawn
from hangman_tools.paths import WORDLISTS
from helpers import classic


def pack(name):
    return pack_entries((WORDLISTS / editions(f"packs/{name}.tsv")[-1]).read_text())


@pytest.mark.parametrize("picture", site()[1]["pictures"], ids=lambda picture: picture["name"])
@pytest.mark.parametrize("draw_gallows", [False, True])
def test_each_miss_changes_the_picture_and_the_last_completes_it(picture, draw_gallows):
    for lives in range(1, 27):
        calls = " ".join(f"!x{n}" for n in range(30))
        board = classic("a", calls, lives=lives, draw_gallows=draw_gallows)
        turns = range(len(board.clues) + 1)
        steps = [parts_drawn(board.before(turn), picture["complete"]) for turn in turns]
        assert steps == sorted(set(steps))
        assert steps[0] == (0 if draw_gallows else 4)
        assert steps[-1] - 4 in picture["complete"]


@pytest.mark.parametrize(
    ("lives", "parts"),
    [
        (4, [1, 2, 4, 6]),
        (6, [1, 2, 3, 4, 5, 6]),
        (8, [1, 2, 3, 4, 5, 6, 8, 10]),
        (10, [*range(1, 11)]),
    ],
)
def test_the_figure_is_drawn_limb_by_limb(lives, parts):
    board = classic("a", "b c d e f g h i j k", lives=lives)
    assert [parts_drawn(board.before(n + 1), [6, 10]) - 4 for n in range(lives)] == parts


def test_a_pack_deals_no_entry_twice_until_it_is_used_up_even_across_visits():
    tab, dealt = Tab("?mode=pack&pack=food"), []
    for game in range(len(pack("food"))):
        dealt.append(tab.word)
        tab.win().open(tab.url) if game % 20 == 0 else tab.win().next_word()
    assert sorted(dealt) == sorted(entry.word for entry in pack("food"))
    assert tab.state == "playing"
    assert tab.word != dealt[-1]


def test_a_pack_names_its_category_and_gives_its_clue_only_when_asked():
    tab = Tab("?mode=pack&pack=elements")
    assert tab.text("title") == "Topic: Elements"
    assert tab.text("clue") == "Show the clue"
    clue = {word: clue for word, clue, _ in pack("elements")}[tab.word]
    assert tab.press("Show the clue").text("clue") == clue == tab.reload().text("clue")


def test_phrases_start_with_eight_lives_unless_a_number_was_chosen():
    assert Tab().pass_screen("ice cream").lives == 8
    assert Tab().pass_screen("ice").lives == 6
    assert Tab("?lives=6").pass_screen("ice cream").lives == 6


@pytest.mark.parametrize(
    ("secret", "cause"),
    [("", "empty"), ("?!", "no letter"), ("a" * 101, "too long"), ("søt", "“ø”")],
)
def test_a_bad_secret_names_its_cause_and_keeps_what_was_typed(secret, cause):
    tab = Tab("?mode=friend").pass_screen(secret)
    assert (tab.state, tab.field(SECRET)) == ("setup", secret)
    assert cause in tab.text("secret-error")


def test_a_passed_secret_is_nowhere_in_the_page():
    tab = Tab().write_secret("giraffe")
    assert "giraffe" in tab.source()
    assert "giraffe" not in tab.press("Pass the screen").source().lower()
    assert tab.go("Friends").field(SECRET) == ""


def test_a_word_outside_enable_gets_a_note_and_the_lookup_reveals_nothing():
    tab = Tab("?mode=friend")
    assert "doesn’t have" in tab.write_secret("Pikachu").text("secret-note")
    assert tab.write_secret("Café").text("secret-note") == ""
    assert tab.downloads == ["words/enable1.txt"]
    assert tab.pass_screen("Pikachu").state == "playing"


@pytest.mark.parametrize(
    ("secret", "alphabet", "downloads", "has_note"),
    [("pikachus", "English", ["words/enable1.txt"], True), ("черепаха", "Russian", [], False)],
)
def test_typing_on_a_slow_line_fetches_the_dictionary_once_and_only_for_english(
    secret, alphabet, downloads, has_note
):
    tab = Tab("?mode=friend").choose("Alphabet", alphabet)
    with tab.profile.downloads_held:
        for end in range(1, 9):
            tab.write_secret(secret[:end])
    assert tab.downloads == downloads
    assert ("doesn’t have" in tab.text("secret-note")) == has_note


def test_the_hint_takes_a_phrase_word_by_word():
    assert Tab().pass_screen("quiz night").hint().type("uizngth").value("hint") == "q"


def test_an_address_can_set_the_rules_for_a_friends_word():
    assert Tab("?mode=friend&lives=3&gallows=1").pass_screen("cat").lives == 7


def test_the_hint_is_off_again_when_the_screen_is_passed():
    tab = Tab().hint().pass_screen("giraffe")
    assert (tab.text("advice"), tab.field(HINT), tab.game.hinted) == ("", False, False)


@pytest.mark.parametrize("url", ["", "?mode=evil&length=5", "?mode=pack", "?mode=friend"])
def test_a_reload_on_an_ending_shows_the_ending(url):
    tab = Tab(url).pass_screen("cat") if "friend" in url else Tab(url)
    tab.type("qzxjkvwfybghm")
    before = tab.game, tab.text("result"), tab.proof
    assert tab.reload().state == "lost"
    assert (tab.game, tab.text("result"), tab.proof) == before
    assert [score[2] for score in tab.statistics().values()] == [1]


def test_a_finished_game_can_be_reopened_on_the_next_visit_and_still_counts_once():
    tab = Tab().win()
    proof, reopen = tab.proof, "Your last game"
    assert (tab.open().state, tab.home().text("last-game")) == ("playing", reopen)
    assert tab.press(reopen).proof == proof
    assert tab.statistics() == {"Classic": (1, 0, 0, 1, 1)}


def test_a_review_survives_a_reload():
    tab = Tab().type("e").win().press("Review")
    game, review = tab.game, tab.text("review")
    assert review
    assert (tab.reload().game, tab.text("review")) == (game, review)
    assert (tab.open("?page=review").game, tab.text("review")) == (game, review)
