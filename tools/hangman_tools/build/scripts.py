"""Joining the files of site/scripts into those that the site serves."""

from hangman_tools.build.files import Files, read_tree
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import LOCKS, SITE

SCRIPTS = SITE / "scripts"
# start.py as it is served. IIS refuses a `.py`, and other hosts may try to run it.
START = "start-py.txt"
# The package sets a property of `this`, which a module lacks.
_DECODER = b"""const decodeXz = (function () {
%s
return (packed) => new this["xz-decompress"].XzReadableStream(packed);
}).call({});"""


def for_a_worker(*parts: bytes) -> bytes:
    """Every worker reads packed files, and decodes them itself."""
    package = npm_packages(LOCKS) / "xz-decompress/dist/package/xz-decompress.min.js"
    packed = (SCRIPTS / "packed.js").read_bytes()
    return b"\n".join([_DECODER % package.read_bytes(), packed, *parts])


def scripts() -> Files:
    own, loader = read_tree(SCRIPTS), read_tree(SCRIPTS / "loader")
    patches, main = own["patches.js"], loader.pop("main.js")
    joined = [b'(() => {\n"use strict";', own["packed.js"], patches, *loader.values(), main]
    return {
        "loader.js": b"\n".join([*joined, b"})();\n"]),
        "interpreter.js": own["interpreter.js"],
        START: own["start.py"],
        "xz-worker.js": for_a_worker(own["xz-worker.js"]),
        "memory-worker.js": for_a_worker(patches, own["memory-worker.js"]),
        "python-worker.js": for_a_worker(patches, own["python-worker.js"]),
    }
