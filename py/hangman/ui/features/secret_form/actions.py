"""Passing a secret on: across the screen, to a room or in a link."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from hangman.engine.errors import InputError
from hangman.model.game import Game, sealed_game
from hangman.model.modes import FRIEND
from hangman.model.settings import Settings
from hangman.model.sources import GivenWords
from hangman.model.word_files import DICTIONARY
from hangman.storage.players import own_name
from hangman.text import tr
from hangman.ui.addresses import invitation
from hangman.ui.context import Context
from hangman.ui.feature import Action, Feature
from hangman.ui.features.secret_form.secret import Secret, read_secret, words_to_look_up
from hangman.ui.features.secret_form.view import SECRET_INPUT, FormState, form_view
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View, marked
from hangman.ui.views.scene import Scene


class SecretForm(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._state = FormState()
        self._looking_up = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {
            "typed": self._typed,
            "peek": self._peek,
            "submit": self._submit,
            "open-room": self._open_room,
            "link": self._make_link,
        }

    async def on_screen(self, screen: str) -> None:
        if screen != "friend":
            self._looking_up.cancel()
            self._state = FormState(generation=self._state.generation + 1)
            self.context.platform.set_field("category-input", "")
            return
        code = invitation(self.context.platform.address())
        self._state = self._state._replace(is_invited=code is not None)
        if name := own_name(self.context.store):
            self.context.platform.set_field("name-input", name)
        if code:
            self.context.platform.set_field("code-input", code)
        self.context.focus(SECRET_INPUT if code is None else "name-input" if code else "code-input")

    def _peek(self, _: Event) -> None:
        self._state = self._state._replace(is_peeking=not self._state.is_peeking)

    def _typed(self, event: Event) -> None:
        secret = None
        with suppress(InputError):
            secret = read_secret(event.fields)
        self._state = self._state._replace(error="", secret=secret)
        self.context.tasks.spawn(self._look_up(words_to_look_up(event.fields)), self._looking_up)

    async def _look_up(self, words: list[str]) -> None:
        unknown = []
        with suppress(InputError):  # the note is a courtesy, and play doesn't need it
            files = self.context.word_files
            # All of it, so that no request depends on a word.
            dictionary = "\n" + await files.text(files.current(DICTIONARY)) if words else ""
            unknown = [word for word in words if f"\n{word}\n" not in dictionary]
        if words[1:]:
            note = tr(
                "Our dictionary doesn’t have every word of that. You can still play it; just "
                "check the spelling."
            )
        else:
            note = tr(
                "Our dictionary doesn’t have that word. You can still play it; just check the "
                "spelling."
            )
        self._state = self._state._replace(note=note if unknown else "")

    def _read(self, event: Event) -> Secret | None:
        """If the form holds no secret, say why and keep what was typed."""
        try:
            return read_secret(event.fields)
        except InputError as error:
            self._state = self._state._replace(error=error.text)
            self.context.focus(SECRET_INPUT)
            return None

    def _game(self, secret: Secret) -> Game:
        settings = Settings(FRIEND, GivenWords(), self.context.choices.panel.rules)
        entropy = self.context.platform.entropy
        game = sealed_game(settings, secret.entry, entropy, secret.alphabet)
        return replace(game, category=secret.category)

    async def _submit(self, event: Event) -> None:
        if self.navigation.screen != "friend":
            return  # the second of a double tap
        if self.current.room:
            await self._open_room(event)
        elif secret := self._read(event):
            await self.navigation.play(self._game(secret))

    async def _open_room(self, event: Event) -> None:
        if secret := self._read(event):
            await self.navigation.open_room(self._game(secret))

    async def _make_link(self, event: Event) -> None:
        if secret := self._read(event):
            self._state = self._state._replace(secret=secret)
            await self.context.platform.install("qr")
            site = await self.context.shared_address()
            self._state = self._state._replace(link_to=site if self._state.secret else "")

    def view(self, scene: Scene) -> View:
        if scene.screen != "friend":  # homework has a field with this test id too
            return {"name-input": marked(data_testid=None)}
        return form_view(self._state, scene.panel.rules)


create = SecretForm
