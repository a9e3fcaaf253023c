"""The Python that the site serves."""

import gzip
import lzma
import re
import zipfile

from hangman_tools.build.files import unzipped
from hangman_tools.build.runtime import runtime, webassembly
from hangman_tools.build.xz import XZ
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import LOCKS

PYODIDE = "pyodide/pyodide.asm.wasm"


def test_the_webassembly_differs_from_pyodides_only_by_blanks():
    ours, theirs = webassembly(), (npm_packages(LOCKS) / PYODIDE).read_bytes()
    changed = bytes(our for our, their in zip(ours, theirs, strict=True) if our != their)
    assert len(changed) > 500_000 and not any(changed)


def test_no_codec_is_shipped_that_would_read_the_blanked_tables():
    with zipfile.ZipFile(npm_packages(LOCKS) / "pyodide/python_stdlib.zip") as library:
        codecs = [name for name in library.namelist() if re.match(r"encodings/\w+\.py$", name)]
        readers = {f"{name}c" for name in codecs if b"_multibytecodec" in library.read(name)}
    python, shipped = runtime(), set()
    for name, packed in (python.shared | python.app_wheels).items():
        if ".whl." in name or ".zip." in name:
            shipped |= unzipped((lzma if name.endswith(XZ) else gzip).decompress(packed)).keys()
    assert "encodings/shift_jis.pyc" in readers and "encodings/cp1252.pyc" in shipped
    assert not readers & shipped
