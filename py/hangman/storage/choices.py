"""What the player has chosen: the look of the page, and the settings for the next deal."""

from collections.abc import Container, Iterable
from typing import Any

from hangman.model.panel import Panel
from hangman.model.preferences import Preferences, spelling_for
from hangman.model.screening import Consent
from hangman.model.settings import Settings
from hangman.model.sources import PackWords
from hangman.model.word_files import WordFiles
from hangman.storage.document import Document
from hangman.storage.documents import PANEL, PREFERENCES, WAITING_PANEL
from hangman.storage.store import Store


class Choices:
    """The tab keeps the panel too, while it is waiting for the game in progress to end."""

    def __init__(
        self,
        store: Store,
        files: WordFiles,
        pictures: Container[str],
        language: str,
        browser_languages: Iterable[str],
    ) -> None:
        self.interface = language.partition("-")[0]
        self._browsers_spelling = spelling_for(browser_languages)
        self._store = store
        self._files = files
        self._pictures = pictures
        self.consent = Consent()
        self.preferences, self.panel = Preferences(), Panel()
        self.reload(PREFERENCES)
        self.reload(PANEL)

    @property
    def settings(self) -> Settings:
        return self.panel.settings

    @property
    def usual_words(self) -> str:
        offered = self._files.languages(with_pool=False)
        wishes = self.preferences.words, self.interface
        return next((code for code in wishes if code in offered), Panel().words)

    @property
    def spelling(self) -> str:
        chosen = self.preferences.spelling
        return self._browsers_spelling if chosen == Preferences().spelling else chosen

    @property
    def picture_words(self) -> str:
        """The panel's language, unless the player's own has pictures but no pool."""
        return self.panel.words if self._files.has_pool(self.usual_words) else self.usual_words

    def is_learning(self, settings: Settings) -> bool:
        """Whether these are pictures with names in another language than the interface's."""
        source = settings.source
        pack = self._files.packs.get(source.pack) if isinstance(source, PackWords) else None
        return bool(pack and pack.source == "emoji" and settings.words != self.interface)

    def in_usual_words(self, settings: Settings) -> Settings:
        return settings.in_words(self.interface, self._files).in_words(
            self.usual_words, self._files
        )

    def reload(self, document: Document[Any]) -> None:
        if document is PANEL:
            self.suggest(self._store.get(PANEL.at()) or Panel())
            self.panel = self.panel.showing(self.in_usual_words(self.settings))
        elif document is PREFERENCES:
            self.preferences = self._store.get(PREFERENCES.at()) or Preferences()
            if self.preferences.picture not in self._pictures:
                self.preferences = self.preferences._replace(picture=Preferences().picture)

    def prefer(self, **changes: str) -> bool:
        """False if a reload would undo it."""
        self.reload(PREFERENCES)
        self.preferences = self.preferences._replace(**changes)
        return self._store.put(PREFERENCES.at(), self.preferences)

    def choose(self, panel: Panel) -> None:
        self.suggest(panel)
        for document in (PANEL, WAITING_PANEL):
            self._store.put(document.at(), self.panel)

    def suggest(self, panel: Panel) -> None:
        """Show choices that the player didn't make in the panel, so they aren't remembered."""
        self.panel = self.consent.within(panel).playable(self._files)

    def follow_game(self, settings: Settings, *, is_resumed: bool) -> None:
        if not is_resumed:
            self._store.put(WAITING_PANEL.at(), None)
        self.suggest(self._store.get(WAITING_PANEL.at()) or self.panel.showing(settings))
