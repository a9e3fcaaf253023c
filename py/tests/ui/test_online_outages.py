"""What the page shows when a room's people drop out, come back or move on."""

import pytest

from fakes.tab import CLASS

CALL = "Guess the whole word"


def queued(tab):
    keys = (it for it in tab.contents("rack") if "queued" in (it.get("class") or ""))
    return [key.get("aria-label") for key in keys]


def warns(tab):
    """A page that others depend on also keeps its screen on."""
    page = tab.profile.open_pages[-1]
    assert page.is_kept_awake == page.warns_before_leaving
    return page.warns_before_leaving


@pytest.mark.parametrize("seconds", [10, 60])
def test_an_outage_keeps_the_game_its_guesses_and_a_half_typed_word(host, guest, seconds):
    guest.transport.is_mute = True
    guest.wait(seconds).type("az").fill(CALL, "ban")
    assert guest.text("message").startswith("Reconnecting… Your guesses are kept: A, Z.")
    assert host.text("message").startswith("Reconnecting")
    assert queued(guest) == ["A, waiting for an answer", "Z, waiting for an answer"]
    assert (guest.state, guest.value("verdict")) == ("playing", None)
    guest.transport.is_mute = False
    guest.wait()
    assert (guest.pattern, guest.lives, guest.field(CALL), queued(guest)) == (
        "_a_a_a",
        5,
        "ban",
        [],
    )


def test_a_guest_waits_for_an_absent_host_or_stops(person, host):
    code = host.code
    host.close()
    patient, hasty = person().join(code).wait(), person().join(code).wait()
    assert patient.text("join-status").startswith(f"Waiting for room {code}… Check the code.")
    assert hasty.press("Stop waiting").text("join-status") == ""
    patient.wait(130)
    host.reload().wait(20)
    assert (patient.state, hasty.screen) == ("playing", "friend")


def test_only_the_owner_of_a_live_room_is_warned_and_asked(host, guest):
    assert (warns(host), warns(guest)) == (True, False)
    assert "isn’t over" in host.press("Close the room").wait().notice
    assert guest.state == "playing"
    assert not warns(host.press("Close it anyway").wait())
    assert "closed the room" in guest.reload().text("message")
    assert "rooms" not in host.second_tab().downloads


@pytest.mark.parametrize("url", ["", "?mode=friend"])
def test_a_new_tab_reopens_the_room_as_it_was(host, guest, url):
    code = guest.type("az").wait().code
    host.close()
    guest.type("n").wait(20)
    again = host.second_tab(url).press(f"Reopen room {code}").wait(20)
    assert (again.code, again.pattern, again.lives, warns(again)) == (code, "_anana", 5, True)
    assert guest.type("b").wait().value("verdict") == "verified"
    assert "banana" not in str(host.profile.local.items)


def test_a_room_reopened_while_its_first_tab_lives_keeps_up_and_then_takes_over(host, guest):
    second = host.second_tab().press(f"Reopen room {host.code}").wait()
    assert "open in another tab" in second.text("room")
    host.press("End the round").press("Rematch").send_word("cat").wait().close()
    assert guest.type("c").wait(20).pattern == second.pattern == "c__"


def test_a_second_tab_that_gives_up_leaves_the_room_to_the_first(host, guest):
    code = host.code
    host.second_tab().press(f"Reopen room {code}").wait().press("Close the room")
    assert guest.type("a").wait().pattern == "_a_a_a"
    assert f"Reopen room {code}" in host.close().second_tab().buttons()


@pytest.mark.parametrize("how", ["on request", "after a day"])
def test_a_room_is_forgotten(host, how):
    host.close()
    if how == "on request":
        host.second_tab("?mode=friend").press("Forget this room").press("Forget it")
    else:
        host.profile.days_later = 2
    assert "rooms" not in host.second_tab().downloads
    assert not [key for key in host.profile.local.items if "hosted" in key]


def test_a_pupil_who_was_away_is_told_the_words(person, host):
    pupil = person().join(host.tick(CLASS).code).close()
    for word in ("cat", "dog"):
        host.press("End the round").press("Next word").send_word(word)
    card = pupil.reload().wait().text("room")
    assert "You missed these words: banana, cat." in card
    assert "unverified" not in card


@pytest.mark.parametrize("way", ["link", "fragment", "Friends", "button"])
def test_after_a_room_has_ended_there_is_a_join_form(person, host, guest, way):
    host.press("Remove Ada").wait()
    code = person().host("cat").code
    {
        "link": lambda: guest.open(f"#room={code}"),
        "fragment": lambda: guest.change_fragment(f"#room={code}"),
        "Friends": lambda: guest.go("Friends"),
        "button": lambda: guest.press("Join a room"),
    }[way]()
    assert guest.join(code).pattern == "___"


def test_a_new_name_in_the_same_browser_is_a_new_seat(host, guest):
    guest.type("az").wait().press("Leave").wait().join(host.code, "Bo")
    assert (guest.pattern, guest.lives) == ("______", 6)
    assert "Remove Bo" in host.buttons()
    assert "Remove Ada" not in host.buttons()


def test_removal_bars_a_guest_under_any_name_unless_they_had_left(host, guest):
    guest.press("Leave").wait()
    assert guest.join(host.press("Remove Ada").code).state == "playing"
    host.press("Remove Ada").wait()
    assert "removed you" in guest.join(host.code, "Bo").text("join-status")


@pytest.mark.parametrize("is_finished", [True, False])
def test_removing_the_guest_after_a_swap_never_shows_the_word_before(host, guest, is_finished):
    guest.call("banana").wait().press("Swap roles").wait().send_word("okapi").wait()
    if is_finished:
        host.call("okapi").wait()
    card = host.press("Remove Ada").text("room").lower()
    assert ("okapi" in card, "banana" in card) == (is_finished, False)


def test_asking_for_the_clue_counts_as_help_even_after_a_reload(person):
    teacher = person().make_list("emu - a bird", "Zoo").on_list("Play online", "Zoo").wait()
    pupil = person().join(teacher.code).press("Show the clue").reload().wait()
    assert pupil.text("clue") == "a bird"
    assert pupil.call("emu").wait().statistics() == {"Online": (0, 1, 0, 0, 0)}


def test_a_pupil_who_is_cut_off_is_promised_nothing(person, host):
    pupil = person().join(host.tick(CLASS).code)
    pupil.transport.is_cut_off = True
    assert "only if you are back in time: B, A, N." in pupil.type("ban").wait(10).text("message")


def test_a_guest_whose_host_has_gone_has_a_way_on_beside_the_board(host, guest):
    assert "Stop waiting" not in guest.buttons("stage")
    host.close()
    assert guest.wait(15).press("Stop waiting", "stage").screen == "friend"


@pytest.mark.parametrize("url", ["", "?mode=friend"])
def test_a_guest_who_closed_the_tab_is_offered_their_seat_for_a_while(host, guest, url):
    guest.type("az").wait().close()
    again = guest.second_tab(url).press(f"Return to room {host.code}").wait()
    assert (again.pattern, again.lives) == ("_a_a_a", 5)
    again.close().profile.days_later = 0.1
    assert "rooms" not in guest.second_tab().downloads


def test_a_guests_own_seat_does_not_keep_them_out_under_another_spelling(host, guest):
    assert guest.close().wait().second_tab().join(host.code, "Adah").state == "playing"
    assert "Remove Adah" in host.buttons()
