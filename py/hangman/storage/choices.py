"""What the player has chosen: the look of the page, and the settings for the next deal."""

from collections.abc import Container

from hangman.model.preferences import Preferences
from hangman.model.screening import Consent
from hangman.model.settings import Settings, in_words, playable
from hangman.model.word_files import WordFiles
from hangman.storage.documents import Documents

PREFERENCES, SETTINGS = "preferences", "settings"
# It is there while this browser is in Kids. The loader looks for it too.
IN_KIDS = "kids"


class Choices:
    """The tab keeps settings too, while they are waiting for the game in progress to end."""

    def __init__(
        self,
        local: Documents,
        tab: Documents,
        files: WordFiles,
        pictures: Container[str],
        language: str,
    ) -> None:
        self.interface = language.partition("-")[0]
        self._local = local
        self._tab = tab
        self._files = files
        self._pictures = pictures
        self.consent = Consent()
        self.preferences, self.settings = Preferences(), Settings()
        self.reload(PREFERENCES)
        self.reload(SETTINGS)

    @property
    def usual_words(self) -> str:
        offered = self._files.languages(with_pool=False)
        wishes = self.preferences.words, self.interface
        return next((code for code in wishes if code in offered), Settings().words)

    @property
    def picture_words(self) -> str:
        """The panel's language, unless the player's own has pictures but no pool."""
        return self.settings.words if self._files.has_pool(self.usual_words) else self.usual_words

    def is_learning(self, settings: Settings) -> bool:
        """Whether these are pictures with names in another language than the interface's."""
        pack = self._files.packs.get(settings.pack) if settings.has_pack else None
        return bool(pack and pack.source == "emoji" and settings.words != self.interface)

    def in_usual_words(self, settings: Settings) -> Settings:
        return in_words(
            in_words(settings, self.interface, self._files), self.usual_words, self._files
        )

    def reload(self, key: str) -> None:
        if key == SETTINGS:
            self.suggest(self._local.read(key, Settings.from_json) or Settings())
            self.settings = self.in_usual_words(self.settings)
        elif key == PREFERENCES:
            self.preferences = self._local.read(key, Preferences.from_json) or Preferences()
            if self.preferences.picture not in self._pictures:
                self.preferences = self.preferences._replace(picture=Preferences().picture)

    def prefer(self, preferences: Preferences) -> bool:
        """False if a reload would undo it."""
        self.preferences = preferences
        return self._local.write(PREFERENCES, preferences.to_json())

    def choose(self, settings: Settings) -> None:
        self.suggest(settings)
        for documents in (self._local, self._tab):
            documents.write(SETTINGS, self.settings.to_json())

    def suggest(self, settings: Settings) -> None:
        """Show settings that the player didn't pick in the panel, so they aren't remembered."""
        self.settings = playable(self.consent.within(settings), self._files)

    def follow_game(self, settings: Settings, *, is_resumed: bool) -> None:
        if not is_resumed:
            self._tab.put(SETTINGS, None)
        self.suggest(self._tab.read(SETTINGS, Settings.from_json) or settings)

    def kids(self) -> Settings | None:
        """What a child was playing, if no grown-up has left Kids since."""
        return self._local.read(IN_KIDS, Settings.from_json)

    def keep_kids(self, settings: Settings | None) -> None:
        if settings is None:
            self._local.put(IN_KIDS, None)
        elif settings != self.kids():
            self._local.write(IN_KIDS, settings.to_json())
