"""Reading an address."""

from urllib.parse import parse_qsl

from hangman.app.ports import Address

# Each screen other than the game's own, by the query that opens it.
SCREENS = {
    "friend": "mode=friend",
    "boards": "page=boards",
    "options": "page=options",
    "verify": "page=verify",
    "review": "page=review",
    "help": "page=help",
}
# Where a tab notes the room that it is in, so that a reload returns to it.
ROOM_KEY = "room"


def parameters(text: str) -> dict[str, str]:
    return {name.lower(): value for name, value in parse_qsl(text, keep_blank_values=True)}


def holds_words(address: Address) -> bool:
    """Whether this is a shared board or a one-word challenge."""
    return not parameters(address.fragment).keys().isdisjoint(("board", "challenge"))


def screen_at(address: Address) -> str | None:
    if "room" in parameters(address.fragment):
        return "friend"
    given = {f"{name}={value.strip().lower()}" for name, value in parameters(address.query).items()}
    return next((screen for screen, query in SCREENS.items() if query in given), None)
