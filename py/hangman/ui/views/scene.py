"""The state that features share, as a view may see it."""

from typing import NamedTuple

from hangman.model.preferences import Preferences
from hangman.model.settings import Settings
from hangman.model.snapshot import Snapshot


class Scene(NamedTuple):
    """`settings` are for the next deal."""

    screen: str
    snapshot: Snapshot | None
    settings: Settings
    preferences: Preferences
    is_in_room: bool
    is_in_kids: bool
    # In Kids, until a grown-up takes their step.
    is_for_a_child: bool
