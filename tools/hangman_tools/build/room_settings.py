"""Which matchmaker and ICE servers a site's rooms use."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, NamedTuple
from urllib.parse import unquote, urlsplit

from hangman.engine.codec import from_json, most, to_json
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, parse_file
from hangman.model import site
from hangman_tools.errors import ToolError
from hangman_tools.paths import SITE

_HOST = r"(?P<host>(?:[A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(?::\d{1,5})?)"
_ICE = re.compile(rf"(stuns?|turns?):(?:([^:]+):(.+)@)?({_HOST}(?:\?transport=\w+)?)")
_BROKER = re.compile(rf"https?://{_HOST}/[\w./~-]*")


@dataclass(frozen=True)
class RoomSettings:
    broker: str
    key: str = "peerjs"
    ice_servers: Annotated[list[Json], most(20)] = field(default_factory=list)

    def to_json(self) -> Json:
        return to_json(self)

    @property
    def policy_sources(self) -> str:
        """What the Content-Security-Policy must allow beyond the site itself."""
        broker = urlsplit(self.broker)
        return f" {broker.scheme.replace('http', 'ws')}://{broker.netloc}" if broker.netloc else ""

    @property
    def matchmaker_host(self) -> str | None:
        """None where the site's own server is the matchmaker."""
        return urlsplit(self.broker).hostname

    @property
    def helper_hosts(self) -> list[str]:
        """The other hosts that learn a player's address, for the page to name."""
        urls = (url for server in self.ice_servers for url in _urls(server))
        hosts = (urlsplit(url.replace(":", "://", 1)).hostname for url in urls)
        return list(dict.fromkeys(filter(None, hosts)))


OWN_MATCHMAKER = RoomSettings(site.OWN_MATCHMAKER)


def _address(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    """The match, if its host and port are ones that can exist."""
    with suppress(ValueError):
        if (match := pattern.fullmatch(text)) and urlsplit(f"//{match['host']}").port != 0:
            return match
    return None


class _Server(NamedTuple):
    urls: Annotated[list[str], most(20)]


def _urls(server: Json) -> list[str]:
    urls = server.get("urls")
    return [urls] if isinstance(urls, str) else from_json(_Server, server).urls


def _ice_server(flag: str) -> Json:
    if not (match := _address(_ICE, flag)):
        raise ToolError(f"--ice {flag} is not stun:HOST or turn:USER:PASSWORD@HOST")
    scheme, user, password, place = match.group(1, 2, 3, 4)
    login = {"username": unquote(user), "credential": unquote(password)} if user else {}
    return {"urls": f"{scheme}:{place}"} | login


def _from_file(file: Path, usual: Json) -> RoomSettings:
    try:
        data = usual | parse_file(file.read_bytes())
        if unknown := data.keys() - usual.keys():
            raise InputError(f"There is no setting “{min(unknown)}”.")
        settings = from_json(RoomSettings, data)
        for url in (url for server in settings.ice_servers for url in _urls(server)):
            if not _address(_ICE, url) or "@" in url:
                raise InputError(f"“{url}” is not a stun: or turn: address.")
        return settings
    except InputError as error:
        raise ToolError(f"{file}: {error}") from None


def read_room_settings(
    file: Path | None, broker: str | None, ice: list[str] | None
) -> RoomSettings:
    """site/settings.json, overridden by the owner's file, overridden by flags."""
    settings = _from_file(SITE / "settings.json", RoomSettings("").to_json())
    if file:
        settings = _from_file(file, settings.to_json())
    if ice:
        settings = replace(settings, ice_servers=[_ice_server(url) for url in ice if url != "none"])
    address = re.sub("^ws", "http", broker or settings.broker).rstrip("/") + "/"
    if not _address(_BROKER, address):
        raise ToolError(
            f"the broker must be an address like https://example.org/path, not {address}"
        )
    for server in settings.ice_servers:
        if any(url.startswith("turn") for url in _urls(server)) and not server.get("credential"):
            raise ToolError("a TURN server needs a user name and a credential")
    return replace(settings, broker=address)
