import threading

import pytest
from playwright.sync_api import expect

from hangman_tools.build import built_site
from hangman_tools.serve import SiteHandler

pytestmark = pytest.mark.cold

BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    configurable: true,
    get() { throw new DOMException("blocked", "SecurityError"); },
  });
}"""


@pytest.mark.parametrize(
    "missing",
    [
        "pyodide.asm.wasm",
        "pyodide.asm.js",
        "core.js",
        "xz-worker.js",
        "python_stdlib.zip",
        "honest_hangman-",
        "family-any.2.txt",
    ],
)
def test_a_missing_file_is_named_and_can_be_retried(visitor, missing):
    player = visitor()
    player.page.route(f"**/{missing}*", lambda route: route.fulfill(status=404))
    name = "those words" if missing.endswith(".txt") else missing
    player.open().sees(state="failed").reads(name, "#failure-reason")
    if missing.endswith(".wasm"):
        player.page.unroute_all()
        player.press("Try again").sees(state="playing")
    player.is_sabotaged = True


def test_damaged_webassembly_is_reported(visitor):
    player = visitor()
    player.page.route("**/*.wasm.*", lambda route: route.fulfill(body="<html>Sign in</html>"))
    player.open().sees(state="failed").reads("wasm.xz.bin broke off", "#failure-reason")
    player.is_sabotaged = True


@pytest.mark.parametrize("knows_ranges", [True, False])
def test_a_download_that_breaks_off_goes_on_by_itself(visitor, serve, knows_ranges):
    asked, is_down, is_cut = [], threading.Event(), threading.Event()

    class Dropping(SiteHandler):
        """Each file's first download breaks off half way. The WebAssembly's takes the line down."""

        def do_GET(self):
            if is_down.is_set() and ".wasm" in self.path:
                self.close_connection = True
                return
            asked.append((self.path.rpartition("/")[2], self.headers["Range"]))
            if not knows_ranges:
                del self.headers["Range"]
            super().do_GET()

        def send_body(self, body):
            name = self.path.rpartition("/")[2]
            if name.endswith((".bin", ".txt")) and [it for it, _ in asked].count(name) == 1:
                body, self.close_connection = body[: len(body) // 2], True
            super().send_body(body)
            if ".wasm" in name:
                is_cut.wait(60)

    server = serve(built_site())
    server.RequestHandlerClass = Dropping
    player = visitor(at=server.url)
    player.page.goto(server.url)
    # Half of the WebAssembly is two fifths of the large files.
    player.page.wait_for_function("() => document.getElementById('progress').value > 0.3")
    is_down.set()
    is_cut.set()
    player.reads("The connection dropped", "#progress-text").sees(state="loading")
    assert player.page.evaluate("() => document.getElementById('progress').value") < 0.4
    is_down.clear()
    player.ready().sees(state="playing").call("zzz").sees(lives=5)
    first, again = [wanted for name, wanted in asked if ".wasm" in name]
    assert first is None and again.startswith("bytes=")
    assert len([name for name, _ in asked if name == "family-any.2.txt"]) == 2


def test_a_script_that_breaks_off_is_loaded_again(visitor):
    player = visitor()
    player.is_sabotaged = True
    player.page.route("**/pyodide.asm.js", lambda route: route.abort(), times=2)
    player.open().sees(state="playing")


def test_a_connection_that_stays_down_is_reported_in_the_end(visitor):
    hurry = "{ const real = setTimeout; setTimeout = (f, ms) => real(f, ms <= 4000 ? 0 : ms); }"
    player = visitor(hurry)
    player.is_sabotaged = True
    player.page.route("**/*.wasm.*", lambda route: route.abort())
    player.open().sees(state="failed").reads("the connection failed", "#failure-reason")


def test_no_webassembly_is_explained(visitor):
    visitor("delete window.WebAssembly").open().sees(state="failed").reads("no WebAssembly")


def test_a_file_address_is_explained(visitor):
    player = visitor(at=built_site().as_uri() + "/").open("index.html")
    player.sees(state="failed").reads("file://")
    expect(player.page.get_by_role("button", name="Try again")).to_be_visible()


def test_blocked_storage_is_explained_and_play_goes_on(visitor):
    player = visitor(BLOCK_STORAGE).open().sees(state="playing").reads("full or blocked")
    player.call("zzz").sees(lives=5)


def test_python_runs_on_the_pages_own_stack(visitor):
    """scripts/patches.js says why."""
    asking = "import pyodide.ffi; js.document.title = f'{pyodide.ffi.can_run_sync()=}'"
    player = visitor()
    player.page.route(
        "**/start-py.txt", lambda it: it.fulfill(body=f"{it.fetch().text()}\n{asking}")
    )
    expect(player.open().page).to_have_title("pyodide.ffi.can_run_sync()=False")
