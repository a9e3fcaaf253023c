"""Following an address: when the page opens, and when Back, Forward or a link changes it."""

from collections.abc import Awaitable
from contextlib import suppress

from hangman.engine.errors import InputError
from hangman.model.links import CUT_OFF
from hangman.model.queries import PARAMETERS, RULE_PARAMETERS, Query
from hangman.model.settings import Settings
from hangman.storage.documents import CURRENT_ROOM, IN_KIDS, PLAYER
from hangman.storage.saved_room import rooms_to_reopen
from hangman.text import joined, tr
from hangman.ui.addresses import (
    PLAY,
    SCREENS,
    asks_for_kids,
    asks_to_spell,
    invitation,
    is_cut_in_its_name,
    link_opener,
    parameters,
    screen_at,
)
from hangman.ui.context import Context
from hangman.ui.current_game import OnlineGame
from hangman.ui.languages import check_language
from hangman.ui.navigation import Features, Navigation
from hangman.ui.ports import Address


def _has_settings(address: Address) -> bool:
    return screen_at(address) == PLAY and not parameters(address.query).keys().isdisjoint(
        PARAMETERS
    )


def _leads_out_of_kids(address: Address) -> bool:
    """A challenge may be for Kids, which only its game can tell."""
    if opener := link_opener(address):
        return opener != "share"
    is_elsewhere = invitation(address) is not None or screen_at(address) not in (PLAY, "spell")
    return is_elsewhere or (_has_settings(address) and not asks_for_kids(address))


class Arrival:
    def __init__(self, context: Context, navigation: Navigation, features: Features) -> None:
        self._context = context
        self._navigation = navigation
        self._current = navigation.current
        self._features = features

    async def start(self) -> None:
        """Open what the address asks for. An InputError here means that nothing can be dealt."""
        context, address = self._context, self._context.platform.address()
        self._navigation.language_query = check_language(context, address)
        if context.store.get(CURRENT_ROOM.at()):
            await (await self._features.rooms()).resume()
        if context.platform.is_reload():
            if own := context.games.find(context.games.this_tabs_id):
                context.choices.consent.give(own.settings)  # it is still the same visit
        elif invitation(address):
            self._current.leave_ended_room()  # even for its own link, which is a wish to join again
        kids = None if self._current.room else context.store.get(IN_KIDS.at())
        if kids and (link_opener(address) or not asks_for_kids(address)):
            await self._navigation.reopen(kids)
        # A reload is the same player, unless it was at that very question.
        is_known = context.platform.is_reload() and screen_at(address) != "players"
        await self.open(address, is_player_known=is_known)
        is_free = not (self._current.room or self._navigation.kids.inside)
        if is_free and rooms_to_reopen(context.store, context.platform.now()):
            context.tasks.spawn(self._offer_to_reopen())

    async def _offer_to_reopen(self) -> None:
        with suppress(InputError):  # with no connection there is no reopening it
            (await self._features.rooms()).offer_to_reopen()

    async def address_changed(self) -> None:
        """Back and Forward move between screens. They never abandon the game."""
        address = self._context.platform.address()
        if link_opener(address) or invitation(address):
            self._context.notices.dismiss()  # it may be about an earlier copy of the link
        query = "" if self._navigation.kids.inside else SCREENS.get(screen_at(address), "")
        await self.open(address._replace(query=query))

    async def open(self, address: Address, *, is_player_known: bool = False) -> None:
        navigation, room = self._navigation, self._current.room
        code = None if room and invitation(address) == room.code else invitation(address)
        if navigation.kids.inside and _leads_out_of_kids(address):
            navigation.kids.hold(lambda: self.open(address))
            await navigation.enter(PLAY)
        elif not (_has_settings(address) or link_opener(address) or code is not None):
            await self._follow(address, code)
        elif room and room.is_live:
            await self._ask_to_leave(room, address)
        elif not is_player_known and self._is_for_one_of_several(address, code):
            self._current.leave_room()
            navigation.once_known = lambda: self._follow(address._replace(query=""), code)
            await navigation.enter("players", address.fragment)
        else:
            self._current.leave_room()
            await self._follow(address, code)

    def _is_for_one_of_several(self, address: Address, code: str | None) -> bool:
        is_school_work = link_opener(address) == "homework" or code is not None
        return is_school_work and len(self._context.store.ids(PLAYER)) > 1

    async def _follow(self, address: Address, code: str | None) -> None:
        navigation, screen = self._navigation, screen_at(address)
        if await self._open_link(address):
            # A link that waits for an answer leaves the page in need of a game meanwhile.
            if navigation.entered_screen == PLAY and not self._current.game:
                await navigation.reopen(None)
        elif code is not None:
            await navigation.enter("friend", f"room={code}")
        elif screen != PLAY:
            given, choices = parameters(address.query), self._context.choices
            if rules := {name: given[name] for name in RULE_PARAMETERS if name in given}:
                choices.suggest(choices.panel._replace(rules=self._read(rules).rules))
            await navigation.enter(screen)
        elif _has_settings(address):
            await navigation.reopen(self._read(parameters(address.query)))
        else:
            await (navigation.enter(PLAY) if self._current.game else navigation.reopen(None))

    async def _ask_to_leave(self, room: OnlineGame, address: Address) -> None:
        def leave_and_open() -> Awaitable[None]:
            self._current.leave_room()
            return self.open(address)

        await self._navigation.enter(PLAY)
        question = tr("You are in room {code}. Leave it first.", code=room.code)
        self._context.notices.ask(question, tr("Leave it and open the link"), leave_and_open)

    def _read(self, given: dict[str, str]) -> Settings:
        query, choices = Query(given, self._context.word_files), self._context.choices
        settings = query.settings(self._context.today, choices.usual_words)
        if query.complaints:
            self._context.notices.warn(joined(" ", query.complaints))
        choices.consent.give(settings)  # an address reaches a pool only by its name
        return settings

    async def _open_link(self, address: Address) -> bool:
        if is_cut_in_its_name(address):
            self._context.notices.warn(CUT_OFF)
        feature, given = link_opener(address), address.fragment
        if asks_to_spell(address):
            feature, given = "spell", f"{address.query}&{given}"
        if feature is None:
            return False
        try:
            await self._features.open_link(feature, given)
        except InputError as error:
            self._context.notices.warn(error.text)
            return False
        return True
