"""Several people on one device."""

import pytest

from fakes import Profile, Tab, starting

ONE_WIN = {"Classic": (1, 0, 0, 1, 1)}


def two_players():
    return Tab().win().add_player("Ben", own="Ada").be("Ada").go("Players")


def names(tab):
    return [it[6:] for it in tab.go("Players").buttons() if it.startswith("Edit: ")]


def remove(tab, name):
    return tab.go("Players").press(f"Edit: {name}").press("Remove")


def test_somebody_who_plays_alone_is_never_asked():
    tab = Tab(Tab().make_list("cat").on_list("Set as homework").link)
    assert (tab.screen, tab.text("nav-player"), tab.field("Your name")) == ("homework", "", "")


def test_what_was_stored_is_the_first_players_and_lists_are_everyones():
    tab = two_players().make_list("cat").options().choose("Theme", "Dark").be("Ben")
    assert (tab.statistics(), tab.attribute("root", "data-theme")) == ({}, "auto")
    assert tab.lists().list_names == ["Pets"]
    assert "Ben" in tab.second_tab().text("nav-player")
    assert (tab.be("Ada").statistics(), tab.attribute("root", "data-theme")) == (ONE_WIN, "dark")


def test_two_tabs_hold_two_players_without_mixing_them():
    ada = two_players().go("Classic")
    ben = ada.second_tab().be("Ben").go("Classic")
    assert ada.reload().type("e").game.id != ben.lose().reload().game.id
    assert (ada.statistics(), ben.statistics()) == (ONE_WIN, {"Classic": (0, 0, 1, 0, 0)})
    assert (bool(ada.unfinished), bool(ben.unfinished)) == (True, False)


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("ÁDA", "same name")])
def test_a_name_must_tell_players_apart(name, cause):
    tab = two_players().add_player(name)
    assert cause in tab.notice and names(tab) == ["Ada", "Ben"]


def test_a_new_player_plays_at_once_and_the_first_needs_no_name():
    tab = Tab().add_player("Ben", own="")
    assert (tab.screen, tab.text("nav-player")) == ("home", "🦊Ben")
    assert names(tab) == ["Ben", "Player 1"]


def test_a_renamed_player_keeps_everything():
    tab = two_players().press("Edit: Ada").fill("Name", "Zoë").tick("🚀").press("Save")
    assert (tab.text("nav-player"), tab.statistics()) == ("🚀Zoë", ONE_WIN)


@pytest.mark.parametrize(("goes", "stays"), [("Ada", "Ben"), ("Ben", "Ada")])
def test_removing_a_player_takes_all_of_theirs_and_can_be_undone(goes, stays):
    tab = two_players().be("Ben").go("Classic").win().be(stays)
    remove(tab, goes).reload()
    assert (names(tab), tab.text("nav-player")) == ([stays], "")
    assert sum(key.endswith("counts") for key in tab.profile.local.items) == 1
    assert tab.options().bring_back(goes).be(goes).statistics() == ONE_WIN


def test_a_tab_whose_player_is_removed_starts_again_as_another():
    ada = two_players()
    ben = ada.second_tab().be("Ben")
    remove(ada, "Ben")
    assert ben.idle().statistics() == ONE_WIN


def test_a_backup_carries_them_all_and_never_mixes_two_first_players():
    backup = two_players().be("Ben").go("Classic").lose().export_backup()
    fresh = Tab("", Profile(seed=1)).import_backup(backup).import_backup(backup)
    assert (names(fresh), fresh.be("Ada").statistics()) == (["Ada", "Ben"], ONE_WIN)
    other = Tab("", Profile(seed=2)).add_player("ben", own="Cy").be("Cy").import_backup(backup)
    assert (names(other), other.statistics()) == (["Ada", "ben", "Cy"], {})
    assert other.be("Ada").statistics() == ONE_WIN
    assert other.be("ben").statistics() == {"Classic": (0, 0, 1, 0, 0)}


def test_erasing_takes_every_player_and_play_goes_on():
    tab = two_players().be("Ben").erase().go("Classic").win()
    assert (tab.reload().text("nav-player"), tab.second_tab().statistics()) == ("", ONE_WIN)


def test_two_children_do_homework_on_one_tablet():
    link = Tab().make_list("cat\ndog").on_list("Set as homework").link
    tab = two_players().open(link).reload()
    assert tab.text("players-title") == "Who is playing?"
    tab.be("Ada").press("Start").win().open(link).be("Ben")
    assert tab.field("Your name") == "Ben"
    tab.press("Start").lose().next_word().lose().press("Finish")
    assert "All done, Ben" in tab.text("homework")
    assert "Welcome back, Ada. You have done 1 of 2" in tab.open(link).be("Ada").text("homework")


def test_an_invitation_asks_who_is_playing_and_fills_in_their_name():
    tab = two_players().open("#room=BCDF").be("Ben")
    assert (tab.field("Room code"), tab.field("Your name")) == ("BCDF", "Ben")


def test_with_storage_full_no_player_is_added():
    tab = Tab()
    tab.profile.fill_up()
    assert "wasn’t saved" in tab.add_player("Ben").notice and tab.text("nav-player") == ""


def test_in_kids_only_a_grown_up_changes_the_player_and_it_stays_kids():
    tab = two_players().go("Kids")
    assert tab.attribute("nav-player", "disabled") is not None
    tab.grown_up().press(starting("🦊 Ben"))
    assert ("Ben" in tab.text("nav-player"), tab.game.mode.name) == (True, "kids")
