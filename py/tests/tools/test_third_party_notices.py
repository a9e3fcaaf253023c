"""NOTICES.txt covers the software hidden inside what the site serves."""

import json
import re

import pytest

from hangman_tools.build.notices import BORROWS_FROM, notices
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import LOCKS

# Each part of Pyodide, with words that its notice must hold.
WITHIN_PYODIDE = {
    **dict.fromkeys(("Pyodide", "hiwire"), "Mozilla Public License Version 2.0"),
    "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "CPython-incorporated": "Makoto Matsumoto",
    "Emscripten": "Emscripten authors",
    "musl": "Rich Felker",
    **dict.fromkeys(("compiler-rt", "libcxx", "libcxxabi", "libunwind"), "LLVM Exceptions"),
    "MiniLZ4": "Pierre Curto",
    "bzip2": "Julian R Seward",
    "expat": "Expat maintainers",
    "HACL": "HACL* Contributors",
    "libffi": "Anthony Green",
    "mpdecimal": "Stefan Krah",
    "Unicode": "UNICODE LICENSE V3",
    "zlib": "Mark Adler",
    "zstd": "Meta Platforms",
    **dict.fromkeys(("stackframe", "error-stack-parser"), "Eric Wendelin"),
}


@pytest.fixture(scope="module")
def sections():
    _, *parts = re.split(r"^===== (.+) =====\n\n", notices().decode(), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@pytest.mark.parametrize(
    "source_maps", ["@pyscript/core/dist/core*.js.map", "peerjs/dist/peerjs.min.js.map"]
)
def test_every_package_bundled_in_a_served_script_has_a_notice(source_maps, sections):
    bundled = {
        package
        for file in npm_packages(LOCKS).glob(source_maps)
        for source in json.loads(file.read_bytes())["sources"]
        for package in re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", source)
    }
    assert len(bundled) > 3
    assert {name for name in bundled if "copyright" not in sections.get(name, "").lower()} == set()


def test_every_named_part_of_pyodide_has_its_notice(sections):
    for part, words in WITHIN_PYODIDE.items():
        assert words in sections[f"pyodide: {part}"], part


@pytest.mark.parametrize("part", ["pyodide", "micropip", "hiwire"])
def test_each_part_under_the_mpl_says_where_its_source_is(part, sections):
    row = rf"^\| {part}\b.*MPL-2\.0.*\| https://github\.com/pyodide/{part} \|"
    assert re.search(row, sections["Third-party notices"], flags=re.IGNORECASE | re.MULTILINE)


def test_a_borrowed_text_has_the_same_author_and_terms():
    def terms(package):
        about = json.loads((npm_packages(LOCKS) / package / "package.json").read_bytes())
        return about["author"], about["license"]

    for package, lender in BORROWS_FROM.items():
        assert terms(package) == terms(lender)
