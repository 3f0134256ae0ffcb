"""JSON in and out, within limits."""

import asyncio
import gzip
from http import HTTPStatus
from itertools import chain
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json
from starlette.requests import Request
from starlette.responses import Response

from tablier.games.errors import MalformedError
from tablier.server.middleware.headers import accepted_encodings
from tablier.server.problems import RefusedError
from tablier.server.settings import Settings

BODY_SECONDS = 30
SMALLEST_COMPRESSED = 1024

BodyT = TypeVar("BodyT", bound=BaseModel)


async def read_body(request: Request, shape: type[BodyT]) -> BodyT:
    settings: Settings = request.app.state.settings
    data = await read_bytes(request, settings.body_bytes)
    try:
        # Validation alone would let NaN and Infinity through, which are not JSON.
        if _is_deeper(from_json(data, allow_inf_nan=False, cache_strings="keys"), settings.json_depth):
            raise ValueError(f"it may be nested at most {settings.json_depth} deep")
        return shape.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:40] or "the body"
        raise MalformedError(f"{place}: {first['msg']}") from error
    except ValueError as error:
        raise MalformedError(f"the body cannot be read as JSON: {error}") from error


def _is_deeper(value: object, depth: int) -> bool:
    """
    >>> _is_deeper({"a": [1]}, 2), _is_deeper({"a": [[]]}, 2)
    (False, True)
    """
    level = [value] if isinstance(value, list | dict) else []
    while level and depth:
        inside = chain.from_iterable(part.values() if isinstance(part, dict) else part for part in level)
        level = [part for part in inside if isinstance(part, (list, dict))]
        depth -= 1
    return bool(level)


async def read_bytes(request: Request, largest: int) -> bytes:
    # The HTTP parser has checked that this is a number; float() reads one of any length.
    _check_size(float(request.headers.get("Content-Length", 0)), largest)
    data = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                data += chunk
                _check_size(len(data), largest)
    except TimeoutError as error:
        message = f"the body must arrive within {BODY_SECONDS} seconds"
        raise RefusedError(HTTPStatus.REQUEST_TIMEOUT, "too_slow", message) from error
    return bytes(data)


def _check_size(size: float, largest: int) -> None:
    if size > largest:
        message = f"a body may have at most {largest} bytes"
        raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", message)


def json_response(request: Request, answer: object) -> Response:
    """A large answer takes a while to write and compress, so make it off the event loop."""
    content = to_json(answer)
    headers = {"Cache-Control": "no-store", "Vary": "Accept-Encoding"}
    if len(content) >= SMALLEST_COMPRESSED and "gzip" in accepted_encodings(request.headers):
        content = gzip.compress(content, compresslevel=5)
        headers["Content-Encoding"] = "gzip"
    return Response(content, headers=headers, media_type="application/json")
