"""The features, and the bundles that they are downloaded in. The build reads this too."""

from typing import NamedTuple

CORE = "core"


class Listing(NamedTuple):
    """A feature loads at the start, for its screens or its mode, or on its first action."""

    bundle: str = CORE
    screens: tuple[str, ...] = ()
    at_start: bool = False


FEATURES = {
    "play": Listing(at_start=True),
    "start_panel": Listing(screens=("change", "friend")),
    "unfinished": Listing(screens=("home",)),
    "today": Listing(screens=("home", "today")),
    "whose_turn": Listing(),
    "players": Listing("extras", ("players",)),
    "tricky": Listing("boards"),
    "share": Listing(at_start=True),
    "puzzles": Listing("extras", ("puzzles",)),
    "kids": Listing("extras"),
    "robot": Listing("extras", ("robot",)),
    "statistics": Listing("extras", ("stats",)),
    "hint": Listing(),
    "secret_form": Listing(screens=("friend",)),
    "packs": Listing("extras", ("packs",)),
    "options": Listing("extras", ("options",)),
    "deleted": Listing("extras", ("options", "boards", "results", "classes")),
    "backups": Listing("extras", ("options", "boards", "results", "classes")),
    "help": Listing(screens=("help",)),
    "word_lists": Listing("boards", ("boards",)),
    "lessons": Listing("boards", ("boards",)),
    "homework": Listing("lessons", ("homework",)),
    "projector": Listing("lessons"),
    "spell": Listing("lessons", ("spell",)),
    "worksheet": Listing("lessons"),
    "results": Listing("lessons", ("results",)),
    "classes": Listing("lessons", ("classes",)),
    "online": Listing("rooms"),
    "review": Listing("review", ("review",)),
    "records": Listing("records", ("verify",)),
}
# What each bundle holds beyond its features and all that they import at the top of a file.
_OTHER_MODULES = {
    CORE: ["hangman.browser.main", "hangman.browser.sound"],
    "boards": ["segno"],
    "rooms": ["hangman.browser.peer", "segno"],
    "qr": ["segno"],
    "encodings": [
        *("chardet", "importlib.resources._adapters", "importlib.readers"),
        "encodings.cp037",  # chardet tries it on some files, whatever the candidates
    ],
    "spreadsheets": ["hangman.importer.formats.office.xlsx"],
    "workbook": ["hangman.ui.features.results.workbook"],
    "xls": ["hangman.importer.formats.office.xls"],
    "ods": ["hangman.importer.formats.office.ods"],
    "docx": ["hangman.importer.formats.office.docx", "xml.dom.expatbuilder"],
    "reader": ["hangman.importer.worker"],
    "solver": ["hangman.solver.worker"],
}


def feature_module(name: str) -> str:
    """Its `create` makes the Feature."""
    return f"hangman.ui.features.{name}.actions"


def bundle_modules() -> dict[str, list[str]]:
    bundles = {bundle: list(modules) for bundle, modules in _OTHER_MODULES.items()}
    for name, listing in FEATURES.items():
        bundles.setdefault(listing.bundle, []).append(feature_module(name))
    return bundles
