"""The one owner of the screen and the address, and the one way to start a game."""

from collections.abc import Awaitable
from typing import Protocol, cast

from hangman.engine.errors import InputError
from hangman.model.game import Game
from hangman.model.screening import label_of
from hangman.model.settings import Settings
from hangman.storage.documents import GAME
from hangman.storage.saved_runs import has_run_to_go_on
from hangman.ui.addresses import PLAY, ROOM, SCREENS
from hangman.ui.consent import ask_for_consent
from hangman.ui.context import Context
from hangman.ui.current_game import CurrentGame, OnlineGame
from hangman.ui.kids_door import KidsDoor
from hangman.ui.local_game.dealing import needed_words, new_game
from hangman.ui.local_game.solo import SoloGame
from hangman.ui.notices import Step
from hangman.ui.tasks import Latest


class Rooms(Protocol):
    """The online feature, which loads on first use."""

    async def resume(self) -> None: ...
    def offer_to_reopen(self) -> None: ...

    async def open_room(self, source: Game | str) -> None:
        """Give a room a sealed word, or the id of a word list. If there is no room, open one."""


class Speller(Protocol):
    """The spell feature, which loads on first use."""

    async def follow(self) -> None: ...


class Features(Protocol):
    async def load(self, name: str) -> object: ...
    async def rooms(self) -> Rooms: ...
    async def open_link(self, feature: str, fragment: str) -> None: ...
    async def screen_changed(self, screen: str) -> None: ...


class Navigation:
    def __init__(self, context: Context, current: CurrentGame, features: Features) -> None:
        self._context = context
        self._features = features
        self.current = current
        self.kids = KidsDoor(context)
        # As `screen`, but a room's own screens count as the game's.
        self.entered_screen = PLAY
        # What the address must keep, so that a reload stays in the language that it asked for.
        self.language_query = ""
        # What goes on once somebody has said who is playing.
        self.once_known: Step | None = None
        # A slow download must not overrule a later choice.
        self._moving = Latest()

    # Screens.

    @property
    def screen(self) -> str:
        room = self.current.room
        if self.entered_screen != PLAY or not room or self.current.snapshot:
            return self.entered_screen
        return "spell" if room.spelling else ROOM

    async def go(self, screen: str, *, push: bool = True) -> None:
        if screen != PLAY and self.kids.inside:
            self.kids.hold(lambda: self.go(screen))
        elif screen == PLAY and not self.current.game:
            await self.reopen(None)
        else:
            await self.enter(screen, push=push and screen not in (PLAY, self.entered_screen))
        if screen == self.entered_screen == PLAY:
            self.focus_game()

    async def enter(self, screen: str, fragment: str = "", *, push: bool = False) -> None:
        self._moving.cancel()
        if not fragment or screen != "players":
            self.once_known = None
        if screen == "friend":
            self.current.leave_ended_room()  # which would hide the Join form
        self.entered_screen, query = screen, SCREENS.get(screen, "")
        room, snapshot = self.current.room, self.current.snapshot
        if screen != PLAY:
            self._context.focus(f"screen-{screen}")
        elif room and room.is_guest:
            fragment = f"room={room.code}"
        elif snapshot and (settings := snapshot.settings):
            is_usual = self._context.choices.in_usual_words(settings) == settings
            query = settings.query(Settings().words if is_usual else "")
        query = "&".join(filter(None, (query, self.language_query)))
        self._context.platform.set_address(query, fragment, push=push)
        await self._features.screen_changed(screen)

    def focus_game(self) -> None:
        if self.screen == "spell":
            return  # that feature knows which of its parts is in use
        if (snapshot := self.current.snapshot) is None:
            self._context.focus(ROOM)
        elif snapshot.is_finished:
            self._context.focus("onward")
        else:
            self._context.focus("cut-input" if snapshot.awaits_cut else "stage")

    # Games on this screen.

    async def stay(self) -> None:
        """Drop a deal that is still waiting for its download."""
        self._moving.cancel()

    async def reopen(self, wanted: Settings | None) -> None:
        """A reload keeps this tab's game, even a finished one. So does a lesson between words."""
        context, games = self._context, self._context.games
        game = games.find(games.this_tabs_id) if context.platform.is_reload() else None
        if not (game or wanted) and (latest := games.newest_first()[:1]):
            game = (
                latest[0]
                if latest[0].is_over and has_run_to_go_on(context.store, latest[0])
                else None
            )
        await self.resume_or_deal(
            wanted, game if game and (not wanted or game.fits(wanted)) else None, focus=False
        )

    async def resume_or_deal(
        self, wanted: Settings | None, game: Game | None = None, *, focus: bool = True
    ) -> None:
        games, choices = self._context.games, self._context.choices

        def will_do(saved: Game) -> bool:
            if wanted:
                return saved.fits(wanted)
            # Kids, a lesson or an untouched deal opens only if nothing was played since.
            is_apart = saved.mode.is_for_children or saved.settings.lesson or not saved.is_begun
            is_left = is_apart and saved.id not in (games.this_tabs_id, games.newest_first()[0].id)
            return choices.consent.covers(saved.settings) and not is_left

        game = game or games.in_progress(will_do)
        if game and not (wanted or game.is_begun):
            # An untouched deal follows a change of language.
            translated = choices.in_usual_words(game.settings)
            game, wanted = (game, None) if translated == game.settings else (None, translated)
        if game:
            try:
                return await self.play(game, focus=focus)
            except InputError as error:
                self._context.notices.warn(error.text)
        try:
            return await self.deal(wanted or choices.settings, focus=focus)
        except InputError as error:
            if self.current.game or (wanted and wanted.mode.is_for_children):
                raise
            return await self._make_do(error)

    async def _make_do(self, error: InputError) -> None:
        """The words that were asked for can't be had, and the page has no game to show."""
        context = self._context
        saved = (
            it for it in context.games.newest_first() if context.choices.consent.covers(it.settings)
        )
        last = next((it for it in saved if not it.mode.is_for_children), None)
        await (self.play(last, focus=False) if last else self.deal(Settings(), focus=False))
        context.notices.warn(error.text)

    async def deal(self, settings: Settings, *, focus: bool = True) -> None:
        with self._moving:
            game = await new_game(self._context, settings)
        await self.play(game, focus=focus)

    async def play(self, game: Game, *, focus: bool = True) -> None:
        """Make a new or saved game the current one."""
        if self.kids.inside and not game.mode.is_for_children:
            self.kids.hold(lambda: self.play(game))
            await self.enter(PLAY)
        elif not self._context.choices.consent.covers(game.settings):
            ask_for_consent(self._context, game.settings, lambda: self.play(game))
        else:
            await self._begin(game, focus)

    async def _begin(self, game: Game, focus: bool) -> None:
        context = self._context
        with self._moving:
            words = await needed_words(context, game)
            if game.mode.feature:
                await self._features.load(game.mode.feature)
        if not self.current.is_free():
            return
        self.kids.follow(game.settings)
        if game.mode.about:
            context.choices.follow_game(
                game.settings, is_resumed=game.id == context.games.this_tabs_id
            )
        for old in context.games.make_current(game):
            context.tasks.spawn(context.trash.apply("game", label_of(old), {GAME.at(old.id): None}))
        self.current.begin(solo := SoloGame(context, game, words, self.current.changed))
        await self.enter(PLAY)
        if focus:
            self.focus_game()
        context.tasks.spawn(solo.fetch_meanings())

    def forget_game(self) -> None:
        """If it has been deleted from under another screen. The game's screen then deals afresh."""
        if (solo := self.current.solo) and self._context.games.find(solo.id) is None:
            self.current.begin(None)

    async def leave_kids(self) -> None:
        """The next game is made first, so that a failed download leaves the child in Kids."""
        context = self._context
        settings = context.choices.in_usual_words(context.choices.settings)
        game = context.games.in_progress(lambda saved: saved.fits(settings))
        game = game or await new_game(context, settings)
        held = self.kids.open()
        await self.play(game)
        if held:
            await held()

    # Rooms.

    async def open_room(self, source: Game | str) -> None:
        await (await self._features.rooms()).open_room(source)

    async def follow_spelling(self) -> None:
        """For the online feature, when a pupil's word in Spell it has changed."""
        await cast(Speller, await self._features.load("spell")).follow()

    def enter_room(self, room: OnlineGame) -> Awaitable[None]:
        """For the online feature, once a room has opened or let us in."""
        self.current.join(room)
        return self.go(PLAY)
