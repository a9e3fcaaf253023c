"""Where each player's documents are kept."""

from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from hangman.storage.document import Place
from hangman.storage.documents import place_at

T = TypeVar("T")
# Their keys have no prefix, so what was stored before there were players is theirs.
FIRST_PLAYER = "first"


class Keys(NamedTuple):
    """As a tab in which `player` is playing sees them. Ada's counts might be at `@3f2a:counts`."""

    player: str = FIRST_PLAYER

    def of(self, place: Place[Any]) -> str:
        owner = place.player or self.player
        is_plain = place.document.owner == "device" or owner == FIRST_PLAYER
        return place.key if is_plain else f"@{owner}:{place.key}"

    def owned(self, place: Place[T], player: str) -> Place[T]:
        is_others = place.document.owner == "player" and player != self.player
        return replace(place, player=player * is_others)

    def place(self, area: str, key: str) -> Place[Any] | None:
        owner, _, rest = key[1:].partition(":") if key.startswith("@") else (FIRST_PLAYER, "", key)
        place = place_at(area, rest)
        return place and self.owned(place, owner)
