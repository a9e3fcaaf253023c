import pytest
from playwright.sync_api import expect

from hangman_tools.build import built_site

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
    player.page.route("**/*.wasm", lambda route: route.fulfill(body="<html>Sign in</html>"))
    player.open().sees(state="failed").reads("WebAssembly", "#failure-reason")
    player.is_sabotaged = True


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
    player.page.route("**/start.py", lambda it: it.fulfill(body=f"{it.fetch().text()}\n{asking}"))
    expect(player.open().page).to_have_title("pyodide.ffi.can_run_sync()=False")
