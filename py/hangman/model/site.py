"""What the build tells the page about the site."""

from typing import NamedTuple

from hangman.engine.fields import Json
from hangman.text import Text

OWN_MATCHMAKER = "matchmaker/"


class Picture(NamedTuple):
    """`complete_at` lists the numbers of parts, after the scene, at which it looks finished."""

    title: Text
    complete_at: tuple[int, ...]


class Site(NamedTuple):
    pictures: dict[str, Picture]
    has_own_matchmaker: bool
    # The interface's, English included.
    languages: tuple[str, ...]

    @classmethod
    def from_index(cls, index: Json) -> "Site":
        pictures = {
            item["name"]: Picture(Text(item["title"]), (*item["complete"],))
            for item in index["pictures"]
        }
        return cls(
            pictures, index["rooms"]["broker"] == OWN_MATCHMAKER, ("en", *index["languages"])
        )
