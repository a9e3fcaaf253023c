"""Changing preferences; exporting, importing and erasing."""

from collections.abc import Mapping

from hangman.engine.errors import InputError
from hangman.model.preferences import Preferences
from hangman.storage import backup
from hangman.text import tr
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.options.view import options_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene


class Options(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {
            "change": self._change,
            "export": self._export,
            "import": self._import,
            "erase": self._erase,
        }

    def _change(self, event: Event) -> None:
        self.context.choices.prefer(Preferences.from_json(dict(event.fields)))

    async def _export(self, _: Event) -> None:
        context = self.context
        if not all([await context.lists.refresh(), await context.results.refresh()]):
            context.notices.warn(
                tr("Storage can't be read, so saved word lists are missing from the backup.")
            )
        content = backup.write_backup(context.local, context.lists, context.results)
        context.platform.save_file("hangman-backup.json", content)

    async def _import(self, event: Event) -> None:
        context = self.context
        if event.file is None:
            return
        await context.lists.refresh()
        await context.results.refresh()
        try:
            backup.refuse_if_oversized(event.file.size)
            content = await event.file.read()
            changes = backup.read_backup(
                content, context.lists, context.results, context.platform.entropy
            )
        except InputError as error:
            raise InputError(
                tr("That is no backup I can read. {cause} Nothing was changed.", cause=error.text)
            ) from None
        await change(context, "statistics", "", changes, tr("Backup imported."))

    async def _erase(self, _: Event) -> None:
        changes, done = backup.erasing(self.context.local), tr("Stats and settings erased.")
        await change(self.context, "statistics", "", changes, done)

    def view(self, scene: Scene) -> View:
        if scene.screen != "options":
            return {}
        return options_view(scene.preferences, self.context.site)


create = Options
