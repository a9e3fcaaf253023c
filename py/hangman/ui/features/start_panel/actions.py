"""Choosing what to deal."""

from collections.abc import Awaitable, Mapping

from hangman.model.modes import PANEL_MODES
from hangman.model.panel import Panel
from hangman.model.queries import Query
from hangman.ui.consent import ask_for_consent
from hangman.ui.feature import Action, Feature
from hangman.ui.features.start_panel.view import panel_view
from hangman.ui.ports import Event
from hangman.ui.views.markup import View, fill, options
from hangman.ui.views.rule_fields import rule_fields
from hangman.ui.views.scene import Scene


class StartPanel(Feature):
    def actions(self) -> Mapping[str, Action]:
        return {
            "change": self._change,
            "mode": self._switch_mode,
            "words": self._choose_words,
            "names": self._switch_names,
            "set-lives": self._set_lives,
            "rules": self._change_rules,
            "picture": lambda event: self._prefer(picture=event.value),
            "start": self._start,
        }

    def _prefer(self, **changes: str) -> None:
        self.context.choices.prefer(**changes)

    def _start(self, _: Event) -> Awaitable[None]:
        """An untouched deal is as good as a new one, and its hash may have been noted."""
        settings = self.context.choices.settings
        game = self.context.games.in_progress(lambda it: it.fits(settings) and not it.is_begun)
        return self.navigation.play(game) if game else self.navigation.deal(settings)

    def _change_rules(self, event: Event) -> None:
        choices = self.context.choices
        choices.choose(
            choices.panel._replace(rules=Query(event.fields, self.context.word_files).rules())
        )

    def _change(self, event: Event) -> Awaitable[None] | None:
        panel = self._keeping_words(
            Query({**event.fields, "words": ""}, self.context.word_files).panel()
        )
        if self.context.choices.consent.covers(panel.settings):
            return self._choose(panel)
        ask_for_consent(self.context, panel.settings, lambda: self._choose(panel))
        return None

    def _keeping_words(self, panel: Panel) -> Panel:
        """Some languages have pictures but no pool, so a change of mode may change the language."""
        choices = self.context.choices
        if self.context.word_files.has_pool(choices.usual_words):
            return panel._replace(words=choices.panel.words)
        return panel.showing(choices.in_usual_words(panel._replace(words=Panel().words).settings))

    def _choose_words(self, event: Event) -> Awaitable[None]:
        choices = self.context.choices
        choices.prefer(words=event.value)
        panel = choices.panel._replace(words=event.value)
        if kids := self.navigation.kids.inside:
            choices.choose(panel)
            return self.navigation.resume_or_deal(
                kids.in_words(event.value, self.context.word_files)
            )
        return self._choose(panel)

    async def _switch_names(self, event: Event) -> None:
        choices, game = self.context.choices, self.current.snapshot
        choices.prefer(named_pictures=event.value or "off")
        if game and game.settings and self.navigation.kids.inside and not game.is_begun:
            await self.navigation.deal(game.settings, focus=False)

    def _switch_mode(self, event: Event) -> Awaitable[None]:
        choices = self.context.choices
        choices.choose(self._keeping_words(choices.panel._replace(mode=PANEL_MODES[event.value])))
        return self.navigation.resume_or_deal(choices.settings)

    def _set_lives(self, event: Event) -> Awaitable[None]:
        panel = self.context.choices.panel
        return self._choose(panel._replace(rules=panel.rules._replace(lives=int(event.value))))

    def _choose(self, panel: Panel) -> Awaitable[None]:
        """It deals nothing: looking costs no deal."""
        self.context.choices.choose(panel)
        return self.navigation.stay()

    def view(self, scene: Scene) -> View:
        game, context = scene.snapshot, self.context
        if scene.screen != "change":
            return rule_fields("friend", scene.panel.rules) if scene.screen == "friend" else {}
        is_under_way = bool(game and game.settings and game.is_under_way)
        is_learning = context.choices.is_learning(scene.panel.settings)
        names = scene.preferences.named_pictures if is_learning else ""
        pictures = options((name, it.title) for name, it in context.site.pictures.items())
        view = panel_view(
            scene.panel, is_under_way, names, context.word_files, context.choices.spelling
        )
        return view | {"panel-picture": fill(*pictures, value=scene.preferences.picture)}


create = StartPanel
