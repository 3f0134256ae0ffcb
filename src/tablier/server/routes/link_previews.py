"""Chat apps and search engines want whole addresses, and a page is built before its site has one."""

import re

from starlette.requests import Request

from tablier.server.middleware.origins import origin_of

# As web/src/app/pages.tsx writes them.
_BEFORE_PATH = re.compile(
    rb'(<link rel="alternate" hreflang="[\w-]+" href="|<meta property="og:(?:url|image)" content=")(?=/)'
)


def with_whole_addresses(page: bytes, request: Request, public_url: str | None) -> bytes:
    """The page as it is, if the request names no usable host."""
    origin = public_url or origin_of(f"{request.scope['scheme']}://{request.headers.get('Host', '')}") or ""
    return _BEFORE_PATH.sub(lambda found: found[1] + origin.encode(), page)
