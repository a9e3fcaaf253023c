"""Live lessons, as a teacher and pupils use them."""

import itertools
import json
from pathlib import Path

import pytest

from fakes import Profile, Tab
from fakes.tab import HINT
from hangman.room.guest import GuestSide
from hangman.storage.texts import unmasked
from hangman_tools.bench.lesson import PACES, results_through_reloads
from network import Network

WORDS = "cat - purrs\ncouldn't - was not able to\nemu - a big bird"
WRONG = "zqxjvk"
SAMPLE = Path(__file__).parents[1] / "samples/v2/live.json"


def lobby(person, **choices):
    tab = person("").make_list(WORDS)
    for label, option in ({"Order": "As listed"} | choices).items():
        if option is True:
            tab.tick(label)
        else:
            tab.choose(label, option, "lesson-choices")
    return tab.on_list("Live lesson").wait(1)


def lesson(person, *names, pace="Together", **choices):
    teacher = lobby(person, **choices).tick(pace)
    pupils = [person().join(teacher.code, name) for name in names]
    return teacher.press("Start").wait(1), *pupils


def logs(teacher):
    [grid] = teacher.stored_grids
    return {attempt["name"]: attempt["logs"] for attempt in grid["attempts"]}


def kept(tab):
    """All that its browser stores outside the results, unmasked."""
    stores = (*tab.stored(), tab.profile.trash.items, tab.profile.lists.items)
    documents = [json.loads(text) for store in stores for text in store.values()]
    return str([unmasked(it) for it in documents])


def end(teacher):
    return teacher.press("End the lesson").press("End it now").wait(2)


def test_a_class_goes_together_from_the_lobby_to_the_results(person):
    teacher = lobby(person)
    ada, bob = (person().join(teacher.code, name) for name in ("Ada", "Bob"))
    assert "2 pupils are here" in teacher.text("room") and "Bob" in teacher.text("room")
    assert "Hello, Ada!" in ada.text("room")
    teacher.press("Start")
    for place, word in enumerate(("cat", "couldnt", "emu"), start=1):
        assert ada.wait(1).text("title") == f"Ada · {place} of 3: Pets"
        bob.type(WRONG if word == "emu" else word).wait(2)
        assert "1 of 2 finished" in teacher.text("room")
        assert not teacher.value("class-word").strip("_'")
        assert bob.value("verdict") is None
        assert "checked" not in bob.text("asides")
        ada.type(word).wait(2)
        assert (ada.value("verdict"), bob.value("verdict")) == ("verified", "verified")
        assert teacher.value("class-word").replace("'", "") == word
        teacher.press("Finish" if place == 3 else "Next word")
    assert "You got 2 of 3" in bob.wait(1).text("room")
    assert (bob.value("missed-words"), ada.value("missed-words")) == ("emu", None)
    assert logs(teacher) == {"Ada": ["cat", "couldnt", "emu"], "Bob": ["cat", "couldnt", WRONG]}
    assert "Bob" not in kept(teacher) + kept(bob) + teacher.text("room")
    assert "Bob" in teacher.press("See the results").text("results-grid")
    assert bob.reload().press("Practise the missed words").word == "emu"


@pytest.mark.parametrize("pace", ["Together", "Own pace"])
def test_the_shared_screen_is_the_same_whoever_lost(pace):
    def screens(guesses):
        network, seeds = Network(), itertools.count()
        teacher, ada, _ = lesson(
            lambda url="?mode=friend": Tab(url, Profile(seed=next(seeds), network=network)),
            *("Ada", "Bob"),
            pace=pace,
        )
        ada.type(guesses).wait(2)
        return teacher.source(), end(teacher).source()

    assert screens("cat") == screens(WRONG)


def test_at_their_own_pace_nobody_waits_and_the_teacher_ends_the_lesson(person):
    teacher, ada, bob = lesson(person, "Ada", "Bob", pace="Own pace")
    for word in ("cat", "couldnt"):
        assert ada.type(word).wait(2).value("verdict") == "verified"
        assert ada.focused == "onward"
        ada.press("Next word").wait(1)
    assert ada.type(WRONG).wait(2).press("See how you did").value("missed-words") == "emu"
    assert (bob.pattern, "emu" in teacher.text("room")) == ("___", False)
    late = person().join(teacher.code, "Cy")
    assert late.text("title").startswith("Cy · 1 of 3")
    late.press("Leave")
    bob.close().wait(40)
    assert "1 of 2 finished" in teacher.text("room")
    assert "That’s the end" in end(teacher).text("room")
    assert logs(teacher) == {"Ada": ["cat", "couldnt", WRONG]}
    assert "over" in person().join(teacher.transport.listener.code).text("join-status")


def test_the_timer_ends_a_word_but_stands_still_in_an_outage(person):
    teacher = lobby(person).choose("Timer", "30")
    ada = person().join(teacher.code, "Ada")
    teacher.press("Start").wait(5)
    assert ada.type("c").text("title").endswith("26 s · Pets")
    teacher.wait(1).transport.is_cut_off = True
    teacher.wait(60).transport.is_cut_off = False
    assert ada.wait(15).state == "playing"
    assert ada.wait(30).value("verdict") == "verified"
    assert logs(teacher) == {"Ada": ["c.", "", ""]}


def test_an_absent_pupil_holds_nobody_up_and_checks_their_word_on_return(person):
    teacher, ada, bob = lesson(person, "Ada", "Bob")
    bob.type("c").wait(1).transport.is_cut_off = True
    ada.type("cat").wait(35)
    teacher.press("Next word").wait(1)
    ada.type("couldnt").wait(2)
    teacher.press("Next word")
    late = person().join(teacher.code, "Cy")
    bob.transport.is_cut_off = False
    assert bob.wait(20).text("title").startswith("Bob · 3 of 3")
    assert (bob.value("earlier-verdict"), late.pattern) == (None, "___")
    teacher.press("End this word").wait(1)
    assert logs(teacher) == {"Ada": ["cat", "couldnt", ""]}


@pytest.mark.parametrize("pace", ["Together", "Own pace"])
@pytest.mark.parametrize("is_closed", [False, True])
def test_a_reload_between_an_answer_and_its_save_loses_nothing(person, pace, is_closed):
    teacher, ada = lesson(person, "Ada", pace=pace)
    code = teacher.code
    ada.type("cat").wait(2)
    (teacher if pace == "Together" else ada).press("Next word").wait(1)
    teacher.transport.listener.tick = lambda: None
    assert ada.type("couldnt").wait(1).state == "won"
    if is_closed:
        teacher = teacher.close().second_tab("?mode=friend").press(f"Reopen room {code}")
    else:
        teacher.reload()
    assert ada.reload().wait(15).value("verdict") == "verified"
    assert logs(teacher) == {"Ada": ["cat", "couldnt", ""]}


@pytest.mark.parametrize("pace", PACES)
def test_a_whole_lesson_loses_no_result_through_reloads(pace):
    assert results_through_reloads(pace, size=2).met


def test_a_guess_is_neither_drawn_nor_saved_until_the_tick(person):
    teacher, ada = lesson(person, "Ada")
    before, teacher.transport.listener.tick = (teacher.source(), kept(teacher)), lambda: None
    assert ada.type("cat").wait(1).state == "won"
    assert (teacher.source(), kept(teacher)) == before


def test_the_teachers_choices_arrive_and_help_is_recorded(person):
    choices = {"Picture": "Snowman", "Letters": "Lower", "Lives": "9", "Allow the best": True}
    teacher, ada, bob = lesson(person, "Ada", "Bob", pace="Own pace", **choices)
    assert (ada.attribute("root", "data-picture"), ada.lives) == ("snowman", 9)
    assert ada.attribute("game", "data-case") == "lower"
    assert "the robot is" in ada.tick(HINT).text("advice")
    assert bob.press("Show the clue").text("clue") == "purrs"
    for word in ("cat", "couldnt"):
        for pupil in (ada, bob):
            pupil.type(word).wait(2).press("Next word").wait(1)
    assert logs(teacher) == {"Ada": ["*cat", "*couldnt", ""], "Bob": ["*cat", "couldnt", ""]}


def test_no_word_in_play_is_sent_and_no_clue_that_is_never_shown(person):
    teacher, ada = lesson(person, "Ada", Clue="Never")
    assert ada.attribute("hint-row", "data-offered") is None
    sent = " ".join(teacher.transport.sent)
    assert not any(secret in sent for secret in ('"cat"', "emu", "purrs", "nonce"))


def test_a_pupil_needs_a_name(person):
    teacher = lobby(person)
    assert "Type your name" in person().join(teacher.code, "").text("join-status")


def test_a_41st_pupil_is_told_that_the_lesson_is_full(person):
    code = (teacher := lobby(person)).code
    for number in range(40):
        teacher.profile.network.start(GuestSide, code, f"Pupil {number}")
    assert f"Room {code} is full. It takes up to 40" in person().join(code).text("join-status")


def test_a_word_that_the_teacher_ends_is_not_one_to_practise(person):
    teacher, ada = lesson(person, "Ada")
    ada.type("cat").wait(2)
    teacher.press("Next word").wait(1)
    ada.type("c").wait(1)
    end(teacher.press("End this word").wait(1))
    assert ("You got 1 of 1" in ada.text("room"), ada.value("missed-words")) == (True, None)


def test_a_pupil_who_joins_a_finished_lesson_again_is_told_at_once(person):
    teacher, ada = lesson(person, "Ada")
    code = teacher.code
    end(teacher).press("Close")
    assert "lesson is over" in ada.second_tab().join(code).text("join-status")


def test_leaving_mid_lesson_ends_it_and_keeps_names_only_in_the_grid(person):
    teacher, ada = lesson(person, "Ada")
    waiting = teacher.duplicate().wait(3)
    ada.type(WRONG).wait(1)
    teacher.change_fragment("#room=BBBB").press("Leave it and open the link").wait(5)
    assert ada.value("missed-words") == "cat"
    assert logs(teacher) == {"Ada": [WRONG, "", ""]}
    assert "Ada" not in kept(teacher) + kept(waiting) + kept(ada)


@pytest.mark.parametrize("button", ["Delete these", "Delete all results"])
def test_deleting_results_also_deletes_the_names_in_a_lesson_left_open(person, button):
    teacher, ada = lesson(person, "Ada")
    ada.type("cat").wait(2)
    tab = teacher.close().second_tab("?page=results")
    assert "Ada" in kept(tab)
    assert "Ada" in kept(tab.press(button).undo())
    tab.press(button).press("Empty this list").press("Delete for good")
    assert "Ada" not in kept(tab) + str(tab.profile.results.items)


def test_results_that_cannot_be_stored_keep_the_room_for_another_try(person):
    teacher, ada = lesson(person, "Ada")
    teacher.profile.results.is_full = True
    ada.type("cat").wait(2)
    assert "full or blocked" in teacher.notice
    end(teacher).profile.results.is_full = False
    assert logs(teacher.reload().wait(2)) == {"Ada": ["cat", "", ""]}
    assert "Ada" not in kept(teacher)


def test_a_seat_left_behind_goes_after_a_day(person):
    _, ada = lesson(person, "Ada")
    ada.close().profile.days_later = 2
    assert "Ada" not in kept(ada.second_tab())


def test_the_sample_of_a_saved_lesson_carries_on():
    sample, network = json.loads(SAMPLE.read_text()), Network()
    teacher, ada = (
        Tab("", Profile(seed=seed, network=network), sample[who])
        for seed, who in enumerate(("teacher", "pupil"))
    )
    assert ada.wait(10).type("uldnt").wait(2).value("verdict") == "verified"
    assert logs(teacher) == {"Ada": ["*zcat", "couldnt", ""]}


def test_a_rude_name_is_never_projected_even_when_it_is_removed(person):
    teacher = lobby(person)
    person().join(teacher.code, "Ada")
    person().join(teacher.code, "Sh1thead")
    assert "Pupil 2" in teacher.text("room")
    assert "Sh1t" not in teacher.press("Check the name of Pupil 2").source()
    assert "Sh1t" not in teacher.reload().wait().press("Remove Pupil 2").source()
    assert "Ada" not in teacher.press("Remove Ada").source()


@pytest.mark.parametrize(("typed", "shown"), [("", "Dick"), ("Richard", "Richard")])
def test_the_teacher_can_accept_or_change_a_name(person, typed, shown):
    teacher, pupil = lesson(person, "Dick")
    assert "Dick" in pupil.type("cat").wait(2).text("room")
    teacher.press("Check the name of Pupil 1").fill("Another name", typed).press("Show the name")
    assert shown in teacher.wait(1).reload().wait().text("room")
    assert list(logs(end(teacher))) == [shown]


def test_a_name_of_invisible_characters_is_asked_for_again(person):
    assert "Type your name" in person().join(lobby(person).code, "\u3164\u2800").text("join-status")


def test_a_room_of_friends_holds_back_a_rude_name_too(person, host):
    person().join(host.code, "fuckface")
    person().join(host.code, "asshole")
    assert "Player 1" in host.text("room")
    assert host.notice.startswith("Someone tried to join")
    assert "fuckface" not in host.source()
