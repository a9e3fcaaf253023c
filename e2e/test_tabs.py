"""Several real tabs, changing one browser's storage at the same moment."""

from playwright.sync_api import expect

from hangman.engine.spelling import Entry
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.links import Result, homework_fragment, result_fragment
from hangman.runs.lesson import Lesson
from hangman.runs.word_list import WordList

TABS, ROUNDS = 4, 5
LESSON = Lesson(WordList(name="Pets", entries=(Entry("cat"),)))
# Every tab acts on one signal.
LISTEN = (
    """() => { (window.signal = new BroadcastChannel("test")).onmessage = () => window.act(); }"""
)
SIGNAL = """() => new BroadcastChannel("test").postMessage("go")"""
FOLLOW = """(fragment) => { window.act = () => { location.hash = fragment; }; }"""
GIVE_UP = """() => { window.act = () => document.getElementById("notice-offer").click(); }"""


def test_tabs_that_write_at_once_lose_no_result_and_no_count(visitor):
    first = visitor().open("?length=4")
    tabs = [first, *(visitor(beside=first).open(f"?length={5 + n}") for n in range(TABS - 1))]
    for tab in tabs:
        tab.page.evaluate(LISTEN)
        tab.type("e").press("Give up").page.evaluate(GIVE_UP)
    first.page.evaluate(SIGNAL)
    for tab in tabs:
        tab.sees(state="lost")
    first.go("Stats").reads(f"{TABS}Games played")

    for number in range(ROUNDS):
        for place, tab in enumerate(tabs):
            result = Result(Attempt(name := f"Pupil {number} {place}", name, ("cat",)), LESSON.id)
            tab.page.evaluate(FOLLOW, f"{result_fragment(result)}&{homework_fragment(LESSON)}")
        first.page.evaluate(SIGNAL)
        for tab in tabs:
            expect(tab.page.locator("#results-grid td[data-result]")).to_have_count(
                TABS * (number + 1)
            )
