"""Whatever a player made can be brought back, and what the page says about it is true."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from fakes import Tab
from fakes.tab import LIST_NAME, LIST_WORDS

ONE_WIN = {"Classic": (1, 0, 0, 1, 1)}
WORDS = "cat - purrs\ndog"


class Loss(NamedTuple):
    """A way to lose something. `look` gives `before` until it is lost, and then `after`."""

    make: Callable
    lose: Callable
    look: Callable
    before: object
    after: object


def look_at_lists(tab):
    return [(name, tab.stored_lists[0]["words"]) for name in tab.lists().list_names]


def look_at_draft(tab):
    return (tab.field(LIST_NAME), tab.field(LIST_WORDS)) if tab.lists().is_editing else None


def look_at_unfinished(tab):
    return "_A_A_A" in tab.unfinished


def a_list(tab):
    return tab.make_list(WORDS)


PETS = [("Pets", ["cat", "dog"])]
LOSSES = {
    "deleted list": Loss(a_list, lambda tab: tab.on_list("Delete"), look_at_lists, PETS, []),
    "overwritten list": Loss(
        a_list,
        lambda tab: tab.on_list("Edit").rewrite_list("yak\nowl", "Zoo"),
        look_at_lists,
        PETS,
        [("Zoo", ["yak", "owl"])],
    ),
    "cancelled draft": Loss(
        lambda tab: tab.write_list(WORDS, "Pets"),
        lambda tab: tab.lists().press("Cancel"),
        look_at_draft,
        ("Pets", WORDS),
        None,
    ),
    "unfinished game": Loss(
        lambda tab: tab.pass_screen("banana").type("a").go("Classic"),
        Tab.forget,
        look_at_unfinished,
        True,
        False,
    ),
    "erased statistics": Loss(Tab.win, Tab.erase, Tab.statistics, ONE_WIN, {}),
}


@pytest.fixture(params=LOSSES)
def loss(request):
    return LOSSES[request.param]


def test_undo_brings_it_back_at_once(loss):
    tab = loss.lose(loss.make(Tab())).undo()
    assert loss.look(tab) == loss.before == loss.look(tab.reload())


@pytest.mark.parametrize(
    ("name", "screen"),
    [(name, Tab.options) for name in LOSSES]
    + [(name, Tab.lists) for name in ("deleted list", "overwritten list", "cancelled draft")],
)
def test_it_can_be_brought_back_after_further_clicks_and_a_reload(name, screen):
    loss = LOSSES[name]
    tab = loss.lose(loss.make(Tab())).go("Help").go("Play").set("Picture", "Snowman").reload()
    assert loss.look(tab) == loss.after
    assert "Recently deleted" in screen(tab).text("game")
    assert loss.look(tab.bring_back()) == loss.before == loss.look(tab.reload())


def test_it_can_be_lost_and_brought_back_twice(loss):
    tab = loss.make(Tab())
    for _ in range(2):
        assert loss.look(loss.lose(tab).reload()) == loss.after
        assert loss.look(tab.options().bring_back()) == loss.before


def test_a_second_tab_can_bring_it_back(loss):
    first = loss.make(Tab())
    second = first.second_tab("?length=4")
    loss.lose(first)
    assert loss.look(second.options().bring_back()) == loss.before


def test_bringing_it_back_from_both_tabs_does_no_harm(loss):
    first = loss.lose(loss.make(Tab())).options()
    second = first.second_tab("?length=4").options().miss_storage_events()
    first.bring_back()
    assert "already been brought back" in second.bring_back().notice
    assert loss.look(first) == loss.before


def test_with_no_room_to_keep_it_nothing_is_lost_without_asking(loss):
    tab = loss.make(Tab())
    tab.profile.trash.is_full = True
    assert "couldn’t be undone" in loss.lose(tab).notice
    assert (
        loss.look(tab.reload() if loss.look is look_at_draft else tab.second_tab()) == loss.before
    )


def test_with_no_room_to_keep_it_it_can_go_for_good(loss):
    tab = loss.make(Tab())
    tab.profile.trash.is_full = True
    assert "couldn’t be undone" in loss.lose(tab).notice
    tab.press(tab.buttons("notice")[0])
    assert "Undo" not in tab.buttons()
    assert loss.look(tab.reload()) == loss.after
    assert tab.options().deleted == []


@pytest.mark.parametrize("name", [name for name in LOSSES if LOSSES[name].after in ([], {}, False)])
def test_deleting_for_good_makes_room_in_full_storage(name):
    loss = LOSSES[name]
    tab = loss.make(Tab())
    tab.profile.fill_up()
    assert "Undo" not in loss.lose(tab).press("Delete for good").buttons()
    assert "full or blocked" not in tab.notice
    assert loss.look(tab.reload()) == loss.after


def test_what_cannot_be_stored_is_not_said_to_be_back_and_stays_in_the_trash(loss):
    tab = loss.lose(loss.make(Tab())).reload().options()
    tab.profile.fill_up()
    tab.session.is_full = True
    assert "full" in tab.bring_back().notice
    assert "is back" not in tab.notice
    tab.close().profile.fill_up(False)
    tab.session.is_full = False
    assert loss.look(tab.reload()) == loss.after
    assert loss.look(tab.options().bring_back()) == loss.before


def test_blocked_storage_is_not_said_to_be_erased():
    tab = Tab().win().options()
    tab.profile.local.is_blocked = True
    assert "erased" not in tab.erase().notice
    tab.profile.local.is_blocked = False
    assert tab.reload().statistics() == ONE_WIN


def test_undo_after_doing_it_twice_brings_the_statistics_back():
    tab = Tab().win().erase().erase().undo()
    assert tab.statistics() == ONE_WIN == tab.reload().statistics()


def test_what_bringing_back_displaces_can_be_brought_back_in_its_turn():
    tab = a_list(Tab()).on_list("Edit").rewrite_list("yak\nowl", "Zoo")
    assert look_at_lists(tab.bring_back()) == PETS
    assert look_at_lists(tab.reload().bring_back()) == [("Zoo", ["yak", "owl"])]


def test_counts_that_are_brought_back_join_those_made_since():
    tab = Tab().win().erase().go("Play").lose().options()
    assert tab.bring_back().statistics() == {"Classic": (1, 0, 1, 0, 1)}


def test_each_of_several_deletions_can_be_undone():
    tab = Tab().make_list(WORDS).make_list("yak\nowl", "Zoo")
    before = tab.stored_lists
    assert tab.on_list("Delete").on_list("Delete", "Zoo").undo().list_names == ["Zoo"]
    assert tab.bring_back("Pets").stored_lists == before
    assert tab.deleted == []


def decks(tab):
    return [key for key in tab.profile.local.items if key.startswith("hangman:deck:")]


def test_a_lists_progress_goes_with_it_and_comes_back_with_it():
    tab = a_list(Tab()).on_list("Play Evil").type("catdogq").on_list("Play").win()
    assert len(decks(tab)) == 2
    assert decks(tab.on_list("Delete")) == []
    assert tab.reload().bring_back("Pets").on_list("Play").text("title").endswith("(2 of 2)")


def test_erasing_forgets_which_words_were_dealt():
    tab = a_list(Tab("?mode=pack")).on_list("Play").win()
    assert len(decks(tab)) == 2
    assert decks(tab.erase()) == []
    assert len(decks(tab.undo())) == 2


def test_the_trash_keeps_things_for_thirty_days():
    tab = a_list(Tab()).on_list("Delete")
    tab.profile.days_later = 29
    assert len(tab.reload().deleted) == 1
    tab.profile.days_later = 31
    assert (tab.reload().deleted, tab.profile.trash.items) == ([], {})
