"""A teacher's decisions, each stamped with its time, so that two copies agree on the latest."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar


class Stamped(Protocol):
    """A named tuple whose `at` is in milliseconds."""

    @property
    def at(self) -> int: ...
    @property
    def _replace(self) -> Any: ...


S = TypeVar("S", bound=Stamped)


def latest_of(own: Mapping[str, S], other: Mapping[str, S]) -> dict[str, S]:
    newer = {key: it for key, it in other.items() if key not in own or it.at > own[key].at}
    return {**own, **newer}


def stamped(own: Mapping[str, S], changed: Mapping[str, S], at: int) -> dict[str, S]:
    return {**own, **{key: it._replace(at=at) for key, it in changed.items()}}
