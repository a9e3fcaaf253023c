"""One person at one page."""

import re
import subprocess
import time

from playwright.sync_api import expect

from hangman.model import puzzles
from hangman.shipped_pools import current_pool, pool_files
from hangman_tools.paths import WORDLISTS

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}
# The links on the home screen whose ids are not their names.
WAYS = {"Friends": "friend", "Word lists": "boards", "Topics": "packs", "Check a record": "verify"}
# Makes every four-byte draw give one number, and every 32-byte draw one byte over and over.
SCRIPTED_ENTROPY = """{
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (array.byteLength === 32) return array.fill(0xab);
    if (array.byteLength !== 4) return real(array);
    new DataView(array.buffer, array.byteOffset).setUint32(0, %d);
    return array;
  };
}"""


def dealing(word, pool="family-any"):
    """An init script under which this word is dealt."""
    return SCRIPTED_ENTROPY % pool_files()[current_pool(pool)].split().index(word)


def puzzle(number):
    files = ((WORDLISTS / name).read_text() for name in (puzzles.WORDS, puzzles.LINES))
    return puzzles.read_puzzle(*files, number)


def eventually(attempt, seconds=120):
    deadline = time.monotonic() + seconds
    while not attempt():
        assert time.monotonic() < deadline
        time.sleep(0.05)  # leaves the processor to what is awaited


def in_shell(command, cwd=None):
    return subprocess.check_output(["bash", "-c", command], text=True, cwd=cwd).strip()


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.game = page.locator("#game")
        self.requests, self.console, self.errors = [], [], []
        # Set by tests that break the page on purpose, whose errors may come at any time.
        self.is_sabotaged = False
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append("http" + socket.url[2:]))
        page.on("console", lambda message: self.console.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, query=""):
        self.page.goto(self.site + query)
        return self.ready()

    def open_without_python(self, query=""):
        """Holds Python's download back. Returns the function that lets it go on."""
        held = []
        self.page.route("**/*.wasm.*", lambda route: held.append(route))
        self.page.goto(self.site + query)
        while not held:
            self.page.evaluate("() => new Promise(requestAnimationFrame)")
        self.sees(state="loading").reads("%", "#progress-text")
        return held[0].continue_

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.game).not_to_have_attribute("data-state", "loading", timeout=90_000)
        return self

    def sees(self, **wanted):
        for name, value in wanted.items():
            expect(self.game).to_have_attribute(f"data-{name}", str(value))
        return self

    def reads(self, text, where="#game"):
        expect(self.page.locator(where)).to_contain_text(text)
        return self

    def value(self, testid):
        return self.page.get_by_test_id(testid).text_content()

    def type(self, keys):
        self.page.keyboard.type(keys)
        return self

    def key(self, letter):
        return self.page.locator("#rack").get_by_role("button", name=re.compile(f"^{letter}", re.I))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        return self

    def go(self, name):
        """By a link on the home screen, or back to the game. It works in any language."""
        if name == "Play":
            self.page.click("#nav-play")
        else:
            self.home().page.click(f"#go-{WAYS.get(name, name.lower())}")
        return self

    def home(self):
        self.page.click("#nav-home")
        return self.sees(screen="home")

    def calendar(self):
        self.home().page.click("#today-card [data-value=today]")
        expect(self.page.locator("#calendar table")).to_be_visible()
        return self

    def change_game(self):
        self.page.click("#change-game")
        return self.sees(screen="change")

    def start(self):
        self.page.click("#panel [type=submit]")
        return self.sees(screen="play")

    def proof(self):
        """Opens it, if it is shut."""
        if not self.page.is_visible("#proof"):
            self.page.click("#open-proof")
        expect(self.page.locator("#proof")).to_be_visible()
        return self

    def menu(self, name):
        """Opens one on a word list's card, if it is shut."""
        summary = self.page.get_by_label(name, exact=True)
        if not summary.evaluate("(it) => it.parentElement.open"):
            summary.click()
        return self

    def grown_up(self):
        """The step that opens the door of Kids, in any language."""
        self.page.click("#call-grown-ups")
        expect(self.page.locator("#grown-up-answer")).to_be_focused()
        left, right = map(int, re.findall(r"\d+", self.page.inner_text("#grown-up-sum")))
        self.type(f"{left * right}\n")
        expect(self.page.locator("#leave-kids")).to_be_focused()
        return self

    def leave_kids(self):
        self.grown_up().type("\n")
        expect(self.game).not_to_have_attribute("data-mode", "kids")
        return self

    def unfold(self):
        """Opens everything in sight that is folded, but for menus, which shut one another."""
        folded = self.page.locator("details:not([open], .menu) > summary:visible")
        while folded.count():
            folded.first.click()
        return self

    def scrolls_sideways(self):
        return self.page.evaluate("() => document.documentElement.scrollWidth > innerWidth")

    def call(self, word):
        self.page.get_by_test_id("word-input").fill(word)
        self.page.get_by_test_id("word-input").press("Enter")
        return self

    def write_secret(self, secret):
        if self.game.get_attribute("data-screen") != "friend":
            self.go("Friends")
        self.page.get_by_test_id("secret-input").fill(secret)
        return self

    def pass_screen(self, secret):
        return self.write_secret(secret).press("Pass the screen").sees(state="playing")

    def drop(self, path):
        self.page.evaluate(
            """([name, bytes]) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
              document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            [path.name, list(path.read_bytes())],
        )
        return self

    def write_list(self, words, name):
        self.press("New list").page.get_by_label("Words, one to a line").fill(words)
        self.page.get_by_label("Name", exact=True).fill(name)
        return self.save_board()

    def save_board(self):
        return self.press("Save list").reads("Saved “", "#notice")

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path()

    def command_gives(self, commitment):
        assert re.fullmatch("[0-9a-f]{64}", commitment)
        assert in_shell(self.value("check-command")).split()[0] == commitment

    def everything_in_sight(self):
        """All that a curious player could read without a debugger, in lower case."""
        in_page = self.page.evaluate(
            """() => [
              document.documentElement.outerHTML, document.body.textContent, location.href,
              [...document.querySelectorAll("input, textarea")].map((field) => field.value),
              {...localStorage}, {...sessionStorage}, history.state,
            ].map((part) => JSON.stringify(part)).join()"""
        )
        return " ".join([in_page, *self.console, *self.requests]).lower()

    def has_behaved(self):
        """So far, the page has raised no error and has kept to its own site."""
        own = (self.site, "blob:", "data:")
        faults = [url for url in self.requests if not url.startswith(own)] + self.errors
        faults += [line for line in self.console if "Content Security Policy" in line]
        assert not faults, faults
