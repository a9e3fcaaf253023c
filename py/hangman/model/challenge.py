"""One game in a link, with everything that decides it."""

from typing import Annotated, NamedTuple

from hangman.engine.codec import FLAT, SPARSE, from_json, most
from hangman.engine.secret import MAX_DESCRIPTION
from hangman.model import links
from hangman.runs.word_list import WordList

_MAX_QUERY = 200


class Challenge(NamedTuple):
    """`words` holds the word with its category or, if the host `dodges`, all of Evil's words.

    `source` is the query of the site's own pool or pack, if the word is from one.
    """

    words: Annotated[WordList, FLAT]
    description: Annotated[str, most(MAX_DESCRIPTION), SPARSE] = ""
    source: Annotated[str, most(_MAX_QUERY), SPARSE] = ""
    dodges: Annotated[bool, SPARSE] = False

    @property
    def fragment(self) -> str:
        return f"challenge={links.pack(self, links.VERSION)}"


def read_challenge(text: str) -> Challenge:
    links.decode(text)  # which says what is wrong with its words
    return from_json(Challenge, links.unpack(text, links.VERSION))
