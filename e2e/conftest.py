import os
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from hangman_tools import browsers
from hangman_tools.build import built_site
from hangman_tools.matchmaker import Matchmaker
from hangman_tools.serve import SiteServer
from player import DESKTOP, Player
from warm_start import FROM_THE_SERVER, QUICK_START, offer_image

SUB_PATH = "/games/honest-hangman/"
PATIENCE_MS = 30_000
LAG_MS = int(os.environ.get("HANGMAN_LAG", "0"))
LAG = Path(__file__).with_name("lag.js").read_text()

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def servers():
    """By their addresses."""
    return {}


@pytest.fixture(scope="session")
def serve(servers):
    """Serves any folder under a sub-path, with a real PeerServer, until the tests end."""
    with ExitStack() as stack:

        def start(folder):
            server = stack.enter_context(SiteServer(folder, prefix=SUB_PATH))
            server.matchmaker = stack.enter_context(Matchmaker())
            threading.Thread(target=server.serve_forever, daemon=True).start()
            stack.callback(server.shutdown)
            servers[server.url] = server
            return server

        yield start


@pytest.fixture(scope="session")
def site(serve):
    return serve(built_site()).url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    # With this flag and the microphone permission, WebRTC works where there is only loopback.
    flags = ["--allow-loopback-in-peer-connection", QUICK_START]
    browser = playwright.chromium.launch(executable_path=browsers.lightest_chromium(), args=flags)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def firefox(playwright):
    if (executable := browsers.firefox()) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is not installed")
    browser = playwright.firefox.launch(channel="moz-firefox", executable_path=executable)
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium):
    return chromium


@pytest.fixture
def visitor(browser, site, servers, request):
    """Makes players, each in an empty profile. None may raise an error or leave the site."""
    players = []
    is_cold = browser.browser_type.name != "chromium" or request.node.get_closest_marker("cold")

    def arrive(script=None, *, at=site, beside=None, **options):
        options = {"viewport": DESKTOP, "service_workers": "block"} | options
        context = beside.page.context if beside else browser.new_context(**options)
        context.set_default_timeout(PATIENCE_MS)
        if LAG_MS and not beside:
            context.add_init_script(f"({LAG})({LAG_MS})")
        if not (is_cold or beside) and at in servers and offer_image(browser, servers[at]):
            context.add_init_script(FROM_THE_SERVER)
        if script:
            context.add_init_script(script)
        players.append(Player(context.new_page(), at))
        return players[-1]

    yield arrive
    for player in players:
        player.page.context.close()
    for player in players:
        if not player.is_sabotaged:
            player.has_behaved()
