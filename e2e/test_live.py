"""A live lesson between two real pages."""

from playwright.sync_api import expect

from online import join_room, online
from player import PHONE


def test_a_lesson_goes_from_a_pasted_list_to_its_results(visitor):
    teacher = online(visitor, "?page=boards").press("New list")
    teacher.page.get_by_label("Words, one to a line").fill("emu - a big bird")
    teacher.page.get_by_label("Name", exact=True).fill("Birds")
    teacher.save_board().press("Live lesson: Birds")
    pupil = online(visitor, viewport=PHONE)
    join_room(pupil, teacher.value("room-code"), "Ada").reads("Hello, Ada!")
    teacher.reads("1 pupil is here").press("Start")
    pupil.reads("Ada · 1 of 1", "#title").type("zqxjvk").reads("The word never changed")
    teacher.press("Finish")
    expect(pupil.page.get_by_test_id("missed-words")).to_have_text("emu")
    teacher.press("See the results").reads("Ada", "#results-grid")
    expect(teacher.page.locator("#results-grid [data-result=lost]")).to_have_count(1)
    pupil.press("Practise the missed words").sees(state="playing", pattern="___")
