"""Every way to say no, as a status and a Problem."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from tablier.engines.pool import BusyError, NoAnswerError, NoEngineError, TooManyJobsError
from tablier.events.errors import DamagedEventError, ForbiddenError, UnknownEventError
from tablier.formats.errors import FileError
from tablier.games.errors import IllegalError, InputError
from tablier.rooms.errors import DamagedRoomError, NoSeatError, StoreError, UnknownRoomError

RETRY_SOON = {"Retry-After": "2"}
# By custom, the status of a request whose client has gone. Nobody receives it.
CLIENT_LEFT = 499


class Problem(BaseModel):
    """The body of every refusal. Pages word the `code`; `message` is English, for programmers.

    `game` and `line` say where a match file is at fault, if that is known. For a file or a position's id,
    `reason` tells a code's causes apart if it has several, and `values` are what its sentence needs.
    """

    code: str
    message: str
    game: int | None = None
    line: int | None = None
    reason: str | None = None
    values: dict[str, str | int] | None = None


class RefusedError(Exception):
    """A refusal that comes from the server's own limits rather than from a game's rules."""

    def __init__(
        self, status: HTTPStatus, code: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers = headers


def problem(status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return JSONResponse(Problem(code=code, message=message).model_dump(exclude_none=True), status, headers)


async def _refused(_: Request, error: RefusedError) -> Response:
    return problem(error.status, error.code, str(error), error.headers)


async def _bad_input(_: Request, error: InputError) -> Response:
    status = HTTPStatus.UNPROCESSABLE_ENTITY if isinstance(error, IllegalError) else HTTPStatus.BAD_REQUEST
    game, line = (error.game, error.line) if isinstance(error, FileError) else (None, None)
    body = Problem(
        code=error.code,
        message=error.message,
        game=game,
        line=line,
        reason=None if error.reason == error.code else error.reason,
        values=error.values or None,
    )
    return JSONResponse(body.model_dump(exclude_none=True), status)


async def _no_route(_: Request, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    return problem(status, status.name.lower(), status.description.lower(), error.headers)


async def _busy(_: Request, error: BusyError) -> Response:
    return problem(HTTPStatus.SERVICE_UNAVAILABLE, "busy", str(error), RETRY_SOON)


async def _too_many_jobs(_: Request, error: TooManyJobsError) -> Response:
    return problem(HTTPStatus.TOO_MANY_REQUESTS, "too_many_requests", str(error), RETRY_SOON)


async def _no_answer(_: Request, error: NoAnswerError) -> Response:
    return problem(HTTPStatus.SERVICE_UNAVAILABLE, "engine_failed", str(error), RETRY_SOON)


async def _no_engine(_: Request, error: NoEngineError) -> Response:
    return problem(HTTPStatus.SERVICE_UNAVAILABLE, "no_engine", str(error))


async def _unknown_room(_: Request, error: UnknownRoomError) -> Response:
    return problem(HTTPStatus.NOT_FOUND, "unknown_room", str(error), {"Cache-Control": "no-store"})


async def _no_seat(_: Request, error: NoSeatError) -> Response:
    return problem(HTTPStatus.FORBIDDEN, "no_seat", str(error))


async def _damaged_room(_: Request, error: DamagedRoomError) -> Response:
    return problem(HTTPStatus.GONE, "damaged_room", str(error), {"Cache-Control": "no-store"})


async def _unknown_event(_: Request, error: UnknownEventError) -> Response:
    return problem(HTTPStatus.NOT_FOUND, "unknown_event", str(error), {"Cache-Control": "no-store"})


async def _forbidden(_: Request, error: ForbiddenError) -> Response:
    return problem(HTTPStatus.FORBIDDEN, error.code, error.message)


async def _damaged_event(_: Request, error: DamagedEventError) -> Response:
    return problem(HTTPStatus.GONE, "damaged_event", str(error), {"Cache-Control": "no-store"})


async def _store_failed(_: Request, error: StoreError) -> Response:
    return problem(HTTPStatus.SERVICE_UNAVAILABLE, "store_failed", str(error), RETRY_SOON)


async def _client_left(_: Request, __: ClientDisconnect) -> Response:
    return Response(status_code=CLIENT_LEFT)


HANDLERS: Mapping[type[Exception], Callable[[Request, Any], Any]] = {
    RefusedError: _refused,
    InputError: _bad_input,
    HTTPException: _no_route,
    BusyError: _busy,
    TooManyJobsError: _too_many_jobs,
    NoAnswerError: _no_answer,
    NoEngineError: _no_engine,
    UnknownRoomError: _unknown_room,
    NoSeatError: _no_seat,
    DamagedRoomError: _damaged_room,
    UnknownEventError: _unknown_event,
    ForbiddenError: _forbidden,
    DamagedEventError: _damaged_event,
    StoreError: _store_failed,
    ClientDisconnect: _client_left,
}
