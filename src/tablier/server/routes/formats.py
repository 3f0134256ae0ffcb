"""The routes that read and write position ids and match files."""

import asyncio
from concurrent.futures import Executor
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tablier.formats.protocol import Files, Formats
from tablier.formats.registry import FORMATS
from tablier.formats.text import LARGEST_FILE
from tablier.games.errors import MalformedError
from tablier.games.protocol import Game
from tablier.games.table import Table
from tablier.games.writing import JsonObject, as_json
from tablier.server.problems import RefusedError
from tablier.server.routes.bodies import read_body, read_bytes
from tablier.server.routes.calling import answer_in_thread, game_of
from tablier.server.routes.wire import ExportAnswer, ExportRequest, ImportAnswer, PositionRequest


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
        files, data = _files_of(game_of(request)), await read_bytes(request, LARGEST_FILE)
        async with self.importing:
            return await answer_in_thread(request, self.rules, lambda: _import(files, data))

    async def export(self, request: Request) -> Response:
        files, body = _files_of(game_of(request)), await read_body(request, ExportRequest)
        return await answer_in_thread(request, self.rules, lambda: _export(files, body))

    async def position(self, request: Request) -> Response:
        game = game_of(request)
        formats, body = _formats_of(game), await read_body(request, PositionRequest)
        return await answer_in_thread(request, self.rules, lambda: _position(game, formats, body))


def _formats_of(game: Game[Any, Any]) -> Formats:
    if formats := FORMATS.get(game.name):
        return formats
    raise RefusedError(HTTPStatus.NOT_FOUND, "unsupported", f"{game.name} has no position ids or match files")


def _files_of(game: Game[Any, Any]) -> Files[Any]:
    if files := _formats_of(game).files:
        return files
    raise RefusedError(HTTPStatus.NOT_FOUND, "unsupported", f"{game.name} has no match files")


def _import(files: Files[Any], data: bytes) -> ImportAnswer:
    match = files.read(data)
    return ImportAnswer(match=files.to_json(match), records=files.records(match))


def _export(files: Files[Any], body: ExportRequest) -> ExportAnswer:
    if sum(given is not None for given in (body.record, body.records, body.match)) != 1:
        raise MalformedError("give one of a record, records and a match")
    if body.match is None:
        match = files.from_records([body.record] if body.records is None else body.records, body.names)
    else:
        match = files.from_json(body.match, body.earlier_scores)
    return ExportAnswer(text=files.write(match, body.format), lost=files.losses(match, body.format))


def _position(game: Game[Any, Any], formats: Formats, body: PositionRequest) -> JsonObject:
    if (body.state is None) == (body.text is None):
        raise MalformedError("give either a state or a text")
    table = None if body.state is None else Table.from_token(game, body.state)
    try:
        return as_json(
            formats.position_from_state(table.state) if table else formats.position_from_text(body.text or "")
        )
    except MalformedError as error:
        raise error.recoded("bad_position") from error
