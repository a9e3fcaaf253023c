"""A live lesson between two real pages."""

from playwright.sync_api import expect

from online import join_room, online
from player import PHONE

A4_LANDSCAPE = {"width": 1047, "height": 718}  # inside margins of 1 cm
WAKE_LOCKS = """;{
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  };
}"""


def test_a_lesson_goes_from_a_pasted_list_to_its_results(visitor):
    teacher = online(visitor, "?page=boards", WAKE_LOCKS).write_list("emu - a big bird", "Birds")
    teacher.menu("In class: Birds").press("Live lesson: Birds")
    pupil = online(visitor, viewport=PHONE)
    join_room(pupil, teacher.value("room-code"), "Ada").reads("Hello, Ada!")
    teacher.reads("1 pupil is here").press("Start")
    pupil.reads("Ada · 1 of 1", "#title").type("zqxjvk").reads("the word never changed")
    teacher.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    teacher.page.wait_for_function("() => locks.length === 2 && !locks[1].released", polling=100)
    teacher.press("Finish")
    teacher.page.wait_for_function("() => locks.every((lock) => lock.released)", polling=100)
    expect(pupil.page.get_by_test_id("missed-words")).to_have_text("emu")
    teacher.press("See the results").reads("Ada", "#results-grid")
    expect(teacher.page.locator("#results-grid [data-result=lost]")).to_have_count(1)
    pupil.press("Practise the missed words").sees(state="playing", pattern="___")


def test_at_their_own_pace_and_then_on_paper(visitor):
    words = [f"ox{first}{second}" for first in "abcd" for second in "abcdefghi"]
    teacher = online(visitor, "?page=boards").write_list("\n".join(words), "Oxen")
    teacher.menu("In class: Oxen").press("Live lesson: Oxen").page.get_by_label("Own pace").click()
    teacher.press("Start")
    pupil = online(visitor, viewport=PHONE)
    join_room(pupil, teacher.value("room-code"), "Ada").reads("Ada · 1 of 36", "#title")
    pupil.type("zqjvkw").reads("the word never changed").press("Next word").reads("2 of 36")
    expect(teacher.page.locator(".players progress")).to_have_attribute("value", "1")
    teacher.press("End the lesson").press("End it now").press("See the results")
    teacher.reads("Ada", "#results-grid").page.emulate_media(media="print")
    teacher.page.set_viewport_size(A4_LANDSCAPE)
    expect(teacher.page.locator("#results-grid thead span:visible")).to_have_text(words)
    expect(teacher.page.locator("button:visible, nav:visible")).to_have_count(0)
    assert not teacher.scrolls_sideways()
