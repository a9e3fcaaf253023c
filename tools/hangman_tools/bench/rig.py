"""The browser and servers that the benchmarks share, and the form of a result."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from playwright.sync_api import Browser, Page, Route, sync_playwright

from hangman.engine.fields import Json
from hangman_tools import browsers
from hangman_tools.build import built_site
from hangman_tools.serve import SiteHandler, SiteServer

HERE = Path(__file__).parent
PATIENCE_MS = 600_000


@dataclass(frozen=True)
class Result:
    measure: str
    unit: str
    ours: float
    baseline: float
    against: str
    target: str = ""
    met: bool | None = None
    note: str = ""

    def to_json(self) -> Json:
        return asdict(self) | {"ratio": self.ours / self.baseline}

    def describe(self) -> str:
        ratio = self.ours / self.baseline
        compared = f"{ratio:.2f}x" if ratio > 0.1 or not ratio else f"{1 / ratio:.1f}x faster"
        verdict = (
            f"; target {self.target}: {'met' if self.met else 'MISSED'}" if self.target else ""
        )
        figures = f"{self.ours:,.2f} {self.unit}, against {self.baseline:,.2f} ({self.against})"
        return f"\n{self.measure}\n  {figures}: {compared}{verdict}" + (
            self.note and f"\n  {self.note}"
        )


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Rig:
    def __init__(self, browser: Browser, stack: ExitStack, rounds: int | None) -> None:
        self.rounds = rounds
        self.browser = browser
        self._stack = stack
        self.ours = self.serve(built_site())

    def serve(self, folder: Path, handler: type[SiteHandler] = SiteHandler) -> SiteServer:
        server = self._stack.enter_context(SiteServer(folder))
        server.RequestHandlerClass = handler
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self._stack.callback(server.shutdown)
        return server

    @contextmanager
    def cold_page(self) -> Iterator[Page]:
        """A page in an empty profile, with nothing cached."""
        with self.browser.new_context(service_workers="block") as context:
            context.set_default_timeout(PATIENCE_MS)
            yield context.new_page()

    @contextmanager
    def game(self, query: str) -> Iterator[Page]:
        """The built game, with `probe` (in_page.py) and `bench` (in_page.js) added."""

        def add_probe(route: Route) -> None:
            probe = (HERE / "in_page.py").read_text(encoding="utf-8")
            route.fulfill(body=f"{route.fetch().text()}\n{probe}")

        with self.cold_page() as page:
            page.route("**/start-py.txt", add_probe)
            page.add_init_script(path=HERE / "in_page.js")
            page.goto(self.ours.url + query)
            page.wait_for_function("() => window.probe")
            yield page


@contextmanager
def open_rig(rounds: int | None = None) -> Iterator[Rig]:
    executable = browsers.chromium()
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = stack.enter_context(playwright.chromium.launch(executable_path=executable))
        yield Rig(browser, stack, rounds)
