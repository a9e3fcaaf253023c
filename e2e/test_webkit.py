"""Safari's engine, where Debian's webkit2gtk-driver and xvfb are installed."""

import pytest

import webkit
from hangman_tools.bench.start_up import HAS_MEMORY_IMAGE
from player import eventually
from warm_start import IS_FROM_THE_IMAGE

pytestmark = pytest.mark.skipif(not webkit.is_installed(), reason="WebKitGTK's driver is missing")


@pytest.mark.slow  # WebKitGTK's driver has hung on a busy machine
def test_a_game_the_solver_a_word_list_and_a_return_visit(site, tmp_path):
    with webkit.window(tmp_path) as window:
        window.open(site + "?mode=perfect&length=7&pool=everyday&lives=2")
        window.shows("#game[data-state=playing]")
        assert not window.evaluate(IS_FROM_THE_IMAGE)
        window.type("z")
        window.shows("#game[data-lives='1']")
        window.click("#open-proof")
        window.shows("#proof", "Each answer so far is proved")
        window.type("q")
        window.shows("#game[data-state=lost]")

        window.click("#nav-home")
        window.click("#go-boards")
        window.click("[data-action='word_lists:new']")
        window.fill("#board-text", "otter\nheron")
        window.fill("#board-name", "River")
        window.click("#board-save")
        window.shows("#notice", "Saved “River”")

        eventually(lambda: window.evaluate(HAS_MEMORY_IMAGE))
        window.open(site + "?page=boards")
        window.shows("#board-list", "River")
        assert window.evaluate(IS_FROM_THE_IMAGE)
