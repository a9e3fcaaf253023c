"""The state that features share, as a view may see it."""

from typing import NamedTuple

from hangman.model.panel import Panel
from hangman.model.preferences import Preferences
from hangman.model.snapshot import Snapshot


class Scene(NamedTuple):
    """`panel` is for the next deal."""

    screen: str
    snapshot: Snapshot | None
    panel: Panel
    preferences: Preferences
    is_in_room: bool
    is_in_kids: bool
    # In Kids, until a grown-up takes their step.
    is_for_a_child: bool
