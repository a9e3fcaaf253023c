import subprocess
import sys

import pytest

from fakes import Tab, site
from hangman.app.library import pack_entries
from hangman.app.view.drawing import parts_drawn
from hangman.engine.secret import canonical
from hangman_tools.paths import WORDLISTS
from helpers import classic

PACKS = list(site()[1]["packs"])


def pack(name):
    return pack_entries((WORDLISTS / f"packs/{name}.tsv").read_text())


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


@pytest.mark.parametrize("name", PACKS)
def test_every_pack_entry_is_playable_and_unique(name):
    words = [canonical(entry.word) for entry in pack(name)]
    assert (
        len(set(words))
        == len(words)
        >= {"movies": 150, "sayings": 150, "elements": 118}.get(name, 80)
    )


def test_generated_packs_are_the_committed_ones(tmp_path):
    subprocess.check_output([sys.executable, "-m", "hangman_packs", "--out", tmp_path])
    assert len(list(tmp_path.iterdir())) == 6
    for file in tmp_path.iterdir():
        assert file.read_bytes() == (WORDLISTS / "packs" / file.name).read_bytes()


def test_a_pack_deals_no_entry_twice_until_it_is_used_up_even_across_visits():
    tab, dealt = Tab("?mode=pack&pack=food"), []
    for game in range(len(pack("food"))):
        dealt.append(tab.word)
        tab = tab.win().reload() if game % 20 == 0 else tab.win().act("next")
    assert sorted(dealt) == sorted(entry.word for entry in pack("food"))
    assert tab.state == "playing"
    assert tab.word != dealt[-1]


def test_a_pack_names_its_category_and_gives_its_clue_only_when_asked():
    tab = Tab("?mode=pack&pack=elements")
    assert tab.text("title") == "Category: Elements"
    assert tab.text("clue") == "Show the clue"
    clue = dict(pack("elements"))[tab.word]
    assert tab.act("show-clue").text("clue") == clue == tab.reload().text("clue")


def test_phrases_start_with_eight_lives_unless_a_number_was_chosen():
    assert Tab().pass_screen("ice cream").board.lives == 8
    assert Tab().pass_screen("ice").board.lives == 6
    assert Tab("?lives=6").pass_screen("ice cream").board.lives == 6


@pytest.mark.parametrize(
    ("secret", "cause"),
    [("", "empty"), ("?!", "no letter"), ("a" * 101, "too long"), ("søt", "“ø”")],
)
def test_a_bad_secret_names_its_cause_and_keeps_what_was_typed(secret, cause):
    tab = Tab("?mode=friend").act("pass-screen", secret=secret, category="")
    assert (tab.state, tab.platform.fields) == ("setup", {})
    assert cause in tab.text("secret-error")


def test_a_word_outside_enable_gets_a_note_and_the_lookup_reveals_nothing():
    tab = Tab("?mode=friend")
    assert "doesn’t have" in tab.act("secret-typed", secret="Pikachu").text("secret-note")
    assert tab.act("secret-typed", secret="Café").text("secret-note") == ""
    assert tab.platform.fetched == ["words/enable1.txt"]
    assert tab.pass_screen("Pikachu").state == "playing"


def test_the_hint_takes_a_phrase_word_by_word_and_admits_when_nothing_fits():
    tab = Tab().pass_screen("quiz zzzq").act("hint", "on").type("qu")
    assert tab.text("advice").endswith("fitting word 1.")
    assert "No word that I know fits" in tab.pass_screen("zzzq").act("hint", "on").type("z").text(
        "advice"
    )


def test_an_address_can_set_the_rules_for_a_friends_word():
    assert Tab("?mode=friend&lives=3&gallows=1").pass_screen("cat").board.lives == 7


def test_the_hint_is_off_again_when_the_screen_is_passed():
    tab = Tab().act("hint", "on").pass_screen("giraffe")
    assert (tab.text("advice"), tab.game.hinted) == ("", False)


def test_the_young_readers_pack_is_sifted():
    words = {entry.word for entry in pack("young-readers")}
    assert "kitten" in words
    assert words.isdisjoint({"murder", "whiskey", "pistol", "hell"})


def test_a_finished_game_can_be_reopened_after_a_reload_and_still_counts_once():
    finished = Tab().win()
    tab = finished.reload()
    assert (tab.state, tab.text("last-game")) == ("playing", "Reopen your last game and its proof")
    assert tab.act("resume", finished.game.id).text("proof-body") == finished.text("proof-body")
    assert "Classic10011" in tab.act("open", "options").text("counts")
    assert finished.reload("?page=review").game == finished.game
