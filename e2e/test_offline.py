import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hangman_tools.bench.start_up import HAS_MEMORY_IMAGE
from hangman_tools.build import built_site
from hangman_tools.build.room_settings import read_room_settings
from hangman_tools.paths import PROJECT
from hangman_tools.serve import SiteHandler
from player import eventually

pytestmark = pytest.mark.cold

CONTROLLED = "() => navigator.serviceWorker.controller?.state === 'activated'"
# Looks for an update, and gives the state in which its worker comes to rest.
UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return "redundant";
  while (worker.state === "installing") await new Promise((next) => (worker.onstatechange = next));
  return worker.state;
}"""
IS_KEPT = "async (path) => Boolean(await caches.match(path))"
# Gives the paths that are still not kept, once all are or the time is up.
NEVER_KEPT = """async (paths) => {
  const deadline = Date.now() + 120_000;
  while (paths.length && Date.now() < deadline) {
    if (await caches.match(paths.at(-1))) paths.pop();
    else await new Promise((next) => setTimeout(next, 100));
  }
  return paths;
}"""


def visit_once(visitor, server):
    player = visitor(at=server.url, service_workers="allow").open()
    player.page.wait_for_function(CONTROLLED, timeout=120_000)
    return player


def release(player):
    return json.loads(player.page.locator("#site-index").text_content())["app"]


def test_after_one_visit_everything_on_one_screen_works_with_no_server(visitor, serve, tmp_path):
    server = serve(built_site())
    player = visit_once(visitor, server)
    eventually(lambda: player.page.evaluate(HAS_MEMORY_IMAGE))
    server.root = tmp_path  # in case any request slips past the browser's offline switch
    player.page.context.set_offline(True)
    everything = [
        str(file.relative_to(built_site()))
        for pattern in ("*.txt", "en/*", "packs/*", "pools/[!f]*", "pools/family-[0-9a]*")
        for file in built_site().glob(f"words/{pattern}")
    ]
    fetch_all = "(paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok))"
    assert set(player.page.evaluate(fetch_all, everything)) == {True}
    assert not player.page.evaluate(IS_KEPT, "words/de/animals.tsv")
    player.open("?mode=perfect&length=9&pool=raw").type("z").sees(lives=5).proof().reads(
        "is proved"
    )
    with player.page.expect_download() as download:
        player.proof().page.get_by_role("link", name="raw-9.txt").click()
    pool = download.value.path().read_bytes()
    assert hashlib.sha256(pool).hexdigest() == player.value("pool-hash")
    player.go("Classic").sees(mode="classic").change_game().page.select_option("#pool", "tricky")
    player.start().reads("Tricky", "#title").press("Show the clue")
    expect(player.page.locator("#clue .written-clue")).not_to_be_empty()
    player.go("Puzzles").sees(mode="puzzle").go("Kids").sees(mode="kids").leave_kids().go("Topics")
    player.page.get_by_role("button", name="Movies").click()
    player.reads("Movies", "#title")
    player.pass_screen("offline").type("ofline").sees(state="won")
    player.go("Word lists").sees(screen="boards").drop(
        PROJECT / "py/tests/samples/lists/title-row.xlsx"
    )
    player.reads("3 entries").save_board().page.get_by_role("button", name="Play:").click()
    player.sees(state="playing").go("Help").reads("How to play", "main")


@pytest.mark.slow
def test_a_host_that_rewrites_pages_or_drops_a_file_still_leaves_a_copy_in_the_languages_used(
    visitor, serve, tmp_path
):
    class Rewriting(SiteHandler):
        def _send_file(self, file):
            if file.suffix == ".html":
                page = file.read_bytes().replace(b'"about.html"', b"'about'")
                return self._reply(page, {"Content-Type": "text/html"})
            return self.send_error(500) if file.name == "raw-9.txt" else super()._send_file(file)

    server = serve(built_site())
    server.RequestHandlerClass = Rewriting
    player = visitor(at=server.url, service_workers="allow", locale="de").open()
    german = [str(it.relative_to(built_site())) for it in built_site().rglob("*")]
    german = [path for path in german if re.search(r"[-./]de[-.]", path)] + ["words/de/food.tsv"]
    assert player.page.evaluate(NEVER_KEPT, german) == []
    assert not player.page.evaluate(IS_KEPT, "words/pools/raw-9.txt")
    assert not player.page.evaluate(IS_KEPT, "about.fr.html")
    server.root = tmp_path
    player.page.context.set_offline(True)
    player.open("?kids=1").sees(state="playing")
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    expect(player.key("ß")).to_be_visible()


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """A second real build, from a copy of the project with one thing changed."""
    folder = tmp_path_factory.mktemp("next")
    shutil.copytree(PROJECT, folder / "project", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    with (folder / "project/site/style/1-base.css").open("a") as style:
        style.write(":root { --release: next; }")
    program = (
        "import sys; sys.path[:0] = ['py', 'tools'];"
        "from hangman_tools.build import built_site; print(built_site())"
    )
    site = subprocess.check_output(
        [sys.executable, "-c", program], cwd=folder / "project", text=True
    )
    return Path(site.strip()).resolve()


def test_an_update_survives_a_broken_download_and_never_mixes_or_interrupts(
    visitor, serve, next_release
):
    class Unreliable(SiteHandler):
        breaks_off = False

        def _reply(self, body, headers):
            if self.breaks_off and self.path.endswith("style.css"):
                headers, body = headers | {"Content-Length": str(len(body))}, body[:1000]
                self.close_connection = True
            super()._reply(body, headers)

    server = serve(built_site())
    server.RequestHandlerClass = Unreliable
    player = visit_once(visitor, server).pass_screen("release").type("e")
    old, commitment = release(player), player.value("commitment")

    Unreliable.breaks_off, server.root = True, next_release
    assert player.page.evaluate(UPDATE) == "redundant"
    assert release(player.reload().sees(pattern="_e_e__e")) == old

    Unreliable.breaks_off = False
    # The reload may have begun an attempt of its own, which was still broken off.
    eventually(lambda: player.page.evaluate(UPDATE) == "installed")
    second_tab = visitor(beside=player, at=server.url).open("?page=boards")
    second_tab.press("New list").reads(
        "Your word list"
    )  # loads a part that the server no longer has
    assert release(second_tab) == release(player.type("r").sees(pattern="re_e__e")) == old
    assert not [
        url for url in player.requests + second_tab.requests if "/app/" in url and old not in url
    ]

    with player.page.expect_navigation():
        player.press("An update is ready. Take it, and keep your game")
    assert release(player.ready()) != old
    second_tab.go("Stats").sees(screen="stats").go("Kids").sees(mode="kids")
    assert release(second_tab) == old
    expect(player.page.locator("html")).to_have_css("--release", "next")
    player.sees(pattern="re_e__e")
    assert player.value("commitment") == commitment


def test_the_site_can_be_installed_and_blocks_other_origins_inline_scripts_and_eval(
    visitor, site, serve
):
    player = visitor().open()
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = player.page.request.get(manifest["url"]).json()["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert all(player.page.request.get(site + icon["src"]).ok for icon in icons)
    player.has_behaved()

    elsewhere = serve(built_site()).url
    violations = player.page.evaluate(
        """(elsewhere) => new Promise((resolve) => {
          const seen = [];
          document.addEventListener("securitypolicyviolation", ({ blockedURI }) => {
            if (seen.push(blockedURI) === 3) resolve(seen);
          });
          fetch(elsewhere).catch(() => {});
          document.head.append(Object.assign(document.createElement("script"), { text: "1" }));
          setTimeout("1");
        })""",
        elsewhere,
    )
    assert sorted(violations) == ["eval", elsewhere, "inline"]
    player.is_sabotaged = True


def test_a_published_site_allows_its_broker_and_nothing_else():
    page = (
        built_site(read_room_settings(None, "https://peers.test:9000/p", None)) / "index.html"
    ).read_text()
    assert "connect-src 'self' wss://peers.test:9000;" in page
