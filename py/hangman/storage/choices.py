"""What the player has chosen: the look of the page, and the settings for the next deal."""

from collections.abc import Container

from hangman.model.preferences import Preferences
from hangman.model.settings import Settings, playable
from hangman.model.word_files import WordFiles
from hangman.storage.documents import Documents

PREFERENCES, SETTINGS = "preferences", "settings"


class Choices:
    """The tab keeps settings too, while they are waiting for the game in progress to end."""

    def __init__(
        self, local: Documents, tab: Documents, files: WordFiles, pictures: Container[str]
    ) -> None:
        self._local = local
        self._tab = tab
        self._files = files
        self._pictures = pictures
        self.preferences, self.settings = Preferences(), Settings()
        self.reload(PREFERENCES)
        self.reload(SETTINGS)

    def reload(self, key: str) -> None:
        if key == SETTINGS:
            self.suggest(self._local.read(key, Settings.from_json) or Settings())
        elif key == PREFERENCES:
            self.preferences = self._local.read(key, Preferences.from_json) or Preferences()
            if self.preferences.picture not in self._pictures:
                self.preferences = self.preferences._replace(picture=Preferences().picture)

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._local.write(PREFERENCES, preferences.to_json())

    def choose(self, settings: Settings) -> None:
        self.settings = settings
        for documents in (self._local, self._tab):
            documents.write(SETTINGS, settings.to_json())

    def suggest(self, settings: Settings) -> None:
        """Show settings that the player didn't pick in the panel, so they aren't remembered."""
        self.settings = playable(settings, self._files)

    def follow_game(self, settings: Settings, *, is_resumed: bool) -> None:
        if not is_resumed:
            self._tab.put(SETTINGS, None)
        self.suggest(self._tab.read(SETTINGS, Settings.from_json) or settings)
