"""Assignments, classes and the rows of a grid, over a term."""

import base64
import io
from urllib.parse import quote

import openpyxl
import pytest

from classroom import add, cells, grid, hand_in, homework, make_class, result, set_due, teacher
from fakes import Profile, Tab, starting
from hangman.model.lessons.attempt import Attempt
from hangman.model.lessons.grid import LIVE, Grid
from hangman.model.lessons.links import links_in
from hangman.model.lessons.school_class import names_in
from hangman.runs.run import Played, Run
from hangman.text import Language
from hangman.ui.features.results.spreadsheet import csv_of
from network import Network

WON, LOST_CAT = ["won"] * 3, ["lost", "won", "won"]


def class_with_homework(names="Ada, Ben, Zoë", **choices):
    tab = make_class(teacher(**choices), names)
    return tab, homework(tab)


def next_week(tab):
    tab.profile.days_later += 7
    return homework(tab.open("?page=boards"))


def match(tab, row, pupil):
    return tab.choose(f"Who is “{row}”", pupil).press(f"Match: {row}")


def row(tab, name):
    return tab.press(f"Change the row of {name}")


# Assignments.


def test_a_list_has_one_link_and_grid_for_each_day_that_it_is_set():
    first = homework(tab := teacher())
    assert homework(tab.reload()) == first != (second := next_week(tab))
    assert list(grid(add(tab, result(first, "Ada") + result(second, "Ben")))) == ["Ben"]
    assert list(grid(tab.choose("Which lesson", "Pets · Homework · 15 January"))) == ["Ada"]


def test_changed_choices_leave_one_grid_that_takes_results_from_every_link():
    sent = homework(tab := teacher(Lives="2"))
    for label, option in (("Lives", "9"), ("Clue", "Shown"), ("Activity", "Spell it")):
        tab.choose(label, option, "lesson-choices")
    pasted = f"{hand_in(sent, 'Ada', ['cat'])} {result(tab.link, 'Ben', emu=['emoo'])} {sent}"
    assert cells(add(tab, pasted)) == {
        "Adaearlier choices": ["not solved, 2 misses", "solved, 0 misses", "solved, 0 misses"],
        "Ben": ["solved, 0 misses", "solved, 0 misses", "solved, typed emoo"],
    }
    assert len(tab.stored_grids) == 1


def test_once_somebody_has_handed_in_other_choices_are_another_assignment():
    sent = homework(tab := teacher())
    add(tab.second_tab(), result(sent, "Ada"))
    tab.choose("Lives", "3", "lesson-choices")
    assert "its own link" in tab.notice
    assert list(grid(add(tab, result(tab.link, "Ben")))) == ["Ben"]


def test_two_classes_get_two_links_for_one_list_and_no_link_names_them():
    tab = make_class(make_class(teacher(), "Ada", "4B"), "Ben", "4C")
    first = tab.on_list("Set as homework").choose("For the class", "4B").link
    second = tab.on_list("Set as homework").choose("For the class", "4C").link
    assert first != second == tab.choose("For the class", "No class").link
    assert "Everyone in the class" in add(tab, result(first, "Ada")).text("results-standing")


def test_homework_that_was_only_opened_waits_at_home_with_its_latest_due_date():
    tab = teacher().on_list("Set as homework")
    pupil = Tab(set_due(tab, "2027-01-20").link, Profile(seed=1))
    pupil.open(tab.choose("Lives", "3", "lesson-choices").link)
    assert pupil.unfinished.count("Resume") == 1
    assert "Not started · Due 20 January 2027" in pupil.unfinished
    pupil.resume("Homework").fill("Your name", "Ada").press("Start").win()
    assert "2 of 3 · Due 22 January" in pupil.open(set_due(tab, "2027-01-22").link).unfinished


def test_a_pupils_own_result_link_shows_their_summary_even_after_starting_again():
    pupil = Tab(link := homework(teacher()), Profile(seed=1))
    pupil.fill("Your name", "Ada").press("Start").lose().next_word().win().next_word().win()
    own = pupil.press("Finish").value("result-link")
    assert "You got 2 of 3" in pupil.open(own).reload().text("homework")
    pupil.press("Start again, or as someone else").fill("Your name", "Ada").press("Start")
    assert "You got 2 of 3" in pupil.open(own).reload().text("homework")
    assert pupil.open(result(link, "Ben")).screen == "results"


# Links.


def safe_links(link):
    return f"https://eur01.safelinks.protection.outlook.com/?url={quote(link, '')}&data=05%7C02"


def google(link):
    return f"https://www.google.com/url?q={quote(link, ':/')}&sa=D"


def proofpoint_2(link):
    escaped = quote(link, "/").replace("-", "%2D").replace("_", "%5F")
    escaped = escaped.replace("%", "-").replace("/", "_")
    return f"https://urldefense.proofpoint.com/v2/url?u={escaped}&d=DwMF"


def proofpoint_3(link):
    taken = base64.urlsafe_b64encode("".join(c for c in link if c in "#%=").encode()).decode()
    starred = "".join("*" if c in "#%=" else c for c in link)
    return f"https://urldefense.com/v3/__{starred}__;{taken.rstrip('=')}!!Kw9_x!abc$"


def wrapped(link):
    return "\n> ".join(link[start : start + 7] for start in range(0, len(link), 7))


def message_source(link):
    return link.replace("=", "=3D")[:-20] + "=\r\n" + link[-20:]


@pytest.mark.parametrize(
    "filters",
    [
        *([it] for it in (safe_links, google, proofpoint_2, proofpoint_3, message_source)),
        [google, safe_links, wrapped],
        [proofpoint_2, safe_links],
        [safe_links, proofpoint_3, wrapped],
    ],
)
def test_links_are_read_through_mail_filters(filters):
    link = homework(teacher())
    links = [f"https://school.example/a-b/#{result(link, it).split('#')[1]}" for it in "ABC"]
    for rewrite in filters:
        links = [*map(rewrite, links)]
    found = links_in(" My result = good.\n".join(links))
    assert [it.attempt.name for it in found] == ["A", "B", "C"]


def test_a_link_that_a_filter_hides_is_named():
    link = homework(tab := teacher())
    add(tab, f"{result(link, 'Ada')} https://protect-eu.mimecast.com/s/AbCd?domain=x")
    assert "Result 2: A mail filter has hidden" in tab.text("results-intake")


def test_a_long_link_is_offered_as_a_file_that_results_can_read():
    words = [a + b + c for a in "bcdfg" for b in "aeiou" for c in "nptx"]
    lines = (
        f"{it} - {base64.b64encode(it.encode() * 2).hex()} {n**9}" for n, it in enumerate(words)
    )
    tab = Tab().make_list("\n".join(lines)).on_list("Set as homework")
    name, page = tab.download("Save it as a file to send")
    assert (name, tab.link in page.decode()) == ("Homework-Pets.html", True)
    other = Tab("?page=results").drop(page).drop(result(tab.link, "Ada").encode())
    assert grid(other) == {"Ada": ["won"] * 100}
    assert "Save it as a file to send" not in teacher().on_list("Set as homework").buttons()


# Rows.


@pytest.mark.parametrize("typed", ["Ada, Ben Lee;Zoë", "1. Ada\n2) Ben\tLee,\n\n• Zoë"])
def test_a_register_is_typed_or_pasted(typed):
    assert names_in(typed) == ["Ada", "Ben Lee", "Zoë"]


def test_a_name_joins_its_pupil_and_an_unknown_one_is_asked_about_once():
    tab, link = class_with_homework()
    add(tab, result(link, "ZOE") + result(link, "Benny") + result(link, "Mum"))
    assert "not matched to one yet: Ada, Ben" in tab.text("results-standing")
    match(match(tab, "Benny", "Ben"), "Mum", "Not in this class")
    link = next_week(tab)
    assert list(grid(add(tab, result(link, "benny") + result(link, "Mum")))) == ["Ben", "Mum"]
    assert tab.text("results-standing") == "Not handed in: Ada, Zoë"


def test_a_name_that_two_pupils_share_is_never_learnt():
    tab, link = class_with_homework("Sam B, Sam K")
    match(add(tab, result(link, "Sam")), "Sam", "Sam K")
    assert "More than one" in add(tab, result(next_week(tab), "Sam")).text("results-questions")


def test_a_namesake_who_joins_later_changes_no_earlier_week():
    tab, first = class_with_homework("Sam")
    add(tab, result(first, "Sam"))
    second = next_week(tab)
    tab.profile.days_later += 1
    add(tab, result(second, "Sam") + result(second, "Sam"))
    assert list(grid(match(tab, "Sam, result 2", "A new pupil"))) == ["Sam (1)", "Sam (2)"]
    assert list(grid(tab.open(result(first, "Eve")))) == ["Evenot matched", "Sam (1)"]


def test_two_results_under_one_name_are_two_rows_until_they_are_merged():
    link = homework(tab := teacher())
    two = {"Samresult 1": LOST_CAT, "Samresult 2": WON}
    assert grid(add(tab, result(link, "Sam", cat=None) + result(link, "Sam"))) == two
    row(tab, "Sam, result 2").choose("The same pupil as", "Sam").press(starting("Merge"))
    assert grid(tab) == {"Sam2 results": LOST_CAT}
    assert grid(row(tab, "Sam, 2 results").press("Separate the results")) == two


def test_corrections_outlast_a_second_paste_and_backups_in_either_direction():
    link = homework(tab := teacher())
    pasted = "".join(result(link, it) for it in ("Ada", "Ada B", "Bn", "Rude"))
    stale = add(tab, pasted).export_backup()
    row(tab.open("?page=results"), "Bn").fill("Name on", "Ben").press("Rename: Bn")
    row(tab, "Ada B").choose("The same pupil as", "Ada").press("Merge: Ada B")
    row(tab, "Rude").press("Delete this row")
    assert "you deleted it before" in add(tab, pasted).text("results-intake")
    other = Tab().import_backup(stale).import_backup(tab.export_backup())
    for it in (tab.import_backup(stale), other):
        assert list(grid(it.open("?page=results"))) == ["Ada2 results", "Ben"]
        assert "Rude" not in str(it.profile.results.items)


def test_undoing_one_correction_leaves_those_made_since_and_outlasts_a_backup():
    tab, link = class_with_homework()
    row(add(tab, result(link, "Ada") + result(link, "Benny")), "Ada").press("Delete this row")
    backup = match(tab, "Benny", "Ben").export_backup()
    tab.bring_back("Results of Ada").import_backup(backup)
    assert list(grid(tab.open("?page=results"))) == ["Ada", "Ben"]
    assert "Who is “Benny”" in tab.bring_back("Benny").text("results-questions")


def test_a_renamed_pupil_keeps_their_results_and_a_removed_one_stays_removed():
    tab, link = class_with_homework()
    stale = add(tab, result(link, "Ada") + result(link, "Ben")).export_backup()
    tab.go("Classes").press("Ada").fill("The pupil’s name", "Adaline").press("Rename: Ada")
    tab.press("Zoë").press("Remove from the class").undo().press("Ben")
    tab.press("Remove from the class").fill("More names", "Zoe\nCy").press("Add")
    assert tab.import_backup(stale).go("Classes").buttons("class-pupils") == [
        "Adaline",
        "Cy",
        "Zoë",
    ]
    assert list(grid(tab.go("Results"))) == ["Adaline", "Ben"]
    assert tab.text("results-standing") == "Not handed in: Cy, Zoë"


def test_a_class_is_taken_from_a_grid_and_deleting_it_keeps_the_results():
    link = homework(tab := teacher())
    add(tab, result(link, "Ben") + result(link, "Ada")).choose("Class", "A new class")
    assert tab.go("Classes").buttons("class-pupils") == ["Ada", "Ben"]
    assert list(grid(tab.press("Delete the class").go("Results"))) == ["Ada", "Ben"]
    assert tab.go("Classes").bring_back("Class 1").buttons("class-pupils") == ["Ada", "Ben"]


def test_a_live_grid_keeps_its_class_and_its_unfinished_words_as_the_lesson_goes_on():
    [lesson] = links_in(homework(teacher()))
    ended = Run(lesson, {"cat": Played("passed", "c.")}, id="a", name="Ada")
    reloaded = Run(lesson, {"emu": Played("won", "!")}, id="a", name="Ada")
    first, then = (Grid("g", LIVE, 0, lesson, (Attempt.of(it),)) for it in (ended, reloaded))
    both = first.changed(lesson, "4b", at=1).merged(then)
    assert [it.result for it in both.rows[0].marks] == ["unfinished", "unplayed", "won"]
    assert both.class_id == "4b"


def test_a_live_lesson_joins_a_class_and_a_word_ended_early_is_not_finished():
    tab = make_class(Tab("", Profile(network=(network := Network()))), "Ada, Ben")
    tab.make_list("cat\ndog").choose("Order", "As listed").on_list("Live lesson").wait()
    ada = Tab("", Profile(seed=1, network=network)).join(tab.code, "ada")
    tab.press("Start").wait()
    ada.type("c").wait()
    tab.press("End this word").wait().press("Next word").wait()
    ada.call("dog").wait()
    tab.open("?page=results").choose("Class", "4B")
    assert cells(tab) == {"Ada": ["not finished", "solved, 0 misses"]}
    assert tab.text("results-standing") == "No result: Ben"


# What the teacher learns, and takes away.


def test_hard_words_become_a_list_or_homework_in_one_press():
    tab, link = class_with_homework(Activity="Spell it")
    add(tab, result(link, "Ada", emu=["emoo", "Emoo"]) + result(link, "Ben", emu=["emoo", "imu"]))
    add(tab, result(next_week(tab), "Ada", cat=["kat"])).go("Classes")
    assert "emu2 of 3emoo\u00a0×2, imucat1 of 3kat" in tab.text("class-hardest")
    assert tab.press("Make a list of these").stored_lists[0]["words"] == ["emu", "cat"]
    assert tab.press("Set these as homework").field("For the class") == "4B"
    [lesson] = links_in(tab.press("Ben").press("Set these as homework").link)
    assert [it.word for it in lesson.words.entries] == ["emu"]
    assert (lesson.words.name, tab.field("For the class")) == ("Missed: 4B", "No class")


def test_names_and_typed_words_are_text_in_the_workbook():
    tab, link = class_with_homework("=1+1, 007", Activity="Spell it")
    content = add(tab, result(link, "=1+1", cat=["=2", "1/2"])).download("Export for Excel")[1]
    rows, words = (
        list(it.iter_rows(min_row=2)) for it in openpyxl.load_workbook(io.BytesIO(content))
    )
    assert [it.value for it in rows[0][:4]] == ["=1+1", 1, 3, "solved, typed =2 / 1/2"]
    assert [it.value for it in (rows[1][0], *words[0])] == ["007", "cat", 1, 1, "=2", "1/2"]
    assert {it.data_type for it in (rows[0][0], rows[1][0], *words[0][3:])} == {"s"}


def test_csv_has_semicolons_where_the_comma_is_for_decimals():
    class German:
        def pgettext(self, context, message):
            return "."

        def gettext(self, message):
            return message

    assert csv_of([["a", 1]], Language(German(), "de")).decode("utf-8-sig") == '"a";"1"\r\n'


# A term.

NAMES = [
    *("Sam", "Sam", "Zoë", "Ben", "Ivy", "Joe", "Lena", "Omar"),
    *(start + end for start in ("Al", "Dar", "Mil", "Tor") for end in ("a", "en", "is", "o", "y")),
]
WEEKS = [["because", "friend"], ["island", "said"], ["because", "school"]] * 2
RIGHT = "solved, 0 misses"


def test_a_class_of_28_through_six_weeks():
    tab = make_class(teacher(Activity="Spell it"), "\n".join(NAMES))
    for number, words in enumerate(WEEKS[:3]):
        tab.make_list("\n".join(f"{it} - a clue" for it in words), f"List {number}")
    tablet = Tab("", Profile(seed=7)).add_player("Joe", own="Ivy")
    labels = ["Sam (1)", "Sam (2)", *NAMES[2:]]
    expected, late = [], ""

    def on_the_tablet(link, name, typed):
        tablet.open(link).be(name).press("Start")
        tablet.spell(*typed, tablet.dictated).press("Next word")
        return tablet.spell(tablet.dictated).press("Finish").value("result-link")

    for week, (hard, _) in enumerate(WEEKS):
        tab.profile.days_later = tablet.profile.days_later = 7 * week
        link = tab.open("?page=boards").on_list("Set as homework", f"List {week % 3}").link
        sent, wanted = {}, {}
        for number, (name, label) in enumerate(zip(NAMES, labels, strict=True)):
            typed = [hard[:-1], hard + "e"][: (number + week) % 3]
            wanted[label] = [f"solved, typed {' / '.join(typed)}" if typed else RIGHT, RIGHT]
            if name in ("Ivy", "Joe"):
                sent[label] = on_the_tablet(link, name, typed)
            else:
                given = {"Zoë": "zoe", "Ben": "Benny"}.get(name, name)
                sent[label] = result(link, given, **{hard: typed})
        if week == 1:
            late = sent.pop("Lena")
        if week == 2:  # Omar does it again on another device
            sent["again"] = result(link, "Omar", **{hard: ["x"]})
            wanted["Omar2 results"] = wanted.pop("Omar")
        if week == 3:  # the link went out from the old laptop
            days = tab.profile.days_later
            tab = Tab("", Profile(seed=8)).import_backup(tab.export_backup())
            tab.profile.days_later = days
        add(tab, "\nThanks\n".join([late * (week == 4), *map(safe_links, sent.values())]))
        match(match(tab, "Sam, result 2", "Sam (2)"), "Sam", "Sam (1)")
        if week == 0:
            match(tab, "Benny", "Ben")
        if week == 2:
            match(tab, "Omar, result 2", "Omar, who has")
        standing = "Not handed in: Lena" if week == 1 else "Everyone in the class has a result."
        assert (tab.text("results-questions"), tab.text("results-standing")) == ("", standing)
        expected.append(wanted)

    for week, wanted in enumerate(reversed(expected)):
        tab.go("Classes").press(starting("List "), "class-lessons", nth=week)
        assert len(wanted) == 28 and cells(tab) == wanted
    assert "because74 of 112becaus\u00a0×74, becausee\u00a0×38" in tab.go("Classes").text(
        "class-hardest"
    )
    assert tab.press("Lena").text("class-pupil").count("2 of 2 solved") == 6
