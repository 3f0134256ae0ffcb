"""Serves the bundle that web/build.mjs writes. Nothing is cached here, so a rebuild shows at once."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response

from tablier.server.middleware.headers import accepted_encodings
from tablier.server.routes.link_previews import with_whole_addresses

NO_BUNDLE = (
    "Tablier's pages have not been built. "
    "In a checkout, run `npm ci` and `node build.mjs` in web/. Otherwise install Tablier again."
)
NOT_FOUND_PAGE = "404.html"
ROOM_PAGE = "room.html"
# No part starts with a dot or holds a backslash or a colon, so on no system can a path leave the bundle.
_PLAIN_PATH = re.compile(r"([\w-][\w.-]*/)*[\w-][\w.-]*", re.ASCII)
_SIBLINGS = {"br": ".br", "gzip": ".gz"}
# Not `mimetypes`: on Windows that reads the registry, which often calls scripts text/plain.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
    ".zip": "application/zip",
}


@dataclass(frozen=True, slots=True)
class Pages:
    bundle: Path
    public_url: str | None

    def serve(self, request: Request) -> Response:
        """Not a coroutine, so Starlette runs it on a thread. A file goes out in pieces: some are large."""
        return self._first_of(request, _names_for(request.path_params["path"]))

    def room(self, request: Request) -> Response:
        """The same page for any private link: the page itself asks what it leads to."""
        response = self._first_of(request, [ROOM_PAGE])
        response.headers["X-Robots-Tag"] = "noindex"
        return response

    def _first_of(self, request: Request, names: list[str]) -> Response:
        for name in names:
            if response := self._addressed(request, name) or self._file(request, name, HTTPStatus.OK):
                return _unless_unchanged(request, response)
        return self._file(request, NOT_FOUND_PAGE, HTTPStatus.NOT_FOUND) or PlainTextResponse(
            NO_BUNDLE, HTTPStatus.SERVICE_UNAVAILABLE
        )

    def _addressed(self, request: Request, name: str) -> Response | None:
        """A page with its link preview. Under its file's name it stays as built, for the service worker."""
        if not name.endswith(".html") or request.path_params.get("path") == name:
            return None
        try:
            built = (self.bundle / name).read_bytes()
        except OSError:
            return None
        page = with_whole_addresses(built, request, self.public_url)
        if page == built:
            return None
        coding = "gzip" if "gzip" in accepted_encodings(request.headers) else None
        body = gzip.compress(page, mtime=0) if coding else page
        etag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        return Response(body, headers=_headers(name, coding, etag), media_type="text/html")

    def _file(self, request: Request, name: str, status: HTTPStatus) -> Response | None:
        accepted = accepted_encodings(request.headers)
        forms = [(coding, name + suffix) for coding, suffix in _SIBLINGS.items() if coding in accepted]
        for coding, stored in [*forms, (None, name)]:
            file = self.bundle / stored
            if (etag := _etag_of(file)) is not None:
                media_type = _MEDIA_TYPES.get(Path(name).suffix, "application/octet-stream")
                return FileResponse(file, status, _headers(name, coding, etag), media_type)
        return None


def _names_for(path: str) -> list[str]:
    """The files that may answer for a path, best first.

    >>> _names_for("help/rules")
    ['help/rules.html', 'help/rules', 'help/rules/index.html']
    >>> _names_for("../app.py")
    []
    """
    path = path.removesuffix("/") or "index"
    if not _PLAIN_PATH.fullmatch(path) or path.endswith(tuple(_SIBLINGS.values())):
        return []
    return [name for name in (f"{path}.html", path, f"{path}/index.html") if name != NOT_FOUND_PAGE]


def _etag_of(file: Path) -> str | None:
    """None where there is no such file."""
    try:
        with file.open("rb") as content:
            return f'"{hashlib.file_digest(content, "sha256").hexdigest()[:20]}"'
    except OSError:
        return None


def _headers(name: str, coding: str | None, etag: str) -> dict[str, str]:
    named_by_content = name.startswith("assets/")
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if named_by_content else "no-cache",
        "ETag": etag,
        "Vary": "Accept-Encoding",
    }
    return headers | {"Content-Encoding": coding} if coding else headers


def _unless_unchanged(request: Request, response: Response) -> Response:
    if response.headers["ETag"] not in request.headers.get("If-None-Match", ""):
        return response
    kept = {name: response.headers[name] for name in ("Cache-Control", "ETag", "Vary")}
    return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=kept)
