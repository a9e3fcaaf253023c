"""Playing through a word list, and practising its missed words."""

from collections.abc import Iterable
from dataclasses import replace

from hangman.model import links, modes
from hangman.model.game import new_id
from hangman.model.modes import Mode
from hangman.model.sources import ListWords
from hangman.runs.run import Run
from hangman.runs.word_list import WordList
from hangman.storage.documents import LIST
from hangman.storage.saved_lists import LIST_MODES, deck_of, find_list, saved_lists
from hangman.storage.saved_runs import run_over
from hangman.text import tr
from hangman.ui.addresses import parameters
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.features.word_lists.names import numbered, unused_name
from hangman.ui.features.word_lists.view import Ending, MissedCounts
from hangman.ui.list_runs import ListRun
from hangman.ui.navigation import Navigation

SCREEN = "boards"


class ListPlayer:
    def __init__(self, context: Context, navigation: Navigation) -> None:
        self._context = context
        self._navigation = navigation
        self.summary: Ending | None = None

    def forget_summary(self) -> None:
        self.summary = None

    async def _open(self, list_id: str, mode: Mode) -> ListRun:
        return ListRun(self._context, await find_list(self._context.store, list_id), mode)

    def missed_counts(self, word_lists: Iterable[WordList]) -> MissedCounts:
        return {
            (it.id, mode): len(
                run_over(self._context.store, deck_of(mode.name, it.id), it)
                .without_practice()
                .missed
            )
            for it in word_lists
            for mode in LIST_MODES
        }

    def follow_name(self, word_list: WordList) -> None:
        """A game holds its list's name, and one under way would keep the old one."""
        games = self._context.games
        for game in reversed(games.newest_first()):
            is_its = game.settings.source == ListWords(word_list.id) and not game.is_over
            if is_its and game.category != word_list.name:
                games.save(replace(game, category=word_list.name))
                if (solo := self._navigation.current.solo) and solo.id == game.id:
                    solo.catch_up()

    async def _go_on(self, playing: ListRun) -> None:
        game = playing.under_way()
        if game is None and not playing.run.remaining:
            playing.change(Run.without_practice)
            if not playing.run.remaining:
                playing.change(Run.again)
        await self._navigation.play(game or playing.deal())

    async def play(self, list_id: str, mode: Mode) -> None:
        playing = await self._open(list_id, mode)
        if self._navigation.current.is_free():
            if playing.run.practice is not None:
                playing.change(Run.without_practice)
            await self._go_on(playing)

    async def practise(self, mode_and_id: str) -> None:
        mode, _, list_id = mode_and_id.partition(" ")
        playing = await self._open(list_id, modes.MODES[mode])
        if self._navigation.current.is_free():
            if not (playing.run.practice and playing.under_way()):
                playing.change(Run.practising)
            await self._go_on(playing)

    async def next_word(self) -> None:
        snapshot = self._navigation.current.snapshot
        if not (snapshot and isinstance(source := snapshot.source, ListWords)):
            return
        playing = await self._open(source.id, snapshot.mode)
        if not playing.run.remaining:
            await self._navigation.go(SCREEN)
            self.summary = Ending(source.id, snapshot.mode, playing.run.summary)
            self._context.focus("board-summary")
        elif self._navigation.current.is_free():
            await self._go_on(playing)

    async def again(self, *, only_missed: bool) -> None:
        if self.summary:
            list_id, mode, _ = self.summary
            await (
                self.practise(f"{mode.name} {list_id}") if only_missed else self.play(list_id, mode)
            )

    async def open_link(self, fragment: str) -> None:
        arrival, context = links.decode(parameters(fragment)["board"]), self._context
        saved = await saved_lists(context.store)
        names = {arrival.name, *(numbered(arrival.name, n) for n in range(2, len(saved) + 100))}
        same = (
            it for it in saved if it.name in names and replace(it, name=arrival.name) == arrival
        )
        name = unused_name(arrival.name, (it.name for it in saved))
        word_list = next(same, replace(arrival, id=new_id(context.platform.entropy), name=name))
        done = tr("“{name}” is now among your word lists.", name=word_list.name)
        if word_list.name == name != arrival.name:
            done = tr(
                "You already have a different “{old}”. The list from this link is “{name}”.",
                old=arrival.name,
                name=name,
            )
        await change(context, "link", word_list.name, {LIST.at(word_list.id): word_list}, done)
        await self.play(word_list.id, modes.LIST)
