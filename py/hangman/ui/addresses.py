"""Reading an address."""

from urllib.parse import parse_qsl

from hangman.ui.ports import Address

# The game's own screen, and the one that stands in for it while a room has no game to show.
PLAY, ROOM = "play", "room"
# Each other screen, by the query that opens it.
SCREENS = {
    "home": "page=home",
    "today": "page=today",
    "players": "page=players",
    "change": "page=change",
    "friend": "mode=friend",
    "robot": "mode=robot",
    "boards": "page=boards",
    "packs": "page=packs",
    "puzzles": "page=puzzles",
    "stats": "page=stats",
    "homework": "page=homework",
    "spell": "page=spell",
    "results": "page=results",
    "classes": "page=classes",
    "options": "page=options",
    "verify": "page=verify",
    "review": "page=review",
    "help": "page=help",
}


# The feature that opens each kind of link.
_LINKS = {
    "board": "word_lists",
    "challenge": "share",
    "homework": "homework",
    "result": "results",
}


def parameters(text: str) -> dict[str, str]:
    """Some apps escape the = sign of a link that is sent through them."""
    pairs = parse_qsl(text.replace("%3D", "=").replace("%3d", "="), keep_blank_values=True)
    return {name.lower(): value for name, value in pairs}


def link_opener(address: Address) -> str | None:
    return next((_LINKS[name] for name in parameters(address.fragment) if name in _LINKS), None)


def is_cut_in_its_name(address: Address) -> bool:
    """As `#challe` is."""
    start = address.fragment.lower()
    return bool(start) and any(it != start and it.startswith(start) for it in (*_LINKS, "room"))


def invitation(address: Address) -> str | None:
    """The room code in it, if it has one."""
    code = parameters(address.fragment).get("room")
    return code and code[:20].upper()


def screen_at(address: Address) -> str:
    given = {f"{name}={value.strip().lower()}" for name, value in parameters(address.query).items()}
    return next((screen for screen, query in SCREENS.items() if query in given), PLAY)


def asks_for_kids(address: Address) -> bool:
    """And for nothing else, but perhaps a word that was shared from there."""
    is_game = screen_at(address) == PLAY and invitation(address) is None
    is_plain = is_game and link_opener(address) in (None, _LINKS["challenge"])
    return is_plain and parameters(address.query).get("kids", "").strip() == "1"


def asks_to_spell(address: Address) -> bool:
    """A pack's words, or those of the list in the link."""
    is_asked = parameters(address.query).get("mode", "").strip().lower() == "spell"
    return is_asked and link_opener(address) in (None, _LINKS["board"])
