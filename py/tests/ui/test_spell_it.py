"""Hearing a word, or reading its clue, and typing it."""

import pytest

from fakes import Profile, Tab
from hangman.engine.alphabet import ALPHABETS
from hangman.engine.spelling import Entry
from hangman.model.lessons.links import links_in
from hangman.runs.spelling import gapped


def alone(words, voices=("en",)):
    (profile := Profile()).voices = set(voices)
    return Tab("", profile).make_list(words).on_list("Spell it")


def teacher(words, activity="Spell it"):
    return Tab().make_list(words).choose("Activity", activity).choose("Order", "As listed")


def pupil_of(tab):
    return Tab(tab.on_list("Set as homework").link).fill("Your name", "Ada").press("Start")


def logs(pupil):
    [result] = links_in(pupil.value("result-link"))
    return result.attempt.logs


def test_the_word_is_heard_and_is_nowhere_on_the_page():
    tab = pupil_of(teacher("because"))
    assert tab.profile.heard == ["because"] and "because" not in tab.source()
    assert "Right" in tab.spell(" Because ").text("spell-remark")


@pytest.mark.parametrize(
    ("word", "wrong", "right"),
    [
        ("café", "cafe", "cafe\u0301"),
        ("don't", "dont", "don’t"),
        ("ice cream", "icecream", "ice  cream"),
    ],
)
def test_only_the_exact_spelling_is_right_however_it_was_typed(word, wrong, right):
    tab = alone(word, voices=ALPHABETS)
    assert tab.spell(wrong).text("spell-remark") == "Not quite. 2 tries left."
    assert "Right" in tab.spell(right).text("spell-remark")


def test_every_letter_of_the_list_has_a_key():
    assert "é" in alone("café\ndog\nhouse", voices=ALPHABETS).buttons("spell-keys")


def test_capitals_count_if_the_teacher_says_so():
    pupil = pupil_of(teacher("Paris").tick("Capitals count")).spell("paris")
    assert "P" in pupil.press("Capital letters").buttons("spell-keys")
    assert logs(pupil.spell("Paris").press("Finish")) == ("\nparis\nParis",)


def test_after_three_tries_the_word_is_lined_up_and_must_be_copied():
    tab = alone("because").spell("becos", "becos", "bekos").reload().spell("becuse")
    wrong = [it.text() for it in tab.contents("spell-answer") if "data-wrong" in it.attributes]
    assert wrong == ["a·"] and "Finish" not in tab.spell("becuase").buttons()
    tab.spell("because").press("Finish")
    assert "You got 0 of 1." in tab.text("spell-ending")
    assert tab.press("Practise the missed words").dictated == "because"
    assert "1 word to try again" in tab.home().text("tricky-card")


def test_with_no_voice_and_no_clue_the_word_is_shown_covered_and_typed():
    tab = alone("because", voices=())
    assert tab.value("spell-word") == "because" and "Check" not in tab.buttons()
    assert "because" not in tab.press("Cover it").text("screen-spell")
    assert "Right" in tab.spell("because").text("spell-remark")


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("cat", "Cats scatter. The cat sat.", "_____s scatter. The _____ sat."),
        ("a", "An apple a day", "An apple _____ day"),
        ("jump", "She jumped.", "She _____ed."),
        ("don't", "I don’t know", "I _____ know"),
    ],
)
def test_a_clue_that_holds_the_word_becomes_a_gapped_sentence(word, clue, shown):
    assert gapped(clue, Entry(word.replace("'", ""), spelling=word)) == shown


def test_hangman_and_then_spell_it_make_one_result():
    tab = teacher("cat\tThe cat sat.\ndog\tIt barks", "Hangman, then").choose("Clue", "Shown")
    pupil = pupil_of(tab)
    assert pupil.text("clue") == "The _____ sat."
    assert (pupil.attribute("root", "data-picture"), pupil.attribute("game", "data-typeface")) == (
        "snowman",
        "plain",
    )
    pupil.win().next_word().win().press("Now spell them").spell("kat")
    assert pupil.profile.heard == ["cat. The cat sat. cat."]
    pupil.open().resume().press("Carry on")
    assert pupil.text("spell-remark") == "Not quite. 2 tries left."
    pupil.spell("cat").next_word().spell("dog").press("Finish")
    assert logs(pupil) == ("!\nkat\ncat", "!\ndog")
    assert "1 result added" in tab.open(pupil.value("result-link")).text("results-intake")


def test_on_the_projector_a_word_can_be_skipped_and_none_becomes_the_teachers_own():
    tab = teacher("cat\ndog").on_list("Projector").press("Skip").spell("dok", "dog")
    assert "You got 1 of 1." in tab.press("Finish").text("spell-ending")
    assert tab.home().text("tricky-card") == ""


def test_in_kids_it_has_five_of_the_childs_words_and_leads_nowhere_else():
    tab = Tab("?kids=1").grown_up().press("Spell it").reload()
    for _ in range(4):
        assert len(tab.dictated) <= 4 and "Home" not in tab.buttons() and not tab.notice
        tab.spell(tab.dictated).next_word()
    assert (
        tab.spell(tab.dictated).press("Finish").press("Back to the game").game.mode.name == "kids"
    )


def test_a_topic_can_be_spelt_with_storage_full():
    tab = Tab().lists()
    tab.profile.fill_up()
    tab.press("Spell it: Animals")
    assert "Word 2 of 15" in tab.spell(tab.dictated).next_word().text("spell-title")


def test_a_worksheet_keeps_the_words_for_its_answer_key():
    tab = Tab().make_list("cat\tThe cat sat.\nhorse\t").on_list("Print a worksheet")
    sheet, key = tab.profile.printed[0].split("Answers: Pets")
    assert sheet.endswith("The _____ sat.h _ r _ e") and key == "cathorse"


def test_an_address_spells_a_pack_or_a_lists_link():
    tab = Tab("?mode=spell&pack=food&words=de")
    assert (tab.attribute("game", "data-mode"), tab.state, tab.lives) == ("spell", "playing", 3)
    assert tab.spell("x").reload().lives == 2 and tab.value("word-input") == ""
    link = Tab().make_list("because").on_list("Share").link
    assert Tab("?mode=spell#" + link.partition("#")[2]).spell("because").state == "won"


def test_finished_homework_waits_at_home_until_its_link_is_copied():
    tab = Tab().make_list("cat").on_list("Set as homework").choose("What pupils do", "Spell it")
    pupil = Tab(tab.link).fill("Your name", "Ada").press("Start").spell("cat").press("Finish")
    assert "Send your link" in pupil.unfinished
    assert pupil.resume().press("Copy link").unfinished == ""


def test_a_picture_with_no_voice_gives_its_first_letter():
    tab = Tab("?mode=spell&words=de")
    assert f"starts with “{tab.dictated[0]}”" in tab.text("spell-remark")


def test_a_grown_up_can_be_called_from_spell_it():
    assert Tab("?kids=1").grown_up().press("Spell it").leave_kids().game.mode.name == "classic"
