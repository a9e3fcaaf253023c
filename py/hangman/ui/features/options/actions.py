"""Changing preferences; exporting, importing and erasing."""

from collections.abc import Mapping

from hangman.engine.errors import InputError
from hangman.model.preferences import Preferences
from hangman.model.settings import in_words
from hangman.storage import backup
from hangman.text import joined, tr, tr_count
from hangman.ui.addresses import SCREENS
from hangman.ui.deleting import change
from hangman.ui.feature import Action, Feature
from hangman.ui.features.options.view import options_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View
from hangman.ui.views.scene import Scene

_MOST_NAMED = 5


class Options(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {
            "change": self._change,
            "language": self._switch_language,
            "export": self._export,
            "import": self._import,
            "erase": self._erase,
        }

    def _change(self, event: Event) -> None:
        choices = self.context.choices
        choices.prefer(Preferences.from_json(choices.preferences.to_json() | dict(event.fields)))

    def _switch_language(self, event: Event) -> None:
        """The loader puts a language in place, so the page starts again."""
        choices, platform = self.context.choices, self.context.platform
        is_stored = choices.prefer(choices.preferences._replace(language=event.value))
        if not choices.preferences.words:
            choices.choose(in_words(choices.settings, event.value, self.context.word_files))
        platform.set_address(SCREENS["options"] + f"&lang={event.value}" * (not is_stored))
        platform.reload()

    async def _export(self, _: Event) -> None:
        context = self.context
        if not all([await context.lists.refresh(), await context.results.refresh()]):
            context.notices.warn(
                tr("Storage can't be read, so saved word lists are missing from the backup.")
            )
        files = backup.write_backup(context.local, context.lists, context.results)
        context.save_files("hangman-backup", "json", files)

    async def _import(self, event: Event) -> None:
        context = self.context
        if event.file is None:
            return
        await context.lists.refresh()
        await context.results.refresh()
        try:
            backup.refuse_if_oversized(event.file.size)
            content = await event.file.read()
            changes, left_out = backup.read_backup(
                content, context.lists, context.results, context.platform.entropy
            )
        except InputError as error:
            raise InputError(
                tr("That is no backup I can read. {cause} Nothing was changed.", cause=error.text)
            ) from None
        done = tr("Backup imported.")
        if left_out:
            more = len(left_out) - _MOST_NAMED
            rest = tr_count("and {count} more", "and {count} more", more) if more > 0 else None
            names = joined(", ", [*left_out[:_MOST_NAMED], rest])
            done = tr("Backup imported, except for what is damaged: {names}.", names=names)
        await change(context, "statistics", "", changes, done, is_warning=bool(left_out))

    async def _erase(self, _: Event) -> None:
        changes, done = backup.erasing(self.context.local), tr("Stats and settings erased.")
        await change(self.context, "statistics", "", changes, done)

    def view(self, scene: Scene) -> View:
        if scene.screen != "options":
            return {}
        return options_view(
            scene.preferences, self.context.site, self.context.platform.language.code
        )


create = Options
