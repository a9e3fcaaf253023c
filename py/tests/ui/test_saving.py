import json

import pytest

from fakes import Profile, Tab


@pytest.mark.parametrize("url", ["", "?mode=evil&length=5", "?mode=pack&pack=movies&gallows=1"])
def test_a_reload_or_a_new_tab_resumes_the_same_game(url):
    tab = Tab(url).type("et")
    game, shown = tab.game, tab.proof
    for other in (tab.reload(), tab.second_tab()):
        assert (other.game, other.pattern) == (game, game.board.pattern)
        assert other.proof == shown


def test_an_untouched_deal_is_resumed_too():
    tab = Tab()
    game = tab.game
    assert tab.open("?mode=classic&length=any&lives=6").game == game


def test_other_settings_deal_anew_and_a_begun_game_stays_resumable():
    tab = Tab().type("e")
    first = tab.game
    assert tab.open("?length=5").pattern == "_____"
    assert "Classic" in tab.unfinished
    assert (tab.resume("Classic").game, tab.pattern) == (first, first.board.pattern)
    assert tab.unfinished.count("Resume") == 1


def test_each_tab_resumes_its_own_game():
    first = Tab().pass_screen("first")
    first.second_tab("?mode=friend").pass_screen("second")
    assert first.reload().word == first.open().word == "first"


def test_a_guess_shows_in_the_other_tab():
    first = Tab().pass_screen("banana")
    first.second_tab().type("az")
    assert (first.pattern, first.lives) == ("_a_a_a", 5)


def test_the_stored_secret_is_masked():
    tab = Tab("?mode=pack&pack=capitals")
    stored = json.dumps(tab.stored(), ensure_ascii=False)
    for hidden in (tab.word, tab.game.opening.nonce, tab.game.description):
        assert hidden not in stored


def test_statistics_are_kept_per_mode_with_hinted_wins_apart():
    tab = Tab().win().next_word().win().next_word().lose().next_word().win().next_word()
    tab.hint().hint(False).reload().win().pass_screen("cat").lose()
    assert tab.statistics() == {"Classic": (3, 1, 1, 1, 2), "A friend’s word": (0, 0, 1, 0, 0)}


def test_a_hint_left_on_from_the_last_game_counts_only_if_it_is_played_with():
    tab = Tab().hint().win().next_word().hint(False).win()
    assert tab.statistics() == {"Classic": (1, 1, 0, 1, 1)}
    tab = Tab().hint().win().next_word().type("e").hint(False).win()
    assert tab.statistics() == {"Classic": (0, 2, 0, 0, 0)}


def test_a_game_counts_once_with_two_tabs_open():
    first = Tab().type("e")
    second = first.second_tab().miss_storage_events()
    first.win()
    assert second.lose().state == "won"
    assert second.statistics() == {"Classic": (1, 0, 0, 1, 1)}


def test_a_game_counts_once_even_if_its_saved_copy_is_gone():
    first = Tab().type("e")
    second, game = first.second_tab().miss_storage_events(), first.game
    del first.win().profile.local.items[f"hangman:game:{game.id}"]
    assert second.call(game.opening.word).state == "won"
    assert second.statistics() == {"Classic": (1, 0, 0, 1, 1)}


def test_statistics_and_settings_are_exported_erased_and_imported():
    tab = Tab().win().set("Picture", "Snowman").length(9)
    backup, won = tab.export_backup(), {"Classic": (1, 0, 0, 1, 1)}
    assert tab.erase().statistics() == {}
    assert tab.options().bring_back().statistics() == won
    assert tab.erase().undo().statistics() == won
    other = Tab().import_backup(b"\xef\xbb\xbf" + backup)
    assert (other.notice, other.statistics()) == ("Backup imported.", won)
    assert other.attribute("root", "data-picture") == "snowman"
    assert other.setting("Length") == "9 letters"


@pytest.mark.parametrize("fault", ["is_full", "is_blocked"])
def test_a_backup_is_said_to_be_imported_only_if_it_is_stored(fault):
    backup, tab = Tab().win().export_backup(), Tab()
    setattr(tab.profile.local, fault, True)
    assert "full or blocked" in tab.type("e").notice
    tab.dismiss().import_backup(backup)
    assert "full or blocked" in tab.notice
    assert "imported" not in tab.notice
    assert tab.reload().statistics() == {}


@pytest.mark.parametrize(
    "content",
    [
        b"\xff\x00\x81",
        b"[]",
        b'{"format": "honest-hangman-backup", "version": 99}',
        b'{"format": "honest-hangman-backup", "version": 1, "counts": {"modes": 3}}',
    ],
)
def test_a_bad_backup_changes_nothing(content):
    tab = Tab().win()
    before = tab.stored()
    assert "Nothing was changed" in tab.import_backup(content).notice
    assert tab.stored() == before


@pytest.mark.parametrize("fault", [Profile.fill_up, Profile.block])
def test_failing_storage_never_stops_play(fault):
    fault(profile := Profile())
    tab = Tab("?mode=pack", profile)
    assert "full or blocked" in tab.notice
    assert tab.win().next_word().win().state == "won"
    assert tab.statistics() == {"Topic": (2, 0, 0, 2, 2)}


def test_storage_that_fills_up_mid_game_loses_no_guess():
    tab = Tab().pass_screen("cat").type("c")
    tab.profile.fill_up()
    assert tab.type("at").state == "won"


def used_keys():
    tab = (
        Tab("?mode=pack")
        .win()
        .next_word()
        .type("e")
        .set("Picture", "Snowman")
        .choose("Lives", "Easy")
    )
    return list(tab.profile.local.items)


@pytest.mark.parametrize(
    "damage", ["", "{", "null", '{"version": 1}', '{"version": "1"}', "[" * 9999], ids=len
)
def test_corrupt_data_is_set_aside_and_play_goes_on(damage):
    tab = Tab("?mode=pack", Profile(dict.fromkeys(used_keys(), damage), seed=3))
    assert "damaged" in tab.notice
    assert tab.win().statistics() == {"Topic": (1, 0, 0, 1, 1)}
    assert tab.profile.local.items["hangman:damaged:counts"] == damage


def test_data_from_a_newer_version_is_never_overwritten():
    newer = dict.fromkeys(used_keys(), '{"version": 99, "new": true}')
    tab = Tab("?mode=pack", Profile(newer, seed=3))
    assert "newer version" in tab.notice
    tab.win().set("Picture", "Snowman").choose("Lives", "Hard").erase().go("Play").deal()
    assert newer.items() <= tab.profile.local.items.items()


def test_a_second_tab_leaves_the_first_tabs_untouched_deal_alone():
    first = Tab()
    game = first.game
    first.second_tab("?mode=evil")
    assert first.reload().game == game


def test_old_games_do_not_pile_up():
    tab = Tab()
    for length in [*range(4, 13), *range(4, 13)]:
        tab.length(length).deal()
    for _ in range(6):
        tab.win().next_word()
    assert len([key for key in tab.profile.local.items if ":game:" in key]) <= 8 + 3 + 4


def test_a_deal_still_downloading_gives_way_to_a_later_choice():
    tab = Tab()
    with tab.profile.downloads_held:
        tab.length(5).deal().length(7).deal()
    assert (tab.pattern, tab.setting("Length")) == ("_" * 7, "7 letters")
    with tab.profile.downloads_held:
        tab.length(6).deal().go("Friends")
    assert (tab.state, tab.screen) == ("setup", "friend")
