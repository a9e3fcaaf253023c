"""Counting a pupil's attempts at one homework, so that a second can't pass for a first."""

from hangman.engine.fields import Json, required
from hangman.engine.names import name_key
from hangman.model.lessons.attempt import Attempt
from hangman.proof.commitment import sha256
from hangman.storage.documents import Documents

ATTEMPTS = "attempts:"


def _parse(data: Json) -> tuple[str, int]:
    return required(data, "latest", str), required(data, "count", int)


def numbered(local: Documents, lesson_id: str, attempt: Attempt) -> Attempt:
    """One that is taken up again after a later one comes after that. No name is kept."""
    key = ATTEMPTS + (sha256(f"{lesson_id} {name_key(attempt.name)}") or lesson_id)[:16]
    latest, count = local.read(key, _parse) or ("", 0)
    if latest != attempt.id:
        local.write(key, {"latest": attempt.id, "count": (count := count + 1)})
    return attempt._replace(number=count)
