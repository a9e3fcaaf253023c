"""Time and bytes to a playable game, against a stock PyScript page."""

import gzip
import hashlib
import io
import json
import statistics
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Page

from hangman_tools import browsers
from hangman_tools.bench.rig import PATIENCE_MS, Result, Rig
from hangman_tools.bench.slow_line import Line, behind
from hangman_tools.build.files import Files, read_tree, under, write_tree
from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.paths import LOCKS
from hangman_tools.serve import SiteServer

ROUNDS = 9
LINES = (Line(10, round_trip_ms=40), Line(1.6, round_trip_ms=150))
# A round on the slower line takes a minute, and varies little.
ROUNDS_ON_A_LINE = 3
AGAINST = "stock PyScript with micropip"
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


def _megabytes(server: SiteServer, urls: set[str]) -> tuple[float, float]:
    """From a host that gzips whatever gains by it, and from one that compresses nothing."""
    files = filter(None, {server.file_at(urlsplit(url).path) for url in urls})
    contents = [file.read_bytes() for file in files]
    gzipped = sum(min(len(content), len(gzip.compress(content, 6))) for content in contents)
    return gzipped / 1e6, sum(map(len, contents)) / 1e6


def _bytes(rig: Rig, servers: Sequence[SiteServer]) -> list[Result]:
    ours, stock = (_megabytes(server, _visit(rig, server)[1]) for server in servers)
    hosts = (("gzip", 3.9), ("from a host that compresses nothing", 5.5))
    return [
        Result(
            f"bytes to a playable game, {host}",
            "MB",
            size,
            base,
            AGAINST,
            f"{most} MB",
            size <= most,
        )
        for (host, most), size, base in zip(hosts, ours, stock, strict=True)
    ]


def _timed(measure: str, ours: Sequence[float], stock: Sequence[float], most: float) -> Result:
    time, base = statistics.median(ours), statistics.median(stock)
    note = f"{len(ours)} rounds, from {min(ours):,.0f} to {max(ours):,.0f} ms"
    return Result(measure, "ms", time, base, AGAINST, f"{most}x", time <= most * base, note)


def _on_loopback(rig: Rig, servers: Sequence[SiteServer]) -> list[Result]:
    chromium = rig.browser.browser_type
    with (
        tempfile.TemporaryDirectory() as on_disk,  # only there does a browser keep compiled code
        chromium.launch_persistent_context(on_disk, executable_path=browsers.chromium()) as profile,
    ):
        profile.set_default_timeout(PATIENCE_MS)
        _return_visit(profile, rig.ours.url)
        rounds = [
            [*(_visit(rig, server)[0] for server in servers), _return_visit(profile, rig.ours.url)]
            for _ in range(rig.rounds or ROUNDS)
        ]
    cold, stock, again = zip(*rounds, strict=True)
    return [
        _timed("cold start to a playable game", cold, stock, 0.4),
        _timed("return visit, against the stock page's cold start", again, stock, 0.18),
    ]


def _on_a_line(rig: Rig, servers: Sequence[SiteServer], line: Line) -> Result:
    slowed = [rig.serve(server.root, behind(line)) for server in servers]
    count = min(rig.rounds or ROUNDS, ROUNDS_ON_A_LINE)
    rounds = [[_visit(rig, server)[0] for server in slowed] for _ in range(count)]
    ours, stock = zip(*rounds, strict=True)
    return _timed(f"cold start at {line.megabits:g} Mbit/s", ours, stock, 0.5)


def start(rig: Rig) -> list[Result]:
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder), _stock_site())
        servers = rig.ours, rig.serve(Path(folder))
        sizes = _bytes(rig, servers)  # this first visit also fills the servers' gzip caches
        times = _on_loopback(rig, servers) + [_on_a_line(rig, servers, line) for line in LINES]
    return sizes + times
