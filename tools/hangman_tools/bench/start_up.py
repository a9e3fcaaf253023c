"""Time and bytes to a playable game, against a stock PyScript page."""

import gzip
import io
import json
import statistics
import tempfile
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

from hangman_tools.bench.rig import Result, Rig
from hangman_tools.build.files import Files, read_tree, under, write_tree
from hangman_tools.build.runtime import lock_file
from hangman_tools.downloads import npm_packages, wheels
from hangman_tools.paths import LOCKS
from hangman_tools.serve import SiteServer

ROUNDS = 9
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
    pyodide["pyodide-lock.json"] = lock_file(modules / "pyodide", micropip.read_bytes(), trim=False)
    config = json.dumps({"interpreter": "pyodide/pyodide.mjs", "packages": [f"./{WHEEL}"]})
    site = under("pyodide", pyodide) | under("pyscript", read_tree(modules / "@pyscript/core/dist"))
    return site | {"index.html": (STOCK_PAGE % config).encode(), WHEEL: _one_function_wheel()}


def _visit(rig: Rig, server: SiteServer) -> tuple[float, set[str]]:
    """Milliseconds from navigation to a playable game, and what was fetched."""
    urls: set[str] = set()
    with rig.cold_page() as page:
        page.add_init_script(NOTE_WHEN_PLAYABLE)
        page.on("request", lambda request: urls.add(request.url))
        page.goto(server.url)
        return page.wait_for_function("() => window.playableAt", polling=200).json_value(), urls


def _gzipped_megabytes(server: SiteServer, urls: set[str]) -> float:
    files = filter(None, {server.file_at(urlsplit(url).path) for url in urls})
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def start(rig: Rig) -> list[Result]:
    with tempfile.TemporaryDirectory() as folder:
        write_tree(Path(folder), _stock_site())
        servers = rig.ours, rig.serve(Path(folder))
        # This first visit also fills the servers' gzip caches.
        size, stock_size = (
            _gzipped_megabytes(server, _visit(rig, server)[1]) for server in servers
        )
        rounds = [[_visit(rig, server)[0] for server in servers] for _ in range(ROUNDS)]
    ours, stock = (statistics.median(times) for times in zip(*rounds, strict=True))
    against = "stock PyScript with micropip"
    return [
        Result(
            "cold start to a playable game",
            "ms",
            ours,
            stock,
            against,
            "0.55x",
            ours <= 0.55 * stock,
        ),
        Result(
            "bytes to a playable game, gzip", "MB", size, stock_size, against, "5.5 MB", size <= 5.5
        ),
    ]
