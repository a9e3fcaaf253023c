"""The editor's unsaved form, kept in the tab so that a reload loses nothing typed."""

from typing import NamedTuple

from hangman.app.session import Session
from hangman.app.store import mask, unmask
from hangman.engine.fields import Json, required

_KEY = "draft"
# A longer text was pasted or loaded, not typed, and would crowd out the rest of the tab's storage.
_LONGEST = 200_000


class Draft(NamedTuple):
    board_id: str
    name: str
    alphabet: str
    text: str
    lives: str
    draw_gallows: bool
    sudden_death: bool


def _parse(data: Json) -> Draft:
    saved = unmask(data)
    board_id, name, alphabet, text, lives = (required(saved, key, str) for key in Draft._fields[:5])
    draw_gallows, sudden_death = (required(saved, key, bool) for key in Draft._fields[5:])
    return Draft(board_id, name, alphabet, text, lives, draw_gallows, sudden_death)


def read_draft(session: Session) -> Draft | None:
    return session.tab_store.read(_KEY, _parse)


def keep_draft(session: Session, draft: Draft | None) -> None:
    if draft is None or len(draft.text) > _LONGEST:
        session.tab_store.remove(_KEY)
    else:
        session.tab_store.write(_KEY, mask(draft._asdict(), session.platform.entropy))
