"""Finding, or installing, the browsers that tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from hangman_tools.downloads import run_quietly
from hangman_tools.errors import ToolError
from hangman_tools.paths import cache as cache_folder

_CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
_FIREFOXES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def _first_found(setting: str, names: tuple[str, ...]) -> str | None:
    if chosen := os.environ.get(setting):
        if not shutil.which(chosen):
            raise ToolError(f"{setting} is set to {chosen}, which is not a program")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, names)), None)


def _from_apt(package: str, find: Callable[[], str | None]) -> str | None:
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return None
    print(f"Installing {package} ...", file=sys.stderr)
    try:
        run_quietly("update the package lists", "apt-get", "update")
        run_quietly(f"install {package}", "apt-get", "install", "--yes", package)
    except ToolError as error:
        print(error, file=sys.stderr)
    return find()


def _from_playwright() -> str:
    os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(cache_folder() / "browsers"))
    path = subprocess.check_output([sys.executable, "-c", _ASK_PLAYWRIGHT], text=True).strip()
    if not Path(path).exists():
        doing = "download Chromium; install it, or set HANGMAN_CHROMIUM"
        run_quietly(doing, sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    return path


@cache
def chromium() -> str:
    def find() -> str | None:
        return _first_found("HANGMAN_CHROMIUM", _CHROMIUMS)

    return find() or _from_apt("chromium", find) or _from_playwright()


@cache
def lightest_chromium() -> str:
    """For tests: Debian's build without a window starts a page much sooner."""

    def find() -> str | None:
        return _first_found("HANGMAN_CHROMIUM", ("chromium-headless-shell",))

    return find() or _from_apt("chromium-headless-shell", find) or chromium()


@cache
def firefox() -> str | None:
    def find() -> str | None:
        return _first_found("HANGMAN_FIREFOX", _FIREFOXES)

    return find() or _from_apt("firefox-esr", find)
