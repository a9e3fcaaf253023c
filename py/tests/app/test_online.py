"""Rooms as the page runs them, on a network in memory."""

import itertools

import pytest

from fakes import Tab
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
