"""Rooms as the page runs them, on a network in memory."""

import itertools
import json

import pytest

from fakes import MemoryStorage, Tab
from hangman.engine.errors import InputError
from network import Network

SEEDS = itertools.count(100, 10)


class World:
    def __init__(self):
        self.network = Network()

    def tab(self, url="?mode=friend", storage=None):
        return Tab(url, storage, seed=next(SEEDS), network=self.network)

    def wait(self, *tabs, seconds=5):
        for tab in tabs:
            tab.do(lambda: self.network.run(seconds))

    def host(self, tab=None):
        tab = (tab or self.tab()).act("rooms:host", secret="banana", category="")
        self.wait(tab)
        return tab

    def join(self, host, tab=None):
        tab = (tab or self.tab()).act("rooms:join", code=host.text("room")[5:9], name="Ada")
        self.wait(tab, host)
        return tab

    def swap(self, host, guest):
        self.wait(guest.act("call", word="banana"))
        self.wait(guest.act("rooms:swap"))
        self.wait(guest.act("rooms:host", secret="okapi", category=""), host)


@pytest.fixture
def world():
    return World()


@pytest.mark.parametrize("first_tab", ["reloads", "wakes"])
def test_a_seat_played_in_two_tabs_never_accuses_an_honest_host(world, first_tab):
    host = world.host()
    first = world.join(host)
    world.network.ends.remove(first.platform.transport)
    second = world.join(host, world.tab(storage=first.storage))
    world.wait(second.type("a"))
    if first_tab == "reloads":
        world.wait(first := first.reload())
        assert (first.state, first.board.pattern) == ("playing", "_a_a_a")
    else:
        world.network.ends.append(first.platform.transport)
        world.wait(first, seconds=10)
        assert "another tab" in first.text("message")
    assert "contradicted" not in first.text("proof-body")


def test_a_failed_download_on_reload_does_not_lose_the_room(world):
    host = world.host()
    code, host.platform.network = host.text("room")[5:9], None
    with pytest.raises(InputError, match="PeerJS"):
        host.reload()
    host.platform.network = world.network
    assert code in host.reload().text("room")


def test_removing_the_guest_who_set_the_word_gives_the_host_the_turn(world):
    host = world.host()
    world.swap(host, world.join(host))
    [token] = host.app._loaded["rooms"].side.members
    assert "Choose the next word" in host.type("o").act("rooms:remove", token).text("room")


def test_a_guest_who_leaves_reveals_their_word_and_finds_the_round_over_on_return(world):
    host = world.host()
    world.swap(host, guest := world.join(host))
    world.wait(guest.act("rooms:leave"), host)
    assert host.text("proof-body").startswith("verified")
    assert "Round over" in world.join(host, guest.act("open", "friend")).text("ending")


def test_nothing_of_one_room_carries_over_to_the_next(world):
    teacher = world.tab("?page=boards").act("boards:new").act("boards:typed", "emu\nyak\nowl")
    [board_id] = teacher.act("boards:save", name="Private").storage.boards
    world.wait(teacher.act("boards:host", board_id))
    host = world.host()
    world.join(host, teacher.act("rooms:leave").act("open", "friend"))
    world.wait(teacher.act("call", word="banana"))
    world.wait(teacher.act("rooms:swap"), host)
    assert teacher.app.session.screen == "friend"
    assert "Private" not in host.text("title")


def test_a_room_that_is_still_opening_does_not_take_over_another_game(world):
    tab = world.tab().act("rooms:host", secret="banana", category="")
    world.wait(tab.act("pass-screen", secret="banana", category="").type("a"))
    assert (tab.text("title"), tab.board.pattern) == ("A friend’s word", "_a_a_a")


def test_an_online_game_counts_once(world):
    guest = world.join(world.host())
    world.wait(guest.act("call", word="banana"))
    assert "Online10011" in guest.reload().act("open", "options").text("counts")


def lie(host, **changes):
    """From now on, the host's news goes out with each named field changed by its function."""

    def tamper(text):
        message = json.loads(text)
        if news := message.get("news"):
            news.update({name: change(news[name]) for name, change in changes.items()})
        return json.dumps(message)

    host.platform.transport.tamper = tamper


def next_round(host, word="cat"):
    return host.act("rooms:end").act("rooms:rematch").act("rooms:host", secret=word, category="")


def test_a_cheat_cannot_bury_a_contradiction_under_new_rounds(world):
    guest = world.join(host := world.host())
    lie(host, clues=lambda clues: [clue | {"positions": [], "shows": ""} for clue in clues])
    world.wait(guest.type("a"))
    world.wait(next_round(host), guest)
    lie(host, revealed=lambda _: None)
    for _ in range(8):
        side = host.app._loaded["rooms"].side
        world.wait(next_round(host), guest)
        assert side.turn.number == guest.app._loaded["rooms"].side.guesser.pinned.number
    card = guest.reload().text("room")
    assert "contradicted An earlier round. Turn 1: the host said there was no A" in card
    assert "unverified An earlier round." in card


def test_a_guess_that_the_host_ignores_is_named(world):
    guest = world.join(host := world.host())
    world.wait(guest.type("an"))
    host.app._loaded["rooms"].side.round.answer = lambda *_: None
    world.wait(guest.type("b"), seconds=15)
    assert "No answer has come" in guest.text("message")
    world.wait(host.act("rooms:end"), guest)
    assert "Your guess B got no answer." in guest.reload().text("proof-body")


def test_a_host_who_stays_but_withholds_the_word_is_unverified(world):
    lie(host := world.host(), revealed=lambda _: None)
    world.wait(guest := world.join(host).type("qwerty"), seconds=15)
    assert guest.text("proof-body").startswith("unverified")
    assert "Pass the screen" in guest.text("ending")


def test_a_round_that_ended_before_the_host_saw_it_can_be_followed_by_another(world):
    guest = world.join(host := world.host())
    world.wait(guest.act("call", word="banana"))
    world.wait(guest.act("rooms:swap"), host)
    world.network.has_paths = False
    world.wait(guest.act("rooms:host", secret="okapi", category="").act("rooms:end"))
    world.network.has_paths = True
    world.wait(guest, host)
    world.wait(guest.act("rooms:rematch"))
    world.wait(guest.act("rooms:host", secret="yak", category=""), host)
    assert (host.state, host.board.pattern) == ("playing", "___")


def test_a_copy_of_the_hosts_tab_takes_over_and_no_guess_is_lost(world):
    guest = world.join(host := world.host())
    copied = MemoryStorage()
    copied.items = dict(host.platform.tab_storage.items)
    copy = Tab("", host.storage, copied, network=world.network)
    world.wait(guest.type("az"), copy)
    assert "open in another tab" in copy.text("room")
    host.platform.transport.stop()
    world.wait(guest.type("nb"), copy, seconds=10)
    assert (guest.state, guest.board.lives, copy.board) == ("won", 5, guest.board)
    assert guest.text("proof-body").startswith("verified")


def test_a_reload_with_full_storage_never_accuses_an_honest_host(world):
    guest = world.join(world.host())
    guest.storage.full = True
    world.wait(guest.type("az"))
    world.wait(guest := guest.reload())
    assert (guest.state, guest.board.pattern, guest.board.lives) == ("playing", "_a_a_a", 5)


def test_a_seat_is_kept_through_visits_to_other_rooms_and_old_ones_are_dropped(world):
    guest = world.join(host := world.host())
    world.wait(guest.type("a"))
    guest.platform.transport.stop()
    world.join(world.host(), world.tab(storage=guest.storage))
    assert world.join(host, world.tab(storage=guest.storage)).board.pattern == "_a_a_a"
    for _ in range(10):
        world.join(world.host(), world.tab(storage=guest.storage))
    assert sum(key.startswith("hangman:seat:") for key in guest.storage.items) == 10


def test_a_pupil_who_left_is_not_waited_for_and_a_lone_guests_host_is_told(world):
    guest = world.join(host := world.host())
    world.wait(guest.act("rooms:leave"), host)
    assert "Ada has left. Remove them" in host.text("message")
    host.act("rooms:doors", **{"class": "on"})
    quick, _ = world.join(host), world.join(host)
    world.wait(quick.act("call", word="banana"))
    assert "1 player to go" in quick.text("message")


def test_one_quick_pupil_does_not_end_the_round_while_the_class_is_joining(world):
    host = world.host().act("rooms:doors", **{"class": "on"})
    world.wait(quick := world.join(host).type("qwerty"))
    assert "BANANA" not in host.text("room")
    world.wait(world.join(host).act("call", word="banana"), host, quick, seconds=1)
    assert "BANANA" in host.text("room")
    assert quick.text("proof-body").startswith("verified")


def test_the_host_hears_of_a_guest_turned_away_and_can_make_room(world):
    world.join(host := world.host())
    second = world.join(host)
    assert "Ada tried to join" in host.text("notice")
    assert world.join(host.act("rooms:open-up"), second).state == "playing"


def test_a_removal_can_be_undone_and_the_guest_has_their_board_back(world):
    guest = world.join(host := world.host())
    world.wait(guest.type("az"))
    [token] = host.app._loaded["rooms"].side.members
    world.wait(host.act("rooms:remove", token).act("rooms:readmit"), guest)
    world.join(host, guest.act("rooms:give-up"))
    assert (host.board.pattern, host.board.lives) == ("_a_a_a", 5)


def test_the_page_says_whose_move_it_is_between_rounds(world):
    guest = world.join(host := world.host())
    assert "End the round first" in host.act("rooms:host", secret="a", category="").text("notice")
    world.wait(guest.act("call", word="banana"))
    world.wait(guest.act("rooms:swap"), host)
    assert host.text("message") == "Ada is choosing a word…"


def test_a_board_that_is_used_up_online_says_that_it_starts_again(world):
    teacher = world.tab("?page=boards").act("boards:new").act("boards:typed", "emu\nyak")
    [board_id] = teacher.act("boards:save", name="Zoo").storage.boards
    world.wait(teacher.act("boards:host", board_id))
    assert teacher.act("rooms:end").act("rooms:rematch").text("notice") == ""
    assert "all of “Zoo”" in teacher.act("rooms:end").act("rooms:rematch").text("notice")
