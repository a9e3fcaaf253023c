"""The one question that stands before an unscreened pool."""

from collections.abc import Awaitable

from hangman.model.screening import pool_of
from hangman.model.settings import Settings
from hangman.model.word_files import TIERS
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.notices import Step


def ask_for_consent(context: Context, settings: Settings, then: Step) -> None:
    def accept() -> Awaitable[None]:
        context.choices.consent.give(settings)
        return then()

    question = tr(
        "{pool} words aren’t screened for children, and some are offensive.",
        pool=TIERS[pool_of(settings)],
    )
    context.notices.ask(question, tr("Use them anyway"), accept)
    context.focus("notice-offer")
