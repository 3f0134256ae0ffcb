"""Which pages may open a socket, and what invites start with."""

import asyncio
import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from tablier.games.errors import InputError
from tablier.server.network import lan_addresses, url_of
from tablier.server.settings import Settings

_USUAL_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[\w.:-]+", re.ASCII)


def origin_of(url: str) -> str | None:
    """A site's address as a browser writes it, or None if it is more or less than that.

    >>> origin_of("HTTPS://Games.Example:443/"), origin_of("http://[::1]:8000"), origin_of("http://a/b")
    ('https://games.example', 'http://[::1]:8000', None)
    """
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return None
    extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if extras or parts.scheme not in _USUAL_PORTS or not _HOST_NAME.fullmatch(host):
        return None
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, _USUAL_PORTS[parts.scheme]) else f"{origin}:{port}"


def read_public_url(url: str) -> str:
    if origin := origin_of(url):
        return origin
    message = f"--public-url must be like https://games.example.org, with no path, and {url!r} is not"
    raise InputError("bad_public_url", message)


def is_own_page(origin: str | None, host: str, public_url: str | None) -> bool:
    """Browsers always name an origin. A proxy may have ended TLS, so either scheme will do for `host`."""
    if origin is None:
        return True
    own = {origin_of(f"http://{host}"), origin_of(f"https://{host}"), public_url} - {None}
    return origin_of(origin) in own


async def link_origin(host: str, settings: Settings) -> str | None:
    """What a link for other people starts with, or None for the page's own origin."""
    # Some systems look their own addresses up by name, which can take a while.
    return settings.public_url or await asyncio.to_thread(lan_origin, host, settings.listening)


def lan_origin(host: str, listening: tuple[str, int]) -> str | None:
    """An address that others can open, for a page that was itself opened on a loopback one."""
    address, port = listening
    if ip_address(address).is_loopback or not _is_local(urlsplit(origin_of(f"http://{host}") or "").hostname):
        return None
    found = lan_addresses() if ip_address(address).is_unspecified else [address]
    return url_of(found[0], port) if found else None


def _is_local(name: str | None) -> bool:
    try:
        address = ip_address(name or "")
    except ValueError:
        return f".{name}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified
