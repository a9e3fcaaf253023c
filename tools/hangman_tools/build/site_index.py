"""The site index: the JSON in the page that tells the loader and the game what the site holds."""

from hangman.engine.fields import Json
from hangman_tools.build.files import Files
from hangman_tools.build.pictures import pictures
from hangman_tools.build.room_settings import OWN_MATCHMAKER, RoomSettings
from hangman_tools.build.words import word_index


def content_index(words: Files, rooms: RoomSettings = OWN_MATCHMAKER) -> Json:
    """Enough to render the pages and run the game in memory. The build adds the runtime."""
    return word_index(words) | {
        "pictures": pictures().listing,
        "rooms": rooms.to_json(),
        "languages": [],
        "app": "app",
    }
