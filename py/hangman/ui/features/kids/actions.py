"""Help for a young player, and the stickers of a round of five."""

from collections.abc import Awaitable, Mapping
from typing import Any

from hangman.engine.errors import InputError
from hangman.model.child import ROUND_SIZE, Child
from hangman.model.settings import kids_settings
from hangman.model.snapshot import Snapshot
from hangman.model.tricky import TrickyWords
from hangman.runs.run import Run
from hangman.storage.documents import CHILD, ROUND, TRICKY
from hangman.storage.players import players
from hangman.storage.saved_lists import saved_lists
from hangman.text import tr
from hangman.ui.addresses import PLAY
from hangman.ui.feature import Action, Feature
from hangman.ui.features.kids.grown_ups import Sum, draw_sum, grown_ups_view
from hangman.ui.features.kids.progress import Progress, progress_view
from hangman.ui.features.kids.rounds import round_after, stickers_of
from hangman.ui.features.kids.view import kids_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View, marked
from hangman.ui.views.scene import Scene

_MOST_MISSED = 30


class Kids(Feature):
    _stickers: tuple[str, ...] = ()
    _asked: Sum | None = None
    _progress = Progress(Child())

    def actions(self) -> Mapping[str, Action]:
        return {
            "play": self._play,
            "next": self._next,
            "letter": self._give_letter,
            "say": self._say,
            "sound": self._switch_sound,
            "level": self._set_level,
            "list": self._set_list,
            "grown-ups": self._call_a_grown_up,
            "answer": self._answer,
            "back": self._go_back,
            "leave": lambda _: self.navigation.leave_kids(),
        }

    async def _call_a_grown_up(self, _: Event) -> None:
        if self.navigation.screen != PLAY:  # the sum is beneath the game
            await self.navigation.go(PLAY)
        if self.navigation.kids.is_grown_up_here:
            self.context.focus("leave-kids")
        else:
            self._ask(draw_sum(self.context.platform.entropy))

    def _ask(self, asked: Sum | None) -> None:
        self._asked = asked
        self.context.platform.set_field("grown-up-answer", "")
        self.context.focus("grown-up-answer" if asked else "leave-kids")

    async def _answer(self, event: Event) -> None:
        if self._asked and self._asked.is_answered_by(event.fields["answer"]):
            self.navigation.kids.is_grown_up_here = True
            self._ask(None)
            await self._read_progress()
        else:
            self._ask(draw_sum(self.context.platform.entropy, is_second_try=True))

    async def _read_progress(self) -> None:
        store, lists = self.context.store, await saved_lists(self.context.store)
        others = (
            (id, player, (store.get(store.keys.owned(CHILD.at(), id)) or Child()).level)
            for id, player in players(store).items()
            if id != store.keys.player
        )
        missed = (store.get(TRICKY.at()) or TrickyWords()).words[-_MOST_MISSED:]
        self._progress = Progress(
            store.get(CHILD.at()) or Child(),
            tuple(word.entry.written for word in reversed(missed)),
            tuple((it.id, it.name) for it in lists),
            tuple(others),
        )

    def _set_level(self, event: Event) -> Awaitable[None]:
        level = int(event.value or self._progress.child.level)
        return self._set(level=level, is_fixed=bool(event.value), trend=0)

    def _set_list(self, event: Event) -> Awaitable[None]:
        return self._set(list_id=event.value)

    def _set(self, **changes: Any) -> Awaitable[None]:
        async def deal_again() -> None:
            if settings := self.navigation.kids.inside:
                await self.navigation.deal(settings, focus=False)
                self.navigation.kids.is_grown_up_here = True

        self.context.store.change(CHILD.at(), lambda it: (it or Child())._replace(**changes))
        self._progress = self._progress._replace(child=self._progress.child._replace(**changes))
        return deal_again()

    def _go_back(self, _: Event) -> None:
        door = self.navigation.kids
        self._asked, door.held, door.is_grown_up_here = None, None, False
        self.navigation.focus_game()

    def _play(self, event: Event) -> Awaitable[None]:
        game, words = self.current.snapshot, self.context.choices.picture_words
        if game and game.settings and game.mode.is_for_children:
            words = game.settings.words
        return self.navigation.resume_or_deal(kids_settings(event.value, words))

    async def _next(self, _: Event) -> None:
        if settings := self.navigation.kids.inside:
            await self.navigation.deal(settings)

    def _give_letter(self, _: Event) -> None:
        if self.current.solo:
            self.current.solo.give_letter()

    async def _say(self, _: Event) -> None:
        if self.current.solo and not await self.current.solo.say_word():
            raise InputError(tr("This device has no voice of its own for these words."))

    def _switch_sound(self, event: Event) -> None:
        self.context.choices.prefer(sound="on" if event.value else "off")

    def on_game(self, before: Snapshot | None, after: Snapshot | None) -> None:
        self._asked = None
        if after is None or not after.mode.is_for_children:
            return
        if before and before.board != after.board:  # the child is playing again
            self.navigation.kids.is_grown_up_here = False
        store = self.context.store
        if before and before.game_id == after.game_id and after.reveal and not before.reveal:
            store.change(ROUND.at(), lambda run: round_after(run, after))
            is_last = len((store.get(ROUND.at()) or Run()).played) == ROUND_SIZE
            store.change(
                CHILD.at(), lambda it: (it or Child()).after_word(after, ends_a_round=is_last)
            )
        self._progress = self._progress._replace(child=store.get(CHILD.at()) or Child())
        self._stickers = stickers_of(store.get(ROUND.at()), after.game_id)

    def view(self, scene: Scene) -> View:
        game = scene.snapshot
        if not (scene.screen == PLAY and game and game.settings and game.mode.is_for_children):
            return {"grown-ups": marked(hidden=True)}
        is_learning, door = self.context.choices.is_learning(game.settings), self.navigation.kids
        progress = progress_view(self._progress) if door.is_grown_up_here else {}
        return (
            progress
            | kids_view(
                self._stickers,
                self._progress.child,
                game.settings,
                scene.preferences,
                is_learning,
                self.context.word_files,
            )
            | grown_ups_view(
                self._asked,
                door.is_grown_up_here,
                has_link=door.held is not None,
                can_share=game.can_be_shared,
            )
        )


create = Kids
