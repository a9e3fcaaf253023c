"""An entry that is unlike the rest of its list is marked, and a clean list is left alone."""

import random

import pytest

from hangman.engine.alphabet import ALPHABETS
from hangman.importer.reader import read_list
from hangman_tools.paths import WORDLISTS

WORDS = ["otter", "badger", "weasel", "heron", "swallow", "puffin"]
LETTER = [
    "Dear families,",
    "The book fair opens in the hall on Tuesday. It closes on Friday.",
    "If you can help for an hour, please tell the office.",
    "Every class will have a turn to look round.",
    "Best wishes,",
    "Mr Okafor",
]


def among(line, clue=""):
    rows = [word + clue for word in WORDS]
    return read_list("\n".join([*rows[:3], line, *rows[3:]]))


@pytest.mark.parametrize(
    ("line", "clue", "reason", "mended"),
    [
        ("Bonus words", "", "heading", ("heading", None, None)),
        ("and then the harder ones", "", "a remark", ("drop", None, None)),
        ("Teacher: ms lee", "", "label", ("drop", None, None)),
        ("stoat ~", "", "“~”", ("play", "stoat", None)),
        ("stoat2", "", "number", ("drop", None, None)),
        ("stoąt", "", "“ą”", ("drop", None, None)),
        ("stoat, mink", "", "one phrase", ("play", "stoat", None)),
        ("stoat-white in winter", " - wild", "run into", ("play", "stoat", "white in winter")),
        ("stoat - <i>small</i>", " - wild", "web page", ("play", None, "small")),
    ],
)
def test_an_odd_entry_is_marked_with_its_reason_and_a_remedy(line, clue, reason, mended):
    reading = among(line, clue)
    assert list(reading.doubts) == [3] and reason in str(reading.doubts[3])
    assert reading.remedies[3][1:4] == mended


@pytest.mark.parametrize("line", ["polar bear", "New York", "x-ray", "café", "o’clock", "Monday"])
def test_an_ordinary_entry_is_not(line):
    reading = among(line)
    assert (len(reading.entries), reading.doubts, reading.notes) == (7, {}, ())


def test_what_much_of_a_list_has_is_no_oddity():
    assert not read_list("mp3\nmp4\nh2o\nco2\nwater").doubts


@pytest.mark.parametrize(
    "line",
    ["Say each one aloud.", "Look, cover, write and check every word.", "Test is on Friday!"],
)
def test_an_instruction_among_words_is_skipped_and_can_be_played_anyway(line):
    reading = among(line)
    assert [it.word for it in reading.entries] == WORDS
    assert reading.skipped[0].remedy.outcome == "play"


def test_a_sentence_with_a_clue_or_among_sayings_is_an_entry():
    assert len(among("What time is it now? - asks the hour", " - wild").entries) == 7
    sayings = "Many hands make light work.\nLook before you leap.\nThe early bird gets the worm."
    assert len(read_list(sayings).entries) == 3


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_letter_gives_no_entries_and_says_why(between):
    reading = read_list(between.join(LETTER))
    assert not reading.entries and "letter" in str(reading.notes[-1])


def test_a_top_row_in_another_case_than_the_rest():
    assert read_list("\n".join(["Wildlife", *map(str.upper, WORDS)])).title == "Wildlife"
    assert list(read_list("\n".join(["Wildlife", *WORDS])).doubts) == [0]


def test_lists_of_picture_names_seldom_raise_a_doubt():
    chance, warned = random.Random(1), 0
    for code, alphabet in ALPHABETS.items():
        lines = (WORDLISTS / code / "names.tsv").read_text(encoding="utf-8").splitlines()
        names = [it for line in lines if (it := line.partition("\t")[0]).replace(" ", "").isalpha()]
        lists = ("\n".join(chance.sample(names, 15)) for _ in range(10))
        warned += sum(bool(read_list(it, alphabet).doubts) for it in lists)
    assert warned <= 0.04 * 10 * len(ALPHABETS)
