"""What one address may hold or make. Each server process counts by itself."""

import math
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network
from time import monotonic

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from tablier.server.problems import RETRY_SOON, RefusedError, problem

HOUR = 3600
MOST_REMEMBERED = 50_000
# A body up to this size, such as a move's, is always read.
SMALL_BODY = 16 * 1024


def address_of(scope: Scope) -> str:
    return _household(scope["client"][0][:64] if scope.get("client") else "")


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from.

    >>> _household("2001:db8::1:2"), _household("::ffff:192.0.2.7"), _household("192.0.2.7")
    ('2001:db8::/64', '192.0.2.7', '192.0.2.7')
    """
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


class ConnectionLimit:
    """Counts open sockets and API requests. Pages are let through, so that they can word the refusal."""

    def __init__(self, app: ASGIApp, most: int) -> None:
        self._app = app
        self._most = most
        self._open: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (self._most and scope.get("path", "").startswith("/api/")):
            await self._app(scope, receive, send)
            return
        address = address_of(scope)
        if self._open[address] >= self._most:
            await self._refuse(scope, receive, send)
            return
        self._open[address] += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    async def _refuse(self, scope: Scope, receive: Receive, send: Send) -> None:
        message = f"one address may have at most {self._most} connections open"
        refusal = problem(HTTPStatus.TOO_MANY_REQUESTS, "too_many_connections", message, RETRY_SOON)
        if scope["type"] == "websocket":
            await WebSocket(scope, receive, send).send_denial_response(refusal)
        else:
            await refusal(scope, receive, send)


class BodyBudget:
    """Bounds the memory of large bodies that are not yet answered. An address gets half of the whole."""

    def __init__(self, app: ASGIApp, largest_body: int) -> None:
        self._app = app
        self._most_each = 2 * largest_body
        self._held: Counter[str] = Counter()
        self._total = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            await self._app(scope, receive, send)
            return
        address, size = address_of(scope), 0

        async def receive_counted() -> Message:
            nonlocal size
            message = await receive()
            added = len(message.get("body", b""))
            size += added
            self._total += added
            self._held[address] += added
            over = self._held[address] > self._most_each or self._total > 2 * self._most_each
            if over and added and size > SMALL_BODY:
                reason = "too many large requests are in hand; try again soon"
                raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE, "busy", reason, RETRY_SOON)
            return message

        try:
            await self._app(scope, receive_counted, send)
        finally:
            self._total -= size
            self._held[address] -= size
            if not self._held[address]:
                del self._held[address]


class RoomQuota:
    """An address may make `hourly` rooms at once, and earns them back evenly over an hour."""

    def __init__(self, hourly: int) -> None:
        self._hourly = hourly
        # When each address will have its whole quota again, with the longest unseen first.
        self._whole_at: OrderedDict[str, float] = OrderedDict()

    @contextmanager
    def spending(self, address: str) -> Iterator[None]:
        """Refuses, or takes one room from the quota. It is given back if the room is not made."""
        if not self._hourly:
            yield
            return
        now, cost = monotonic(), HOUR / self._hourly
        owed = max(self._whole_at.get(address, now) - now, 0) + cost
        if owed > HOUR:
            message = f"one address may make at most {self._hourly} rooms in an hour"
            retry = {"Retry-After": str(math.ceil(owed - HOUR))}
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "too_many_rooms", message, retry)
        self._whole_at[address] = now + owed
        self._whole_at.move_to_end(address)
        if len(self._whole_at) > MOST_REMEMBERED:
            self._whole_at.popitem(last=False)
        try:
            yield
        except Exception:
            if address in self._whole_at:
                self._whole_at[address] -= cost
            raise
