"""Changing the player in this tab."""

from hangman.engine.errors import InputError
from hangman.storage.documents import CURRENT_HOMEWORK, LAST_PLAYER, TABS_PLAYER
from hangman.text import tr
from hangman.ui.addresses import SCREENS
from hangman.ui.context import Context
from hangman.ui.navigation import Navigation


async def switch_to(context: Context, navigation: Navigation, player: str) -> None:
    """The page starts again, so that nothing of one player's is left in it for the next."""
    store, platform = context.store, context.platform
    if player == store.keys.player:
        store.put(LAST_PLAYER.at(), player)
        await (navigation.once_known or (lambda: navigation.go("home")))()
    elif navigation.current.is_free():
        if not store.put(TABS_PLAYER.at(), player):
            raise InputError(
                tr("This browser's storage is full or blocked, so the player can’t change.")
            )
        store.put(LAST_PLAYER.at(), player)
        store.put(CURRENT_HOMEWORK.at(), None)
        if navigation.once_known:
            platform.set_address("", platform.address().fragment)
        else:
            platform.set_address("kids=1" if navigation.kids.inside else SCREENS["home"])
        platform.reload()
