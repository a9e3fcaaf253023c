"""Time and bytes to a playable game, against a stock PyScript page."""

import gzip
import hashlib
import io
import json
import statistics
import tempfile
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Page

from hangman_tools import browsers
from hangman_tools.bench.rig import PATIENCE_MS, Result, Rig
from hangman_tools.build.files import Files, read_tree, under, write_tree
from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.paths import LOCKS
from hangman_tools.serve import SiteServer

ROUNDS = 9
# For the last visit's processes to end, which would otherwise take time from this one.
SETTLING_MS = 1000
WHEEL = "one-1.0-py3-none-any.whl"
STOCK_PAGE = """<!doctype html><meta charset="utf-8"><title>Stock</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<main id="game" data-state="loading"></main>
<script type="py" config='%s'>
from pyscript import document
from one import state
document.getElementById("game").dataset.state = state()
</script>"""
NOTE_WHEN_PLAYABLE = """new MutationObserver(() => {
  if (document.querySelector("#game[data-state=playing]")) window.playableAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
HAS_MEMORY_IMAGE = """async () => {
  const name = (await caches.keys()).find((name) => name.startsWith("hangman-memory"));
  return Boolean(name && (await (await caches.open(name)).keys()).length);
}"""


def _one_function_wheel() -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as wheel:
        wheel.writestr("one.py", "def state():\n    return 'playing'\n")
        wheel.writestr(
            "one-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: one\nVersion: 1.0\n"
        )
        wheel.writestr("one-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        wheel.writestr("one-1.0.dist-info/RECORD", "")
    return buffer.getvalue()


def _stock_site() -> Files:
    """The same PyScript and Pyodide, self-hosted as published, with micropip beside them."""
    modules = npm_packages(LOCKS)
    micropip = next(wheels(LOCKS / "wheels.lock").glob("micropip-*.whl"))
    pyodide = read_tree(modules / "pyodide") | {micropip.name: micropip.read_bytes()}
    lock = json.loads(pyodide["pyodide-lock.json"])
    # PyPI's wheel has another hash than the one that Pyodide lists.
    lock["packages"]["micropip"]["sha256"] = hashlib.sha256(micropip.read_bytes()).hexdigest()
    pyodide["pyodide-lock.json"] = json.dumps(lock).encode()
    config = json.dumps({"interpreter": "pyodide/pyodide.mjs", "packages": [f"./{WHEEL}"]})
    site = under("pyodide", pyodide) | under("pyscript", read_tree(modules / "@pyscript/core/dist"))
    return site | {"index.html": (STOCK_PAGE % config).encode(), WHEEL: _one_function_wheel()}


def _time_to_play(page: Page, url: str) -> float:
    page.add_init_script(NOTE_WHEN_PLAYABLE)
    page.wait_for_timeout(SETTLING_MS)
    page.goto(url)
    return float(page.wait_for_function("() => window.playableAt", polling=200).json_value())


def _visit(rig: Rig, server: SiteServer) -> tuple[float, set[str]]:
    """Milliseconds from navigation to a playable game, and what was fetched."""
    urls: set[str] = set()
    with rig.cold_page() as page:
        page.on("request", lambda request: urls.add(request.url))
        return _time_to_play(page, server.url), urls


def _return_visit(profile: BrowserContext, url: str) -> float:
    """In a new tab of a profile that is kept. It ends with the offline copy and the image made."""
    with profile.new_page() as page:
        elapsed = _time_to_play(page, url)
        while not page.evaluate(HAS_MEMORY_IMAGE):
            page.wait_for_timeout(200)
        return elapsed


def _gzipped_megabytes(server: SiteServer, urls: set[str]) -> float:
    files = filter(None, {server.file_at(urlsplit(url).path) for url in urls})
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def start(rig: Rig) -> list[Result]:
    chromium = rig.browser.browser_type
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryDirectory() as on_disk,  # only there does a browser keep compiled code
        chromium.launch_persistent_context(on_disk, executable_path=browsers.chromium()) as profile,
    ):
        profile.set_default_timeout(PATIENCE_MS)
        write_tree(Path(folder), _stock_site())
        servers = rig.ours, rig.serve(Path(folder))
        # This first visit also fills the servers' gzip caches.
        size, stock_size = (
            _gzipped_megabytes(server, _visit(rig, server)[1]) for server in servers
        )
        _return_visit(profile, rig.ours.url)
        rounds = [
            [*(_visit(rig, server)[0] for server in servers), _return_visit(profile, rig.ours.url)]
            for _ in range(rig.rounds or ROUNDS)
        ]
    cold, stock, again = (statistics.median(times) for times in zip(*rounds, strict=True))
    against = "stock PyScript with micropip"

    def timed(measure: str, ours: float, most: float) -> Result:
        return Result(measure, "ms", ours, stock, against, f"{most}x", ours <= most * stock)

    return [
        timed("cold start to a playable game", cold, 0.45),
        timed("return visit, against the stock page's cold start", again, 0.18),
        Result(
            "bytes to a playable game, gzip", "MB", size, stock_size, against, "4.9 MB", size <= 4.9
        ),
    ]
