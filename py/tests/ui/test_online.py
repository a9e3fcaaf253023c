"""Rooms as the page runs them, on a network in memory."""

import json

import pytest

from fakes import Tab
from fakes.loop import settle
from fakes.tab import CLASS
from hangman.engine.errors import InputError
from hangman.ui.ports import Event


def offer_to_swap(guest):
    return guest.call("banana").wait().press("Swap roles").wait()


def swap(guest):
    return offer_to_swap(guest).send_word("okapi").wait(10)


def next_round(host):
    return host.press("End the round").press("Rematch").send_word("cat").wait(10)


def tamper(tab, change):
    """From now on, each of its messages goes out as `change` leaves it."""

    def changed(text):
        change(message := json.loads(text))
        return json.dumps(message)

    tab.transport.tamper = changed


def lie(host, **changes):
    """From now on, the host's news goes out with each named field changed by its function."""

    def change(message):
        if news := message.get("news"):
            news.update({name: change(news[name]) for name, change in changes.items()})
            message["missed"] = []

    tamper(host, change)


@pytest.mark.parametrize("first_tab", ["reloads", "wakes"])
def test_a_seat_played_in_two_tabs_never_accuses_an_honest_host(host, guest, first_tab):
    ends = guest.profile.network.ends
    ends.remove(guest.miss_storage_events().transport)
    guest.second_tab("?mode=friend").join(host.code).type("a").wait()
    if first_tab == "reloads":
        guest.reload().wait()
        assert (guest.state, guest.pattern) == ("playing", "_a_a_a")
    else:
        ends.append(guest.transport)
        assert "another tab" in guest.wait(10).text("message")
    assert "contradicted" not in guest.proof


def test_a_failed_download_on_reload_does_not_lose_the_room(host):
    code, host.profile.is_offline = host.code, True
    with pytest.raises(InputError, match="Couldn’t download"):
        host.reload()
    host.profile.is_offline, host.profile.missing = False, {"PeerJS"}
    with pytest.raises(InputError, match="PeerJS"):
        host.reload()
    host.profile.missing = set()
    assert host.reload().code == code


def test_removing_the_guest_who_set_the_word_gives_the_host_the_turn(host, guest):
    swap(guest)
    assert "Choose the next word" in host.type("o").press("Remove Ada").buttons("room")


def test_a_guest_who_leaves_reveals_their_word_and_finds_the_round_over_on_return(host, guest):
    swap(guest).press("Leave").wait()
    assert host.value("verdict") == "verified"
    assert host.text("message").startswith("Ada has left.")
    assert "Choose the next word" in host.buttons("ending")
    assert "Round over" in guest.join(host.code).text("ending")


def test_nothing_of_one_room_carries_over_to_the_next(person, host):
    teacher = person().make_list("emu\nyak\nowl", "Private").on_list("Play online", "Private")
    offer_to_swap(teacher.wait().press("Close the room").join(host.code))
    assert teacher.screen == "friend"
    assert "Private" not in host.source()


def test_a_room_that_is_still_opening_does_not_take_over_another_game(person):
    tab = person().write_secret("banana").press("Host online").pass_screen("banana")
    tab.type("a").wait()
    assert (tab.text("title"), tab.pattern) == ("A friend’s word", "_a_a_a")


def test_an_online_game_counts_once(guest):
    assert guest.call("banana").wait().reload().wait().statistics() == {"Online": (1, 0, 0, 1, 1)}


def test_a_cheat_cannot_bury_a_contradiction_under_new_rounds(host, guest):
    lie(host, clues=lambda clues: [clue | {"positions": [], "shows": ""} for clue in clues])
    guest.type("a").wait()
    next_round(host)
    lie(host, revealed=lambda _: None)
    for _ in range(8):
        before = guest.value("commitment")
        assert next_round(host).value("commitment") == guest.value("commitment") != before
    card = guest.reload().text("room")
    assert "contradicted An earlier round. Turn 1: the host said there was no A" in card
    assert "unverified An earlier round." in card


def test_a_guess_that_the_host_ignores_is_named(host, guest):
    tamper(guest.type("an").wait(), lambda message: message.update(move=None))
    assert "No answer has come" in guest.type("b").wait(15).text("message")
    host.press("End the round").wait(10)
    assert "Your guess B got no answer." in guest.reload().proof


def test_a_host_who_stays_but_withholds_the_word_is_unverified(person, host):
    lie(host, revealed=lambda _: None)
    guest = person().join(host.code).type("qwerty").wait(15)
    assert guest.value("verdict") == "unverified"
    assert "Pass the screen" in guest.buttons("ending")


def test_a_round_that_ended_before_the_host_saw_it_can_be_followed_by_another(host, guest):
    network = offer_to_swap(guest).profile.network
    network.has_paths = False
    guest.send_word("okapi").press("End the round").wait()
    network.has_paths = True
    guest.wait(10).press("Rematch").wait().send_word("yak").wait(10)
    assert (host.state, host.pattern) == ("playing", "___")


def test_a_copy_of_the_hosts_tab_takes_over_and_no_guess_is_lost(host, guest):
    copy = host.duplicate()
    guest.type("az").wait(10)
    assert "open in another tab" in copy.text("room")
    host.close()
    guest.type("nb").wait(20)
    assert (guest.state, guest.lives) == (copy.state, copy.lives) == ("won", 5)
    assert (copy.pattern, copy.text("misses")) == (guest.pattern, guest.text("misses"))
    assert guest.value("verdict") == "verified"


def test_a_reload_with_full_storage_never_accuses_an_honest_host(guest):
    guest.profile.fill_up()
    guest.type("az").wait().reload().wait()
    assert (guest.state, guest.pattern, guest.lives) == ("playing", "_a_a_a", 5)


def test_a_seat_is_kept_through_visits_to_other_rooms_and_old_ones_are_dropped(person, host, guest):
    def visit(code):
        return guest.second_tab("?mode=friend").join(code).close()

    guest.type("a").wait().close()
    visit(person().host().code)
    assert visit(host.code).pattern == "_a_a_a"
    for _ in range(10):
        visit((other := person().host()).code)
        other.close()
    assert sum(key.startswith("hangman:seat:") for key in guest.profile.local.items) == 10


def test_a_pupil_who_left_is_not_waited_for_and_a_lone_guests_host_is_told(person, host, guest):
    guest.press("Leave").wait()
    assert "Ada has left." in host.text("message")
    host.tick(CLASS)
    quick, _ = person().join(host.code), person().join(host.code)
    assert "1 player to go" in quick.call("banana").wait().text("message")


def test_one_quick_pupil_does_not_end_the_round_while_the_class_is_joining(person, host):
    quick = person().join(host.tick(CLASS).code).type("qwerty").wait()
    assert "banana" not in host.source().lower()
    person().join(host.code).call("banana").wait(3)
    assert "banana" in host.text("room")
    assert quick.value("verdict") == "verified"


def test_the_host_hears_of_a_guest_turned_away_and_can_make_room(person, host, guest):
    second = person().join(host.code)
    assert "Ada tried to join" in host.notice
    assert "Wait here" in second.text("join-status")
    assert host.press("Make room for more").wait(3).notice == ""
    assert second.state == "playing"


def test_a_refused_opening_to_a_class_unticks(host, guest):
    swap(guest)
    assert "Swap back first" in host.tick(CLASS).notice
    assert host.field(CLASS) is False


def test_a_removal_can_be_undone_and_the_guest_has_their_board_back(host, guest):
    guest.type("az").wait()
    host.press("Remove Ada").undo().wait()
    guest.press("Pass the screen").join(host.code)
    assert (host.pattern, host.lives) == ("_a_a_a", 5)


def test_the_page_says_whose_move_it_is_between_rounds(host, guest):
    assert "End the round first" in host.send_word("a").notice
    host.go("Play")
    offer_to_swap(guest)
    assert host.text("message") == "Ada is choosing a word…"


def test_words_dealt_to_a_room_do_not_count_as_played_alone(person):
    teacher = person().make_list("emu\nyak").on_list("Play online").wait().press("Close the room")
    assert teacher.on_list("Play").text("title") == "Word list: Pets (1 of 2)"


def test_a_list_that_is_used_up_online_says_that_it_starts_again(person):
    teacher = person().make_list("emu\nyak", "Zoo").on_list("Play online", "Zoo").wait()
    assert teacher.press("End the round").press("Next word").notice == ""
    assert "all of “Zoo”" in teacher.press("End the round").press("Next word").notice


@pytest.mark.parametrize("who", ["host", "guest"])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_challenge_opened_in_a_live_room_asks_first(host, guest, who, reloads):
    tab, code, link = host if who == "host" else guest, host.code, Tab().challenge("tiger")
    tab.open(link) if reloads else tab.change_fragment(link)
    assert f"You are in room {code}" in tab.wait(10).notice
    assert "banana" not in guest.source().lower()
    assert (guest.type("a").wait().pattern, host.pattern) == ("_a_a_a", "_a_a_a")
    tab.change_fragment(link).press("Leave it and open the link")
    assert (tab.code, tab.word, tab.pattern) == (None, "tiger", "_____")


def test_a_double_tap_sends_one_word_and_draws_no_complaint(host, guest):
    host.press("End the round").press("Rematch").write_secret("cat")
    tap = Event("", {"secret": "cat", "category": "", "alphabet": "en"})
    settle(lambda: [host._app.act("secret_form:submit", tap) for _ in range(2)])
    assert (host.notice, guest.wait().pattern) == ("", "___")


def test_a_code_that_cannot_be_open_is_refused_at_once(person, host, guest):
    code = host.code
    assert "no room AEIO" in person().join("AEIO").text("join-status")
    host.press("Close the room").press("Close it anyway").wait()
    assert "closed the room" in guest.join(code).text("join-status")


def test_a_category_that_holds_the_word_with_an_ending_is_refused():
    tab = Tab("?mode=friend").pass_screen("banana", category="Bananas")
    assert "gives the secret away" in tab.text("secret-error")


@pytest.mark.parametrize("cut", ["#challe", "#challenge=x"])
def test_a_cut_link_gets_a_notice_which_goes_with_the_whole_link(cut):
    tab = Tab(cut)
    assert "link" in tab.notice
    assert (tab.change_fragment(Tab().challenge("tiger")).notice, tab.word) == ("", "tiger")
