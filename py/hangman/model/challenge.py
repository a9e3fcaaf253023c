"""One game in a link, with everything that decides it."""

from typing import NamedTuple

from hangman.engine.fields import optional, short_text
from hangman.engine.secret import MAX_DESCRIPTION
from hangman.model import links
from hangman.runs.word_list import WordList

_MAX_QUERY = 200


class Challenge(NamedTuple):
    """`words` holds the word with its category or, if the host `dodges`, all of Evil's words.

    `source` is the query of the site's own pool or pack, if the word is from one.
    """

    words: WordList
    description: str = ""
    source: str = ""
    dodges: bool = False

    @property
    def fragment(self) -> str:
        more = {name: value for name, value in self._asdict().items() if value and name != "words"}
        return f"challenge={links.pack(self.words.to_json() | more, links.VERSION)}"


def read_challenge(text: str) -> Challenge:
    data = {"description": "", "source": ""} | links.unpack(text, links.VERSION)
    return Challenge(
        links.word_list_in(data),
        short_text(data, "description", MAX_DESCRIPTION),
        short_text(data, "source", _MAX_QUERY),
        bool(optional(data, "dodges", bool)),
    )
