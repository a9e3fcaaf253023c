"""Compressing what a first game downloads. Each version of liblzma may give other bytes."""

from hangman_tools.build.files import Files
from hangman_tools.build.in_pyodide import run_in_pyodide

XZ = ".xz.bin"
# The browser's decoder allocates the whole dictionary, so that is no larger than the file.
_JOB = b"""
import lzma
from pathlib import Path
plain = Path("/job/plain").read_bytes()
lzma2 = {"id": lzma.FILTER_LZMA2, "preset": 9, "nice_len": 128, "pb": 0, "dict_size": len(plain)}
Path("/job/out/xz").write_bytes(lzma.compress(plain, check=lzma.CHECK_CRC32, filters=[lzma2]))
"""


def as_xz(name: str, content: bytes) -> Files:
    done = run_in_pyodide("xz", f"compress {name}", {"job.py": _JOB, "plain": content})
    return {name + XZ: done["xz"]}
