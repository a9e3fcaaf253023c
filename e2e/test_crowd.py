"""Thirty light protocol clients against a real host page. Run with -s to see the figures."""

import statistics
from pathlib import Path

from playwright.sync_api import expect

from hangman.room.codes import room_address
from online import host_room, load_peerjs

GUESTS = 30
GUESSES = "zqaxnwb"
CROWD = Path(__file__).with_name("crowd.js").read_text()


def test_thirty_guests_finish_with_no_guess_lost(visitor):
    host = visitor(permissions=["microphone"]).open("?mode=friend")
    code = host_room(host, "banana")
    host.page.get_by_label("Open to a class").check()
    plan = {"address": room_address(code), "guests": GUESTS, "guesses": GUESSES}
    results = load_peerjs(visitor, host).evaluate(CROWD, plan)

    answered = ["".join(clue["letter"] for clue in result["news"]["clues"]) for result in results]
    assert answered == [GUESSES] * GUESTS
    host.reads("The word was “banana”")
    expect(host.page.locator(".players li.won")).to_have_count(GUESTS)
    host.page.set_viewport_size({"width": 1920, "height": 1080})
    for part in (host.page.locator(".players"), host.page.get_by_role("button", name="Next word")):
        expect(part).to_be_in_viewport(ratio=1)
    waits = sorted(wait for result in results for wait in result["waits"])
    print(
        f"\n{GUESTS} joined in {max(result['joinedAfter'] for result in results) / 1000:.1f} s and "
        f"finished at {max(result['doneAfter'] for result in results) / 1000:.1f} s; {len(waits)} "
        f"answers, median {statistics.median(waits):.0f} ms, slowest {waits[-1]:.0f} ms"
    )
