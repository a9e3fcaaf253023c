"""Reading an address."""

from urllib.parse import parse_qsl

from hangman.ui.ports import Address

# The game's own screen, and the one that stands in for it while a room has no game to show.
PLAY, ROOM = "play", "room"
# Each other screen, by the query that opens it.
SCREENS = {
    "friend": "mode=friend",
    "boards": "page=boards",
    "packs": "page=packs",
    "puzzles": "page=puzzles",
    "stats": "page=stats",
    "options": "page=options",
    "verify": "page=verify",
    "review": "page=review",
    "help": "page=help",
}


def parameters(text: str) -> dict[str, str]:
    return {name.lower(): value for name, value in parse_qsl(text, keep_blank_values=True)}


def holds_words(address: Address) -> bool:
    """Whether this is a shared word list or a one-word challenge."""
    return not parameters(address.fragment).keys().isdisjoint(("board", "challenge"))


def invitation(address: Address) -> str | None:
    """The room code in it, if it has one."""
    code = parameters(address.fragment).get("room")
    return code and code[:20].upper()


def screen_at(address: Address) -> str:
    given = {f"{name}={value.strip().lower()}" for name, value in parameters(address.query).items()}
    return next((screen for screen, query in SCREENS.items() if query in given), PLAY)
