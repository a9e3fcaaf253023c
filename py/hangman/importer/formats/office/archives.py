"""The zip archive around an office file, opened within the limits."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from hangman.engine.errors import InputError
from hangman.importer.limits import MAX_PARTS, MAX_UNPACKED_BYTES, expands_too_far
from hangman.text import Text


@contextmanager
def refusing_damage(message: Text) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    # On a damaged file, zipfile and the libraries raise almost any kind of error.
    except Exception as error:
        raise InputError(message) from error


def parts_of(content: bytes) -> dict[str, bytes]:
    parts = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if len(members) > MAX_PARTS or sum(m.file_size for m in members) > MAX_UNPACKED_BYTES:
            raise expands_too_far()
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Office programs only deflate")
            with archive.open(member) as stream:
                # Bounded, should the stated size be a lie.
                parts[member.filename] = stream.read(member.file_size)
    return parts


def archive_of(parts: dict[str, bytes]) -> io.BytesIO:
    """A library is given this, so that it reads only what was checked."""
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part)
    whole.seek(0)
    return whole
