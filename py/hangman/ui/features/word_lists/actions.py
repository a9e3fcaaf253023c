"""The word lists' screen: keeping, sharing and playing them."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hangman.engine.errors import InputError
from hangman.importer.export import write_csv_files
from hangman.model import links, modes
from hangman.model.game import new_id
from hangman.runs.word_list import MAX_NAME, WordList
from hangman.storage.document import Place
from hangman.storage.documents import DRAFT, LIST
from hangman.storage.saved_lists import find_list, places_of, saved_lists
from hangman.text import tr, tr_count
from hangman.ui.context import Context
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.word_lists.editor import Editor
from hangman.ui.features.word_lists.playing import SCREEN, ListPlayer
from hangman.ui.features.word_lists.view import MissedCounts, lists_view
from hangman.ui.navigation import Navigation
from hangman.ui.ports import Event
from hangman.ui.tasks import Latest
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class WordLists(Feature):
    def __init__(self, context: Context, navigation: Navigation) -> None:
        super().__init__(context, navigation)
        self._editor = Editor(context)
        self._player = ListPlayer(context, navigation)
        self._lists: list[WordList] = []
        # The id of the list whose link is on show, and the link.
        self._shared = "", ""
        self._missed: MissedCounts = {}
        self._reading = Latest()

    async def open_link(self, fragment: str) -> None:
        await self._player.open_link(fragment)

    def actions(self) -> Mapping[str, Action]:
        return {
            **self._editor.actions(),
            "edit": self._edit,
            "save": self._save,
            "save-groups": self._save_groups,
            "drop": self._drop,
            "copy": self._copy,
            "delete": self._delete,
            "export": self._export,
            "share": self._share,
            "play": lambda event: self._player.play(event.value, modes.LIST),
            "play-evil": lambda event: self._player.play(event.value, modes.EVIL_LIST),
            "play-online": lambda event: self.navigation.open_room(event.value),
            "practise": lambda event: self._player.practise(event.value),
            "next": lambda _: self._player.next_word(),
            "again": lambda _: self._player.again(only_missed=False),
            "again-missed": lambda _: self._player.again(only_missed=True),
        }

    async def on_screen(self, screen: str) -> None:
        self._player.forget_summary()
        if screen == SCREEN:
            await self._editor.restore_draft()
            await self._read()

    async def _read(self) -> None:
        self._lists, self._shared = await saved_lists(self.context.store), ("", "")
        self._missed = self._player.missed_counts(self._lists)

    def on_storage(self, place: Place[Any]) -> None:
        if place.document is LIST and self.navigation.screen == SCREEN:
            self.context.tasks.spawn(self._read(), self._reading)
        elif place.document is DRAFT:
            self.context.tasks.spawn(self._editor.follow_draft())

    async def _find(self, list_id: str) -> WordList:
        try:
            return await find_list(self.context.store, list_id)
        except InputError:
            self.on_storage(LIST.at())
            raise

    async def _edit(self, event: Event) -> None:
        word_list = await self._find(event.value)
        await asyncio.sleep(0)  # parsing a long list is enough for one task
        self._editor.open(word_list)

    async def _save(self, _: Event) -> None:
        if word_list := await self._editor.finish():
            await asyncio.sleep(0)  # for a long list, each step is enough for one task
            done = tr("Saved “{name}”.", name=word_list.name)
            changes = {LIST.at(word_list.id): word_list}

            def then() -> None:
                self._editor.close()
                self._player.follow_name(word_list)

            await change(self.context, "list-edit", word_list.name, changes, done, then)

    async def _save_groups(self, _: Event) -> None:
        if lists := await self._editor.finish_groups():
            done = tr_count("Saved {count} list.", "Saved {count} lists.", len(lists))
            changes = {LIST.at(it.id): it for it in lists}
            await change(self.context, "list", lists[0].name, changes, done, self._editor.close)

    async def _drop(self, event: Event) -> None:
        """On any screen that has no use of its own for a file. In Kids, a grown-up comes first."""
        if self.navigation.kids.inside:
            self.navigation.kids.hold(lambda: self._drop(event))
            return
        if self.navigation.screen != SCREEN:
            await self.navigation.go(SCREEN)
        await self._editor.drop(event.files)

    async def _copy(self, event: Event) -> None:
        original, platform = await self._find(event.value), self.context.platform
        name = platform.language.say(tr("{name} (copy)", name=original.name[: MAX_NAME - 7]))
        copy = replace(original, id=new_id(platform.entropy), name=name[:MAX_NAME])
        done = tr("Saved “{name}”.", name=copy.name)
        await change(self.context, "list", copy.name, {LIST.at(copy.id): copy}, done)

    async def _delete(self, event: Event) -> None:
        word_list = await self._find(event.value)
        done = tr("Deleted “{name}”.", name=word_list.name)
        await change(
            self.context, "list", word_list.name, dict.fromkeys(places_of(word_list)), done
        )

    async def _export(self, event: Event) -> None:
        word_list = await self._find(event.value)
        name = re.sub(r"\W+", "-", word_list.name).strip("-") or "word-list"
        files = write_csv_files(
            word_list.entries, word_list.name, word_list.alphabet, word_list.rules.fields
        )
        self.context.save_files(name, "csv", files)

    async def _share(self, event: Event) -> None:
        word_list = await self._find(event.value)
        link = f"{await self.context.shared_address()}#board={links.encode(word_list)}"
        self._shared = ("", "") if self._shared[0] == word_list.id else (word_list.id, link)

    def view(self, scene: Scene) -> View:
        if scene.screen != SCREEN:
            return {}
        view = lists_view(self._lists, self._shared, self._player.summary, self._missed)
        return view | self._editor.view()


create = WordLists
