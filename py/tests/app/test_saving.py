import asyncio
import json

import pytest

from fakes import MemoryStorage, Tab, upload
from hangman.app.counts import Score, read_counts
from hangman.app.ports import Event


def score(tab, mode="classic"):
    return read_counts(tab.app.session.store).modes.get(mode)


@pytest.mark.parametrize("url", ["", "?mode=evil&length=5", "?mode=pack&pack=movies&gallows=1"])
def test_a_reload_or_a_new_tab_resumes_the_same_game(url):
    tab = Tab(url).type("et")
    assert tab.reload().game == Tab("", tab.storage, seed=9).game == tab.game


def test_an_untouched_deal_is_resumed_too():
    tab = Tab()
    assert tab.reload("?mode=classic&length=7&lives=6").game == tab.game


def test_other_settings_deal_anew_and_a_begun_game_stays_resumable():
    first = Tab().type("e")
    second = first.reload("?length=5")
    assert second.board.pattern == "_____"
    assert "Classic" in second.text("shelf-list")
    assert second.act("resume", first.game.id).game == first.game
    assert second.text("shelf-list") == ""


def test_each_tab_resumes_its_own_game():
    first = Tab().pass_screen("first")
    Tab("?mode=friend", first.storage, seed=5).pass_screen("second")
    assert first.reload().word == "first"


def test_the_stored_secret_is_masked():
    tab = Tab("?mode=pack&pack=capitals")
    stored = json.dumps(tab.storage.items, ensure_ascii=False)
    for hidden in (tab.word, tab.game.opening.nonce, tab.game.clue):
        assert hidden not in stored


def test_counts_are_kept_per_mode_with_hinted_wins_apart():
    tab = Tab().win().act("next").win().act("next").lose().act("next").win().act("next")
    tab.act("hint", "on").act("hint", "").reload().win().pass_screen("cat").lose()
    assert score(tab) == Score(wins=3, hinted_wins=1, losses=1, streak=1, best_streak=2)
    assert score(tab, "friend") == Score(losses=1)


def test_a_game_counts_once_with_two_tabs_open():
    first = Tab().type("e")
    second = Tab("", first.storage, seed=5)
    first.win()
    assert second.lose().state == "won"
    assert score(second) == Score(wins=1, streak=1, best_streak=1)


def test_a_game_counts_once_even_if_its_saved_copy_is_gone():
    first = Tab().type("e")
    second = Tab("", first.storage, seed=5)
    del first.win().storage.items[f"hangman:game:{first.game.id}"]
    assert second.win().state == "won"
    assert score(second).wins == 1


def test_counts_and_settings_are_exported_erased_and_imported():
    tab = Tab().win().act("next-picture").act("settings", length="9").act("export-backup")
    backup = tab.platform.saved["hangman-backup.json"]
    assert score(tab.act("erase")) is None
    assert score(tab.act("undo-backup")).wins == 1
    other = Tab().act("import-backup", file=upload(b"\xef\xbb\xbf" + backup))
    assert score(other).wins == 1
    assert (other.app.preferences.current.picture, other.app.panel.settings.length) == (
        "snowman",
        9,
    )


@pytest.mark.parametrize(
    "content",
    [
        b"\xff\x00\x81",
        b"[]",
        b'{"format": "honest-hangman-backup", "version": 2}',
        b'{"format": "honest-hangman-backup", "version": 1, "counts": {"modes": 3}}',
    ],
)
def test_a_bad_backup_changes_nothing(content):
    tab = Tab().win()
    before = dict(tab.storage.items)
    assert "Nothing was changed" in tab.act("import-backup", file=upload(content)).text("notice")
    assert tab.storage.items == before


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_failing_storage_never_stops_play(fault):
    storage = MemoryStorage()
    setattr(storage, fault, True)
    tab = Tab("?mode=pack", storage)
    assert "full or blocked" in tab.text("notice")
    assert tab.win().act("next").win().state == "won"
    assert score(tab, "pack").wins == 2


def test_storage_that_fills_up_mid_game_loses_no_guess():
    tab = Tab().pass_screen("cat").type("c")
    tab.storage.full = True
    assert tab.type("at").state == "won"


def used_storage():
    tab = Tab("?mode=pack").win().act("next").type("e").act("next-picture")
    return tab.act("settings", mode="pack").storage


@pytest.mark.parametrize(
    "damage", ["", "{", "null", '{"version": 1}', '{"version": "1"}', "[" * 9999]
)
def test_corrupt_data_is_set_aside_and_play_goes_on(damage):
    storage = used_storage()
    storage.items = dict.fromkeys(storage.items, damage)
    tab = Tab("?mode=pack", storage, seed=3)
    assert "damaged" in tab.text("notice")
    assert score(tab.win(), "pack").wins == 1
    assert storage.items["hangman:damaged:counts"] == damage


def test_data_from_a_newer_version_is_never_overwritten():
    storage = used_storage()
    storage.items = dict.fromkeys(storage.items, '{"version": 2, "new": true}')
    newer = dict(storage.items)
    tab = Tab("?mode=pack", storage, seed=3)
    assert "newer version" in tab.text("notice")
    tab.win().act("next-picture").act("settings", length="4").act("erase").act("next")
    assert newer.items() <= storage.items.items()


def test_a_second_tab_leaves_the_first_tabs_untouched_deal_alone():
    first = Tab()
    Tab("?mode=evil", first.storage, seed=5)
    assert first.reload().game == first.game


def test_old_games_do_not_pile_up():
    tab = Tab()
    for length in [*range(3, 15), *range(3, 15)]:
        tab.act("settings", length=str(length))
    for _ in range(6):
        tab.win().act("next")
    assert len([key for key in tab.storage.items if ":game:" in key]) == 8 + 3


def test_a_deal_still_downloading_gives_way_to_a_later_choice():
    tab = Tab()

    def change_of_mind(*then):
        tab.app.act("settings", Event(fields={"length": "5"}))
        tab.app.session.spawn(later(*then))

    async def later(action, event):
        tab.app.act(action, event)

    async def slow_fetch(path):
        for _ in range(5):
            await asyncio.sleep(0)
        return await tab.platform.fetch(path)

    tab.app.session.library._fetch = slow_fetch
    assert (
        tab.do(lambda: change_of_mind("settings", Event(fields={"length": "7"}))).board.shape
        == "_" * 7
    )
    tab.app.session.library._pools.clear()
    assert tab.do(lambda: change_of_mind("open", Event("friend"))).state == "setup"
