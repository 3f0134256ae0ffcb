"""The headers that every answer carries, and the one that picks its compression."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
SECURITY_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_REFUSED = re.compile(r"q=0(\.0*)?")


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SECURITY_HEADERS)
            await send(message)

        await self.app(scope, receive, send_secured)


def accepted_encodings(headers: Headers) -> set[str]:
    """The codings that a request names and does not refuse.

    >>> accepted_encodings(Headers({"Accept-Encoding": "GZIP;q=0.5, br; q=0"}))
    {'gzip'}
    """
    offers = headers.get("Accept-Encoding", "").lower().replace(" ", "").split(",")
    weighted = (offer.partition(";") for offer in offers)
    return {name for name, _, weight in weighted if not _REFUSED.fullmatch(weight)}
