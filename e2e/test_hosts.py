import re
import threading

from playwright.sync_api import expect

from hangman_tools import serve
from hangman_tools.build import built_site

PATH = "/hang man(1)/"

# Those of IIS 10's own list that the site uses. It refuses a file with an ending not in the list.
KNOWN_TO_IIS = {
    ".bin",
    ".css",
    ".html",
    ".js",
    ".json",
    ".png",
    ".svg",
    ".tsv",
    ".txt",
    ".woff2",
    ".zip",
}


def test_every_file_has_an_ending_that_iis_serves():
    files = [file for file in built_site().rglob("*") if file.is_file()]
    assert [file.name for file in files if file.suffix not in KNOWN_TO_IIS] == ["SHA256SUMS"]


def test_a_frame_plays_at_an_odd_path_on_a_host_with_no_mjs_unless_sandboxed(visitor, monkeypatch):
    monkeypatch.setitem(serve.CONTENT_TYPES, ".mjs", "application/octet-stream")
    with serve.SiteServer(built_site(), prefix=PATH) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            player = visitor(at=host.url.removesuffix(PATH))
            query = "mode=perfect&length=7&pool=everyday&lives=2"
            frame = f'<iframe src="{PATH}?{query}" width=900 height=700>'
            player.page.route(
                "**/school", lambda r: r.fulfill(body=frame, content_type="text/html")
            )
            player.page.goto(f"{player.site}/school")
            player.game = player.page.frame_locator("iframe").locator("#game")
            player.ready().sees(state="playing")
            for lives, letter in ((1, "Z"), (0, "Q")):
                player.game.locator("#rack").get_by_role("button", name=letter).first.click()
                player.sees(lives=lives)
            player.sees(state="lost")

            frame = frame.replace("<iframe", '<iframe sandbox="allow-scripts"')
            player.has_behaved()
            player.is_sabotaged = True  # the frame is refused its own files
            player.page.reload()
            reason = player.sees(state="failed").game.locator("#failure-reason")
            expect(reason).to_contain_text(re.compile("sandboxed frame.*allow-same-origin"))
        finally:
            host.shutdown()
