"""The routes that read and write position ids and match files."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablier.formats.registry import FORMATS, Files
from tablier.formats.text import LARGEST_FILE, decode
from tablier.games.errors import MalformedError
from tablier.games.protocol import Game
from tablier.games.record import write_record
from tablier.games.table import Table
from tablier.server.routes.bodies import json_response, read_body, read_bytes, while_connected
from tablier.server.routes.games import game_of
from tablier.server.routes.problems import RefusedError
from tablier.server.routes.wire import (
    Body,
    ExportAnswer,
    ExportRequest,
    ImportAnswer,
    PositionAnswer,
    PositionRequest,
)


@dataclass(frozen=True, slots=True)
class FormatRoutes:
    rules: Executor
    # Files are read one at a time, so that they cannot take every thread from the games being played.
    importing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def routes(self) -> list[Route]:
        return [
            Route("/v1/games/{game}/import", self.import_file, methods=["POST"]),
            Route("/v1/games/{game}/export", self.export, methods=["POST"]),
            Route("/v1/games/{game}/position", self.position, methods=["POST"]),
        ]

    async def import_file(self, request: Request) -> Response:
        files = _files_of(request)
        data = await read_bytes(request, LARGEST_FILE)
        async with self.importing:
            return await self._answer(request, lambda: ImportAnswer(match=files.read(decode(data))))

    async def export(self, request: Request) -> Response:
        files, body = _files_of(request), await read_body(request, ExportRequest)
        return await self._answer(request, lambda: _export(files, body))

    async def position(self, request: Request) -> Response:
        game, body = game_of(request), await read_body(request, PositionRequest)
        return await self._answer(request, lambda: _position(game, body))

    async def _answer(self, request: Request, work: Callable[[], Body]) -> Response:
        written = asyncio.wrap_future(self.rules.submit(lambda: json_response(request, work())))
        return await while_connected(request, written)


def _files_of(request: Request) -> Files:
    name = game_of(request).name
    if files := FORMATS[name].files:
        return files
    raise RefusedError(HTTPStatus.NOT_FOUND, "unsupported", f"{name} has no match files")


def _export(files: Files, body: ExportRequest) -> ExportAnswer:
    if (body.record is None) == (body.match is None):
        raise MalformedError("give either a record or a match")
    if body.match is None:
        match = files.match_of(body.record, body.names)
    else:
        match = files.match_from(body.match).after(body.earlier_scores)
    text = files.write(match, body.format)
    return ExportAnswer(text=text, lost=[loss.name.lower() for loss in files.losses(match, body.format)])


def _position(game: Game[Any, Any], body: PositionRequest) -> PositionAnswer:
    formats = FORMATS[game.name]
    if (body.state is None) == (body.text is None):
        raise MalformedError("give either a state or a text")
    table = None if body.state is None else Table.from_token(game, body.state)
    try:
        shared = (
            formats.position_from_state(table.state) if table else formats.position_from_text(body.text or "")
        )
    except MalformedError as error:
        raise error.recoded("bad_position") from error
    return PositionAnswer(
        ids=shared.ids, record=write_record(shared.record), swapped=write_record(shared.swapped)
    )
