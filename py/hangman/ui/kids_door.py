"""Kids is a place that a child stays in. Only a grown-up opens the door."""

from hangman.model.offer import Offer
from hangman.model.settings import Settings
from hangman.storage.documents import IN_KIDS
from hangman.text import tr
from hangman.ui.context import Context
from hangman.ui.notices import Step


class KidsDoor:
    """`inside` is what the child is playing. `held` is what a link asked for meanwhile."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.inside: Settings | None = None
        self.held: Step | None = None
        self.is_grown_up_here = False

    def follow(self, settings: Settings) -> None:
        """A game has begun. The grown-up has done what they came for."""
        if settings.mode.is_for_children:
            self.inside, self.is_grown_up_here = settings, False
            self._context.store.put(IN_KIDS.at(), settings)

    def hold(self, step: Step) -> None:
        self.held = step
        offer = Offer(tr("Grown-ups"), "kids:grown-ups")
        self._context.notices.warn(tr("That leads out of Kids. Ask a grown-up."), offer)

    def open(self) -> Step | None:
        held, self.inside, self.held, self.is_grown_up_here = self.held, None, None, False
        self._context.store.put(IN_KIDS.at(), None)
        return held
