"""Homework, results and the projector, as a teacher and pupils use them."""

import csv
import io
import json
import random
import string

import pytest

from classroom import add, grid, hand_in, homework, pupil, teacher
from fakes import Profile, Tab
from hangman.engine.spelling import Entry
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.links import Result, read_homework, result_fragment
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.logs import log_of
from hangman.runs.word_list import WordList
from hangman.shipped_pools import pool_files
from hangman_tools.paths import PROJECT
from helpers import classic


def test_the_teachers_choices_reach_the_pupil():
    link = homework(teacher(Picture="Snowman", Letters="Lower", Clue="Shown", Lives="9"))
    tab = pupil(link)
    assert (tab.attribute("root", "data-picture"), tab.attribute("game", "data-case")) == (
        "snowman",
        "lower",
    )
    assert (tab.lives, tab.text("clue"), tab.text("title")) == (
        9,
        "purrs",
        "Homework: Pets (1 of 3)",
    )
    assert tab.attribute("hint-row", "data-offered") in (None, False)
    assert "Share" not in tab.win().buttons()
    assert pupil(homework(teacher(Clue="Never"))).text("clue") == ""


def test_an_allowed_hint_is_the_robots_and_knows_not_the_list():
    tab = pupil(homework(teacher().tick("Allow the best"))).hint()
    assert "the robot is" in tab.text("advice")


def test_a_pupil_can_stop_and_resume_and_plays_each_word_once():
    link = homework(teacher())
    tab = pupil(link).lose().reload().next_word().type("c")
    assert "1 of 3" in tab.open(link).text("homework")
    assert tab.press("Carry on").pattern == "c______"
    tab.win().open(link).press("Carry on").press("Give up").press("Show me the word")
    assert "You got 1 of 3" in tab.press("Finish").reload().text("homework")
    assert tab.press("Practise the missed words").word in ("cat", "emu")


def test_a_name_is_needed():
    assert "Type your name" in pupil(homework(teacher()), " \u202e ").notice


def test_a_class_is_pasted_at_once_and_each_bad_result_is_named():
    link = homework(tab := teacher())
    ada, bo, again = hand_in(link), hand_in(link, "Bo", ["cat"]), hand_in(link, "ada", ["emu"])
    other = hand_in(homework(teacher(Lives="3")), "Cy")
    lesson = read_homework(link.partition("=")[2])
    forged = result_fragment(Result(Attempt("Di", "x", ("caat", "!", "!")), lesson.id))
    cut = hand_in(link, "Eve")[:-25]
    wrapped = f"{bo[:70]}\n> {bo[70:]}".replace("result=", "result%3D")
    add(
        tab,
        f"Hi!\n{ada}.\n> {wrapped} thanks\n{ada} {again} {cut} {other} {forged}",
    )
    assert grid(tab) == {
        "Adaresult 1": ["won", "won", "won"],
        "adaresult 2": ["won", "won", "lost"],
        "Bo": ["lost", "won", "won"],
    }
    report = tab.text("results-intake")
    assert "3 results added. 1 was here already. 3 couldn’t be used" in report
    for named in (
        "5, from Eve: This link is cut off",
        "6, from Cy: It belongs",
        "7, from Di: It doesn’t replay",
    ):
        assert named in report


def test_results_outlive_their_list_and_travel_in_the_backup():
    link = homework(tab := teacher())
    result = hand_in(link, lose=["emu"])
    expected = {"Ada": ["won", "won", "lost"]}
    assert grid(tab.on_list("Delete").open(result).reload()) == expected
    other = Tab().import_backup(backup := tab.export_backup()).import_backup(backup)
    assert grid(other.open("?page=results")) == expected
    assert grid(add(Tab(), f"{result} {link}")) == expected
    assert other.press("Make a list of these").stored_lists[0]["words"] == ["emu"]


def test_names_stay_text_in_the_spreadsheet():
    link = homework(tab := teacher())
    exported = add(tab, hand_in(link, "=1+1;@x <b>", ["cat"])).download("Export CSV")[1]
    header, row = csv.reader(io.StringIO(exported.decode("utf-8-sig")))
    assert header == ["Name", "Attempt", "Solved", "cat", "couldn't", "emu"]
    assert row[:4] == ["'=1+1;'@x <b>", "1", "2", "not solved, 6 misses"]


def test_the_teacher_can_delete_every_trace_of_the_results():
    link = homework(tab := teacher())
    add(tab, hand_in(link)).press("Delete all results").reload().bring_back()
    assert list(grid(tab)) == ["Ada"]
    tab.press("Delete all results").press("Empty this list").press("Delete for good")
    profile = tab.profile
    assert "Ada" not in json.dumps(
        [profile.results.items, profile.trash.items, profile.local.items]
    )


def test_results_that_could_not_be_stored_are_said_to_be_unsafe():
    result = hand_in(homework(tab := teacher()))
    tab.open("?page=results").profile.fill_up()
    assert "will be gone" in tab.fill("Paste your", result).press("Add results").notice
    assert (list(grid(tab)), tab.field("Paste your")) == (["Ada"], result)


def test_a_result_for_thirty_words_fits_in_a_thousand_characters():
    rng = random.Random(0)
    words = rng.sample(pool_files()["family-12"].split(), 30)
    lesson = Lesson(WordList(entries=tuple(map(Entry, words))), LessonChoices(lives=26))
    played = (
        classic(it, " ".join(rng.sample(string.ascii_lowercase, 26)), lives=26) for it in words
    )
    attempt = Attempt("N" * 24, "0" * 16, tuple(log_of(it, is_helped=True) for it in played))
    assert (
        len("https://example.org/honest-hangman/#" + result_fragment(Result(attempt, lesson.id)))
        <= 1000
    )


def test_a_topic_can_be_set_as_homework():
    tab = (
        Tab("?page=boards").choose("Topic for the lesson", "Space").press("Set as homework: Space")
    )
    assert pupil(tab.link).text("title") == "Homework: Space (1 of 15)"


@pytest.mark.parametrize("cut", [9, 40])
def test_a_cut_off_homework_link_says_so(cut):
    assert "cut off" in Tab(homework(teacher())[:-cut]).notice


def test_teams_take_turns_and_a_mistap_can_be_undone_even_the_last():
    tab = teacher(Lives="2").on_list("Projector").choose("Teams", "2 teams").type("cz")
    assert tab.text("teams") == "🦊 Foxes 1🐼 Pandas 0"
    assert tab.type("q").state == "lost"
    assert (tab.press("Undo").press("Undo").reload().state, tab.lives) == ("playing", 2)
    assert tab.type("at").text("teams") == "🦊 Foxes 5🐼 Pandas 1"
    assert tab.next_word().press("Skip").press("Show the word").value("spelling") == "emu"
    assert "The winners: 🦊 Foxes!" in tab.text("reward")
    assert tab.press("Finish").screen == "boards"
    assert tab.statistics() == {}
    assert tab.go("Play").text("unfinished") == ""


def two_teams_on_the_second_word():
    return teacher().on_list("Projector").choose("Teams", "2 teams").type("cat").next_word()


def test_scores_outlast_a_change_in_the_number_of_teams():
    tab = two_teams_on_the_second_word().choose("Teams", "No teams").reload()
    assert tab.choose("Teams", "3 teams").text("teams") == "🦊 Foxes 5🐼 Pandas 1🐸 Frogs 0"


def test_undo_goes_back_through_skip_and_next_word():
    tab = two_teams_on_the_second_word().type("oz").press("Skip").reload().press("Undo")
    assert (tab.pattern, tab.lives, tab.text("teams")) == ("_o_____", 5, "🦊 Foxes 5🐼 Pandas 2")
    assert tab.press("Undo").press("Undo").press("Undo").pattern == "cat"
    assert tab.press("Undo").text("teams") == "🦊 Foxes 1🐼 Pandas 1"
    assert len([key for key in tab.profile.local.items if "projector" in key]) == 1


def test_a_double_tap_on_skip_skips_one_word():
    tab = Tab().make_list("cat\ndog\nemu\nyak").on_list("Projector").press("Skip").press("Skip")
    assert tab.text("title").endswith("(2 of 4)")
    tab.profile.days_later = 1 / 86_400
    assert tab.press("Skip").text("title").endswith("(3 of 4)")


def test_a_second_tabs_run_leaves_the_first_alone_and_exit_keeps_it():
    tab = two_teams_on_the_second_word()
    tab.second_tab("?page=boards").on_list("Projector").type("c").press("Skip")
    assert tab.reload().press("Skip").text("title").endswith("(3 of 3)")
    assert tab.press("Exit").screen == "boards"
    assert tab.go("Play").resume("Projector: Pets, Word 3").text("teams") == "🦊 Foxes 5🐼 Pandas 1"


def test_a_homework_link_is_taken_down_when_its_list_changes():
    old = homework(tab := teacher())
    assert tab.on_list("Edit").write_list("owl").save_list().value("share-link") is None
    assert homework(tab) != old


def test_results_that_are_brought_back_join_those_added_since():
    link = homework(tab := teacher())
    add(tab, hand_in(link, "Al")).press("Delete these")
    assert list(grid(add(tab, f"{link} {hand_in(link, 'Bo')}").bring_back())) == ["Al", "Bo"]


def test_pasted_results_outlast_a_reload_until_they_are_added():
    result = hand_in(homework(tab := teacher()))
    assert tab.open("?page=results").fill("Paste your", result).reload().field("Paste") == result
    assert list(grid(tab.press("Add results").reload())) == ["Ada"]
    assert tab.field("Paste") == ""
    tab.fill("Paste your", "from Bo").press("Delete all results")
    assert (tab.field("Paste"), tab.undo().field("Paste")) == ("", "from Bo")


def test_the_samples_of_lesson_links_and_results_open():
    sample = json.loads((PROJECT / "py/tests/samples/v2/lessons.json").read_bytes())
    assert pupil(sample["homework"]).pattern == "___"
    (profile := Profile()).results.items |= sample["results"]
    assert grid(Tab(sample["result"], profile)) == {
        "Ada": ["won"] * 3,
        "Bo": ["lost", "won", "won"],
    }


def finish(tab):
    while not tab.value("result-link"):
        if tab.state == "playing":
            tab.type(tab.word)
        tab.press(tab.buttons("next-steps")[0])
    return tab.value("result-link")


def start_again(tab, link, name):
    tab.open(link).press("Start again, or as someone else")
    return tab.fill("Your name", name).press("Start")


def test_starting_again_after_reading_an_answer_is_a_second_attempt():
    link = homework(tab := teacher())
    ada = pupil(link).press("Give up").press("Show me the word")
    second = finish(start_again(ada, link, "ADA"))
    assert "This is attempt 2" in ada.text("homework")
    add(tab, second + " " + finish(start_again(ada, link, "Ben")))
    assert list(grid(tab)) == ["ADAattempt 2", "Ben"]


def test_bringing_back_a_first_attempt_after_a_second_makes_it_the_third():
    link = homework(tab := teacher())
    finish(ada := start_again(pupil(link), link, "Ada"))
    ada.options().bring_back("Ada").open(link).press("Carry on")
    assert list(grid(add(tab, finish(ada)))) == ["Adaattempt 3"]


def test_losing_a_saved_word_gives_no_life_back_and_forgetting_homework_counts_as_an_attempt():
    link = homework(teacher())
    tab = pupil(link).press("Show the clue").type("zq")
    del tab.profile.local.items[f"hangman:game:{tab.game.id}"]
    assert (tab.open(link).press("Carry on").lives, tab.game.hinted) == (4, True)
    finish(tab.open("?mode=evil").forget().open(link).fill("Your name", "Ada").press("Start"))
    assert "This is attempt 2" in tab.text("homework")


def test_the_projector_offers_full_screen_only_where_there_is_one():
    tab = Tab().make_list("cat").on_list("Projector")
    assert "Full screen" in tab.buttons()
    tab.profile.has_full_screen = False
    assert "Full screen" not in tab.reload().buttons()
