"""Spell it in a live lesson, and the words that a lesson leaves to practise."""

import pytest

from hangman.runs.spelling import as_typed
from ui.test_live import WRONG, end, logs

WORDS = "cat\tThe cat sat.\ncafé\tA place for coffee"
PACES = pytest.mark.parametrize("pace", ["Together", "Own pace"])
MISSES = ("kat", "cet", "catt")


def lesson(person, *names, pace="Together", activity="Spell it", timer=None, words=WORDS):
    teacher = person("").make_list(words)
    for label, option in {"Activity": activity, "Order": "As listed", "Clue": "Shown"}.items():
        teacher.choose(label, option, "lesson-choices")
    teacher.on_list("Live lesson").wait(1).tick(pace)
    if timer:
        teacher.choose("Timer", timer)
    pupils = [person().join(teacher.code, name) for name in names]
    for pupil in pupils:
        pupil.profile.voices = {"en", "fr"}
    return teacher.press("Start").wait(1), *pupils


def go_on(teacher, pupil, pace, label="Next word"):
    (teacher if pace == "Together" else pupil).wait(2).press(label).wait(2)


def has_tricky_word(pupil):
    return "1 word to try again" in pupil.home().text("tricky-card")


def test_a_class_spells_together(person):
    teacher, ada, bob = lesson(person, "Ada", "Bob")
    assert ada.profile.heard == ["cat. The cat sat. cat."] and ada.focused == "spell-input"
    assert "caf" not in " ".join(teacher.transport.sent)
    assert "The _____ sat." in teacher.text("room") and teacher.value("class-word") is None
    assert ada.spell("cat").wait(2).text("spell-status") == "Waiting for the next word…"
    assert "1 of 2 finished" in teacher.text("room") and "Next word" not in ada.buttons()
    bob.spell("kat", "cat").wait(2)
    assert teacher.value("class-word") == "cat"
    teacher.press("Next word").wait(1)
    ada.spell("café")
    bob.spell("cafe", "caffe", "cafè", "café").wait(2)
    teacher.press("Finish").wait(2)
    assert "You got 2 of 2" in ada.text("room") and bob.value("missed-words") == "café"
    assert ada.focused == "room"
    assert logs(teacher) == {
        "Ada": ["\ncat", "\ncafé"],
        "Bob": ["\nkat\ncat", "\ncafe\ncaffe\ncafè"],
    }


@PACES
def test_hangman_and_then_spell_it_through_reloads(person, pace):
    teacher, ada = lesson(person, "Ada", pace=pace, activity="Hangman, then")
    go_on(teacher, ada.type(WRONG), pace)
    go_on(teacher, ada.type("cafe"), pace, "Now spell them")
    assert "Word 1 of 2" in ada.text("spell-title")
    ada.spell("kat").wait(2)
    teacher.reload()
    assert ada.reload().wait(15).text("spell-remark") == "Not quite. 2 tries left."
    go_on(teacher, ada.spell("cat"), pace)
    teacher.reload().wait(15)
    go_on(teacher, ada.spell("café"), pace, "Finish" if pace == "Together" else "See how you did")
    assert "You got 2 of 2" in ada.text("room")
    assert logs(teacher) == {"Ada": [f"{WRONG}\nkat\ncat", "cafe\ncafé"]}


def test_a_lesson_that_ends_between_the_activities_counts_hangman(person):
    teacher, ada = lesson(person, "Ada", activity="Hangman, then")
    go_on(teacher, ada.type(WRONG), "Together")
    go_on(teacher, ada.type("cafe"), "Together", "Now spell them")
    end(teacher)
    assert ada.text("spell-remark") == "This word has ended."
    assert "You got 1 of 2" in ada.press("See how you did").text("room")


def test_the_absent_and_the_late_join_the_class_in_spell_it(person):
    teacher, ada, bob = lesson(person, "Ada", "Bob", activity="Hangman, then")
    bob.type("c").wait(1).transport.is_cut_off = True
    go_on(teacher, ada.type("cat").wait(35), "Together")
    go_on(teacher, ada.type("cafe"), "Together", "Now spell them")
    bob.transport.is_cut_off = False
    for pupil in (person().join(teacher.code, "Cy").wait(20), bob):
        pupil.spell("cat").wait(2)
    assert bob.transport.listener.room.guessing.verdict.status == "verified"
    assert logs(teacher)["Bob"] == logs(teacher)["Cy"] == ["\ncat", ""]


@PACES
def test_tries_that_were_heard_but_not_saved_are_sent_again(person, pace):
    teacher, ada = lesson(person, "Ada", pace=pace)
    teacher.transport.listener.tick = lambda: None
    ada.spell("kat", "cat").wait(1)
    if pace == "Own pace":
        assert "Word 1" in ada.press("Next word").wait(1).text("spell-title")
    teacher.reload().wait(15)
    assert logs(teacher) == {"Ada": ["\nkat\ncat", ""]}
    assert ada.dictated == ("cat" if pace == "Together" else "café")


@PACES
def test_tries_made_in_an_outage_arrive_after_it(person, pace):
    teacher, ada = lesson(person, "Ada", pace=pace)
    ada.transport.is_cut_off = True
    assert "Reconnecting" in ada.spell("kat", "cat").wait(20).text("spell-status")
    ada.reload().wait(20)
    assert logs(teacher) == {"Ada": ["\nkat\ncat", ""]}


def test_a_try_that_crosses_the_end_of_the_word_is_said_not_to_count(person):
    teacher, ada = lesson(person, "Ada")
    ada.transport.is_mute = True
    ada.spell("cat")
    teacher.press("End this word").wait(1)
    assert "before your last try" in ada.text("spell-status") and not teacher.stored_grids


def test_a_pupil_may_finish_copying_after_the_class_goes_on_or_ends(person):
    teacher, ada = lesson(person, "Ada")
    go_on(teacher, ada.spell(*MISSES), "Together")
    assert "Now copy it" in ada.reload().wait(5).text("spell-remark")
    ada.spell("cat").wait(3).press("Next word").spell("a", "b", "c").wait(2)
    teacher.press("Finish").wait(2)
    assert "You got 0 of 2" in ada.spell("café").press("See how you did").text("room")


def test_the_timer_makes_a_miss_of_a_wrong_try_but_not_of_none(person):
    teacher, ada, bob = lesson(person, "Ada", "Bob", timer="30")
    assert ada.spell("kat").text("spell-timer").endswith(" s")
    assert "Now copy it" in ada.wait(35).text("spell-remark")
    teacher.reload().wait(15)
    assert bob.text("spell-remark") == "This word has ended."
    assert logs(teacher) == {"Ada": ["\nkat", ""]} and has_tricky_word(ada)


@PACES
def test_the_shared_screen_does_not_tell_a_miss_from_a_win(person, pace):
    teacher, ada, bob, _ = lesson(person, "Ada", "Bob", "Cy", pace=pace)
    ada.spell("cat")
    bob.spell(*MISSES).wait(2)
    first, second, _ = teacher.transport.listener.room.players
    assert first[2:] == second[2:] and first.finished == 1
    assert not any(miss in teacher.text("room") for miss in MISSES)


def test_the_keys_are_those_of_the_whole_list(person):
    _, ada = lesson(person, "Ada", words="cat\tPurrs\nR2D2\tBeeps")
    assert ada.dictated == "cat" and "2" in ada.buttons("spell-keys")


def test_a_wrong_accent_stands_under_the_right_one(person):
    _, ada = lesson(person, "Ada", words="brûlée\tBurnt")
    shown = ada.spell("a", "b", "brulee").contents("spell-answer")
    assert [it.text() for it in shown if "data-wrong" in it.attributes] == ["ûu", "ée"]


def test_a_removed_pupil_is_told_so(person):
    teacher, ada = lesson(person, "Ada")
    teacher.press("Remove Ada").wait(1)
    assert "removed you" in ada.text("room") and "Check" not in ada.buttons()


def test_a_clue_that_holds_the_word_is_gapped_until_the_word_is_over(person):
    teacher, ada = lesson(person, "Ada", activity="Hangman")
    assert ada.text("clue") == "The _____ sat." and "The _____ sat." in teacher.text("room")
    assert "cat sat" not in " ".join(teacher.transport.sent)
    assert "The cat sat." in ada.type("cat").wait(2).reload().text("stage")
    assert "The cat sat." in teacher.text("room")


@pytest.mark.parametrize("activity", ["Hangman", "Spell it"])
@pytest.mark.parametrize("ended_by", ["losing", "timer", "teacher"])
def test_a_lost_word_is_tricky_but_not_one_that_the_teacher_ended(person, activity, ended_by):
    teacher, ada = lesson(person, "Ada", activity=activity, timer="30")
    tries = 6 if ended_by == "losing" else 1
    (ada.type(WRONG[:tries]) if activity == "Hangman" else ada.spell(*MISSES[:tries])).wait(2)
    if ended_by == "teacher":
        teacher.press("End this word")
    assert has_tricky_word(ada.wait(35)) == (ended_by != "teacher")


@pytest.mark.parametrize("typed", ["a \u200b b", "a" * 199 + " b"])
def test_a_try_reads_the_same_at_both_ends(typed):
    assert as_typed(as_typed(typed)) == as_typed(typed)
