"""What is stored outlasts other tabs, failures, backups and restarts, and goes when it should."""

import json
from dataclasses import replace

import pytest

from classroom import add, grid, hand_in, homework, teacher
from fakes import Profile, Tab
from fakes.loop import together
from hangman.engine.codec import from_json, to_json
from hangman.model.lessons import grid as grids
from hangman.storage.documents import DOCUMENTS
from hangman.storage.texts import unmasked
from hangman_tools.paths import PROJECT

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]


def all_that_is_kept(tab):
    stores = [tab.profile.local, tab.session, *tab.profile.databases.values()]
    texts = [text for store in stores for text in store.items.values()]
    documents = [unmasked(json.loads(it)) for it in texts if it.startswith("{")]
    inner = [text for it in documents for text in it.get("texts", {}).values()]
    return str(documents + [unmasked(json.loads(it)) for it in inner if it.startswith("{")])


def test_six_results_added_in_six_tabs_at_once_are_six_rows():
    link = homework(first := teacher())
    tabs = [first.second_tab("?page=results").fill("Paste your", hand_in(link, it)) for it in NAMES]
    with together(*tabs):
        for tab in tabs:
            tab.press("Add results")
    assert [list(grid(tab)) for tab in tabs] == [NAMES] * 6


def test_a_retry_keeps_what_another_tab_added_meanwhile():
    link = homework(tab := teacher())
    tab.profile.results.is_full = True
    assert "will be gone" in add(tab, hand_in(link, "Ada")).notice
    tab.profile.results.is_full = False
    add(tab.second_tab(), hand_in(link, "Ben"))
    tab.fill("Paste your", hand_in(link, "Cy")).press("Add results")
    assert list(grid(tab.reload())) == ["Ada", "Ben", "Cy"]


def test_counts_that_could_not_be_stored_join_another_tabs_later():
    first = Tab()
    second = first.second_tab("?length=5")
    first.profile.local.is_full = True
    first.win().profile.local.is_full = False
    second.win()
    assert first.next_word().win().reload().statistics()["Classic"][0] == 3


def test_an_export_has_what_another_tab_added_even_if_the_news_was_missed():
    link = homework(tab := teacher())
    add(tab, hand_in(link, "Ada")).miss_storage_events()
    add(tab.second_tab(), hand_in(link, "Ben"))
    assert b"Ben" in tab.download("Export CSV")[1]


def test_a_full_grid_refuses_the_newcomer_and_keeps_the_rest(monkeypatch):
    link = homework(tab := teacher())
    add(tab, " ".join(hand_in(link, name) for name in NAMES[:3]))
    monkeypatch.setattr(grids, "MOST_ATTEMPTS", 2)
    assert "from Di: This grid is full" in add(tab, hand_in(link, "Di")).text("results-intake")
    assert (list(grid(tab.reload())), tab.notice) == (NAMES[:3], "")


def test_a_grid_that_the_last_release_called_damaged_for_its_size_comes_back():
    add(tab := teacher(), hand_in(homework(tab)))
    stored = from_json(grids.Grid, tab.stored_grids[0])
    rows = tuple(stored.attempts[0]._replace(id=str(number)) for number in range(2001))
    text = json.dumps({"version": 2} | to_json(replace(stored, attempts=rows)))
    tab.profile.results.items = {f"damaged:{stored.id}": text}
    assert len(tab.open().stored_grids[0]["attempts"]) == 2001


def test_opening_results_reads_one_grid_however_many_there_are(monkeypatch):
    tab = teacher()
    for day in range(25):
        tab.profile.days_later = day
        homework(tab)
    add(tab, hand_in(tab.link)).open()
    made = []
    monkeypatch.setattr(
        grids.Grid,
        "__init__",
        lambda *given, init=grids.Grid.__init__, **named: made.append(init(*given, **named)),
    )
    assert list(grid(tab.open("?page=results"))) == ["Ada"]
    assert len(made) == 1
    assert tab.choose("Which lesson", "Older").text("results-menu").count("Homework") == 25


def test_importing_adds_another_browsers_counts_once_and_never_its_own_twice():
    here, there = Tab().win(), Tab("", Profile(seed=1)).win().next_word().lose()
    own, other = here.export_backup(), there.export_backup()
    here.go("Play").next_word().win()
    for backup in (own, other, other):
        assert here.import_backup(backup).notice == "Backup imported."
    assert here.statistics() == {"Classic": (3, 0, 1, 2, 2)}
    assert there.import_backup(here.export_backup()).statistics()["Classic"][:3] == (3, 0, 1)


def test_two_browsers_restored_from_one_backup_still_add_up():
    backup = Tab().win().export_backup()
    one, two = (Tab("", Profile(seed=it)).import_backup(backup).go("Play").win() for it in (1, 2))
    assert one.import_backup(two.export_backup()).statistics()["Classic"][0] == 3


def test_importing_asks_only_about_what_cannot_be_merged():
    backup = Tab().set("Picture", "Snowman").make_list("oak", "Trees").export_backup()
    tab = (
        Tab("", Profile(seed=1))
        .options()
        .choose("Theme", "Dark")
        .make_list("cat")
        .import_backup(backup)
    )
    assert "differ from those here, which were kept" in tab.notice
    assert (len(tab.stored_lists), tab.attribute("root", "data-theme")) == (2, "dark")
    assert tab.press("Use the backup’s").attribute("root", "data-picture") == "snowman"
    assert tab.undo().attribute("root", "data-theme") == "dark"


def a_busy_browser():
    link = homework(tab := teacher(Letters="Lower"))
    add(tab, hand_in(link, "Zebedee")).on_list("Play").lose().pass_screen("banana").type("a")
    tab.open(link).fill("Your name", "Wilhelmina").press("Start").win().next_word().type("z")
    tab.on_list("Projector").choose("Teams", "2 teams").type("cat")
    return tab.open("?mode=evil"), link


def test_a_backup_holds_all_that_a_person_would_miss():
    old, link = a_busy_browser()
    tab = Tab("", Profile(seed=4)).import_backup(old.export_backup())
    assert tab.notice == "Backup imported."
    assert tab.lists().field("Letters") == "Lower case"
    assert "Practise 1 missed word: Pets" in tab.buttons()
    assert tab.go("Play").resume("A friend").pattern == "_a_a_a"
    assert tab.resume("Projector").text("teams") == "🦊 Foxes 5🐼 Pandas 1"
    assert tab.open(link).press("Carry on").lives == 5
    assert list(grid(tab.open("?page=results"))) == ["Zebedee"]


def test_erase_leaves_nothing_and_undo_brings_it_all_back():
    tab, _ = a_busy_browser()
    before = json.loads(tab.export_backup())
    after = json.loads(tab.erase().undo().export_backup())
    assert {key: len(it or ()) for key, it in after.items() if key != "version"} == {
        key: len(it or ()) for key, it in before.items() if key != "version"
    }
    tab.profile.local.items["hangman:homework:x"] = "Wilhelmina, damaged"
    tab.erase().press("Empty this list").press("Delete for good")
    assert [it.items for it in tab.profile.databases.values()] == [{}] * 4
    assert set(tab.profile.local.items) <= {"hangman:copying"}


def test_names_go_by_themselves_on_any_later_visit():
    tab, _ = a_busy_browser()
    tab.open("?page=results").press("Delete all results").profile.days_later = 31
    assert "Zebedee" in all_that_is_kept(tab)
    assert "Zebedee" not in all_that_is_kept(tab.open("?mode=evil"))
    assert "Wilhelmina" in all_that_is_kept(tab)
    tab.profile.days_later = 400
    assert "Wilhelmina" not in all_that_is_kept(tab.open("?mode=evil"))


def test_closing_the_browser_between_two_words_keeps_the_projectors_run():
    tab = teacher().on_list("Projector").choose("Teams", "2 teams").type("cat").close()
    again = tab.second_tab().next_word()
    assert (again.text("title"), again.text("teams")) == (
        "Projector: Pets (2 of 3)",
        "🦊 Foxes 5🐼 Pandas 1",
    )


def test_closing_the_browser_keeps_a_childs_stickers():
    tab = Tab("?kids=1")
    picture = tab.game.description
    assert tab.type(tab.word).close().second_tab().text("goal") == picture


@pytest.mark.parametrize("fault", [Profile.fill_up, Profile.block])
def test_nothing_is_said_to_have_worked_that_a_reload_would_undo(fault):
    tab = Tab().make_list("cat").lists()
    fault(tab.profile)
    assert "will be gone" in tab.make_list("oak", "Trees").notice
    if "Delete: Pets" in tab.buttons():
        assert "couldn’t be undone" in tab.on_list("Delete").notice
    assert "couldn’t be undone" in tab.on_list("Delete", "Trees").notice
    assert ("couldn’t be deleted" in tab.press("Delete for good").notice) == (
        fault is Profile.block
    )
    assert "Undo" not in tab.buttons()


def test_results_ask_to_be_kept_and_a_copy_is_suggested_when_one_is_overdue():
    link, profile = homework(teacher()), Profile()
    profile.grants_persistence = True
    tab = add(Tab("", profile), f"{link} {hand_in(link)}")
    assert (profile.is_persistent, tab.text("copy-reminder")) == (True, "")
    profile.days_later = 15
    assert "in no backup yet" in tab.reload().text("copy-reminder")
    assert tab.press("Export backup").reload().text("copy-reminder") == ""
    assert "may clear" in add(Tab(), f"{link} {hand_in(link)}").text("copy-reminder")


def test_the_docs_list_every_document():
    table = (PROJECT / "docs/storage.md").read_text(encoding="utf-8")
    for it in DOCUMENTS:
        key = f"`{it.key}{'ID' * it.has_ids}`"
        days, backup = it.days or "", f"`{it.backup}`" if it.backup else ""
        if it.key != "damaged:":
            assert f"| {it.area} | {key} | {it.holds} | {it.owner} | {days} | {backup} |" in table
