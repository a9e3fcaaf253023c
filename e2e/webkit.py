"""WebKitGTK under Xvfb, by plain WebDriver calls. Playwright can't drive the system's WebKit."""

import json
import os
import shutil
import signal
import socket
import subprocess
import urllib.request
from contextlib import contextmanager

from player import eventually

PROGRAMS = ("xvfb-run", "xauth", "WebKitWebDriver")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def is_installed():
    return all(map(shutil.which, PROGRAMS))


def _post(url, /, **body):
    with _DIRECT.open(url, json.dumps(body).encode(), timeout=120) as response:
        return json.load(response)["value"]


class Window:
    def __init__(self, session):
        self._session = session

    def open(self, url):
        _post(f"{self._session}/url", url=url)

    def evaluate(self, function):
        return _post(f"{self._session}/execute/sync", script=f"return ({function})()", args=[])

    def shows(self, selector, text=""):
        found = f"document.querySelector({json.dumps(selector)})"
        says = f"{found}.textContent.includes({json.dumps(text)})"
        check = f"() => {found}?.getClientRects().length && {says}"
        eventually(lambda: self.evaluate(check), seconds=60)

    def _element(self, selector):
        self.shows(selector)
        [found] = _post(f"{self._session}/element", using="css selector", value=selector).values()
        return f"{self._session}/element/{found}"

    def click(self, selector):
        _post(f"{self._element(selector)}/click")

    def fill(self, selector, text):
        _post(f"{self._element(selector)}/value", text=text)

    def type(self, keys):
        steps = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        _post(f"{self._session}/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def window(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        "xvfb-run",
        "--auto-servernum",
        "WebKitWebDriver",
        "--host=127.0.0.1",
        f"--port={port}",
    ]
    env = os.environ | {
        "HOME": str(home),
        "TMPDIR": str(home),
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    # In a group of its own, so that Xvfb and the browser end with it.
    with subprocess.Popen(command, env=env, start_new_session=True) as driver:
        try:
            eventually(lambda: _listens(port), seconds=30)
            sessions = f"http://127.0.0.1:{port}/session"
            yield Window(f"{sessions}/{_post(sessions, capabilities={})['sessionId']}")
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
