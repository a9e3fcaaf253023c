"""Playing through a word list, or a word that came in a link."""

from collections.abc import Iterable

from hangman.model import links
from hangman.model.game import Game
from hangman.model.settings import LIST, LIST_MODES
from hangman.runs.word_list import WordList
from hangman.storage.list_dealer import ListDealer, count_missed
from hangman.storage.saved_lists import find_list, saving, with_own_ids
from hangman.text import tr
from hangman.ui.addresses import parameters
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.features.word_lists.view import MissedCounts, Summary
from hangman.ui.navigation import Navigation

SCREEN = "boards"


class ListPlayer:
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self._context = context
        self._navigation = navigation
        self.summary: Summary | None = None

    def forget_summary(self) -> None:
        self.summary = None

    async def _dealer(self, list_id: str, mode: str) -> ListDealer:
        word_list = await find_list(self._context.lists, list_id)
        return ListDealer(self._context.local, self._context.platform.entropy, word_list, mode)

    def missed_counts(self, word_lists: Iterable[WordList]) -> MissedCounts:
        local, entropy = self._context.local, self._context.platform.entropy
        return {
            (it.id, mode): count_missed(local, entropy, it, mode)
            for it in word_lists
            for mode in LIST_MODES
        }

    def _under_way(self, dealer: ListDealer) -> Game | None:
        games = self._context.games
        fitting = (
            game
            for game in games.newest_first()
            if not game.is_over and game.fits(dealer.settings) and dealer.would_deal(game)
        )
        return min(fitting, key=lambda game: game.id != games.this_tabs_id, default=None)

    async def _go_on(self, dealer: ListDealer) -> None:
        game = self._under_way(dealer)
        if game is None and dealer.is_used_up:
            dealer.start_again()
        await self._navigation.play(game or dealer.deal())

    async def play(self, list_id: str, mode: str) -> None:
        dealer = await self._dealer(list_id, mode)
        if self._navigation.is_free():
            if not self._under_way(dealer):
                dealer.stop_practising()
            await self._go_on(dealer)

    async def practise(self, mode_and_id: str) -> None:
        mode, _, list_id = mode_and_id.partition(" ")
        dealer = await self._dealer(list_id, mode)
        if self._navigation.is_free():
            if not (dealer.is_practising and self._under_way(dealer)):
                dealer.practise()
            await self._go_on(dealer)

    async def next_word(self) -> None:
        if not (snapshot := self._navigation.snapshot) or not (settings := snapshot.settings):
            return
        dealer = await self._dealer(settings.pack, settings.mode)
        if not dealer.is_used_up:
            if self._navigation.is_free():
                await self._go_on(dealer)
            return
        await self._navigation.go(SCREEN)
        self.summary = Summary(settings, dealer.word_list.name, len(dealer.in_play), dealer.missed)
        self._context.focus("board-summary")

    async def again(self, *, only_missed: bool) -> None:
        if self.summary:
            list_id, mode = self.summary.settings.pack, self.summary.settings.mode
            await (self.practise(f"{mode} {list_id}") if only_missed else self.play(list_id, mode))

    async def open_link(self, fragment: str) -> None:
        arrival, context = links.decode(parameters(fragment)["board"]), self._context
        await context.lists.refresh()
        [word_list] = with_own_ids(context.lists, [arrival], context.platform.entropy)
        done = tr("“{name}” is now among your word lists.", name=word_list.name)
        await change(context, "link", word_list.name, saving([word_list]), done)
        await self.play(word_list.id, LIST)
