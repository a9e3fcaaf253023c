"""Stump the robot."""

import json

from fakes import Profile, Tab
from hangman.proof.record import read_record
from hangman_tools.commands.verify import report_on


def start(word, tab=None):
    return (tab or Tab()).go("Stump the robot").fill("Your secret word", word).press("Start")


def watch(tab):
    for _ in range(80):
        if tab.state != "playing":
            return tab
        tab.idle()
    raise AssertionError("The robot never finished")


def test_it_guesses_by_itself_says_how_sure_it_is_and_takes_no_help():
    tab, said = start("Banana split"), set()
    assert tab.value("commitment") and "banana" not in tab.source().lower()
    while tab.type("q").state == "playing":
        said.add(tab.text("tally"))
    assert "q" not in tab.guesses and any("% sure" in it for it in said)
    assert tab.text("result").startswith("The robot got it")
    assert tab.statistics() == {"Stump the robot": (0, 0, 1, 0, 0)}


def test_a_reload_or_a_second_tab_changes_no_move():
    tab = start("rhythm").idle().reload()
    watch(tab.second_tab())
    assert watch(tab).guesses == watch(start("rhythm", Tab("", Profile(seed=4)))).guesses


def test_stumpers_are_kept_with_real_words_first_and_shared_as_challenges():
    tab = watch(start("zzz", watch(start("xqzvw"))))
    assert tab.text("result").startswith("You stumped it!")
    tab = watch(start("jazz", tab)).press("Another word")
    assert tab.buttons("stumpers")[0] == "Share: jazz"
    tab.press("Share: xqzvw")
    assert "xqzvw" not in tab.clipboard and Tab(tab.clipboard.split()[-1]).word == "xqzvw"
    assert tab.add_player("Ben").go("Stump the robot").text("stumpers") == ""


def test_a_records_check_replays_the_moves():
    record = watch(start("jazz")).record()
    assert report_on(read_record(record)).status == "verified"
    data = json.loads(record)
    data["clues"][1:3] = data["clues"][2:0:-1]
    peeked = json.dumps(data)
    assert report_on(read_record(peeked.encode()))[::2][:2] == ("contradicted", 2)
    assert "On turn 2 the robot" in Tab("?page=verify").pick("Pick", peeked.encode()).text(
        "findings"
    )
    data["robot"]["sha256"] = "0" * 64
    assert report_on(read_record(json.dumps(data).encode())).status == "unverified"


def test_offline_it_says_so_and_goes_on_when_asked():
    tab = Tab().go("Stump the robot")
    tab.profile.is_offline = True
    assert "Check your connection" in tab.fill("Your secret word", "cat").press("Start").notice
    tab.profile.is_offline = False
    assert watch(tab.press("Try again")).guesses


def test_a_word_that_cannot_be_played_is_refused_by_its_cause():
    assert "“ж”" in start("ж").text("robot-error")


def test_the_hint_has_a_letter_for_a_name_that_no_dictionary_has():
    tab = Tab().pass_screen("Huddersfield").hint()
    while tab.state == "playing":
        assert "% sure" in tab.text("advice")
        tab.type(tab.value("hint"))
    assert len(tab.guesses) > 6
