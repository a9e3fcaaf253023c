"""Starting a test's pages as a return visit does, from an image of Python's memory."""

import lzma
from functools import cache
from pathlib import Path

from hangman_tools.bench.start_up import HAS_MEMORY_IMAGE
from hangman_tools.build.xz import XZ
from hangman_tools.downloads import cached, fingerprint
from hangman_tools.serve import SiteHandler
from player import Player, eventually

# No page lives long enough to repay optimising Python's WebAssembly, or runs most of it.
QUICK_START = "--js-flags=--liftoff-only --wasm-lazy-validation"
NAME = "memory-image"
# An empty profile has no image, so the loader is given the server's.
FROM_THE_SERVER = f"""if (window.caches) {{
  const match = caches.match.bind(caches), download = fetch.bind(window);
  caches.match = (key, options) =>
    options?.cacheName?.startsWith("hangman-memory") ? download("{NAME}") : match(key, options);
}}"""
IS_FROM_THE_IMAGE = "() => !loader.wheels.some((url) => url.includes('honest_hangman-'))"
_SAVE = """async () => {
  const name = (await caches.keys()).find((name) => name.startsWith("hangman-memory"));
  const [image] = await (await caches.open(name)).matchAll();
  const href = URL.createObjectURL(await image.blob());
  Object.assign(document.createElement("a"), { href, download: "image" }).click();
}"""


def _image(browser, server) -> Path:
    """The site makes it itself, on a first visit. It is kept until the code or browser changes."""

    def make(folder):
        with browser.new_context() as context:
            page = Player(context.new_page(), server.url).open().page
            eventually(lambda: page.evaluate(HAS_MEMORY_IMAGE))
            with page.expect_download() as download:
                page.evaluate(_SAVE)
            download.value.save_as(folder / NAME)

    # These folders are named after their contents.
    names = [it.name for kind in ("app", "runtime") for it in server.root.glob(f"{kind}/*")]
    return cached(f"image-{fingerprint(map(str.encode, [*names, browser.version]))}", make) / NAME


@cache
def _decoded(file):
    return lzma.decompress(file.read_bytes())


class _WithImage(SiteHandler):
    def do_GET(self):
        return self._reply(self.server.image, {}) if self.path.endswith(NAME) else super().do_GET()

    def _send_file(self, file):
        """As the offline copy has it, with no xz left to decode."""
        if not file.name.endswith(XZ):
            return super()._send_file(file)
        kind = "application/wasm" if ".wasm" in file.name else "application/zip"
        return self._reply(_decoded(file), {"Content-Type": kind, "X-Unpacked": "1"})


def offer_image(browser, server):
    """Returns whether it is on offer. A server with a test's own handler is left as it is."""
    if server.RequestHandlerClass is SiteHandler:
        server.image = _image(browser, server).read_bytes()
        server.RequestHandlerClass = _WithImage
    return server.RequestHandlerClass is _WithImage
