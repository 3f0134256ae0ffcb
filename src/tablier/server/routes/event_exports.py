"""The routes that download a club night."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from tablier.events.exports.archive import slug, table_files, table_stem
from tablier.events.exports.sheets import results_csv, standings_csv
from tablier.events.live.nights import Nights
from tablier.events.rules.night import Night
from tablier.events.store.games import ActRow, games_in, read_table
from tablier.rooms.errors import DamagedRoomError, UnknownRoomError
from tablier.rooms.rules.state import Room
from tablier.server.routes.calling import while_connected

SHEETS = {"standings.csv": standings_csv, "results.csv": results_csv}
ARCHIVE = "games.zip"
# A larger archive waits on disk.
LARGEST_IN_MEMORY = 1024 * 1024
CHUNK_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class EventExportRoutes:
    nights: Nights
    # Archives take turns, a table at a time, so that they cannot take every thread from the nights.
    packing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def routes(self) -> list[Route]:
        return [
            *(Route(f"/v1/events/{{code}}/{name}", self.sheet) for name in SHEETS),
            Route(f"/v1/events/{{code}}/{ARCHIVE}", self.archive),
        ]

    async def sheet(self, request: Request) -> Response:
        name = request.scope["path"].rpartition("/")[2]
        _, night = await self.nights.desk(request.path_params["code"]).look()
        sheet = await self.nights.in_thread(partial(SHEETS[name], night))
        return Response(sheet, headers=_download(night, name), media_type="text/csv")

    async def archive(self, request: Request) -> Response:
        _, night = await self.nights.desk(request.path_params["code"]).look()
        await anext(request.stream())  # What the client says next is that it has left.
        file = await while_connected(request, self._pack(night))
        headers = _download(night, ARCHIVE) | {"Content-Length": str(file.tell())}
        return StreamingResponse(_chunks(file), headers=headers, media_type="application/zip")

    async def _pack(self, night: Night) -> IO[bytes]:
        with ExitStack() as on_failure:
            file = on_failure.enter_context(SpooledTemporaryFile(LARGEST_IN_MEMORY))
            with ZipFile(file, "w", ZIP_DEFLATED) as archive:
                for name, write in SHEETS.items():
                    archive.writestr(name, await self.nights.in_thread(partial(write, night)))
                for round_number, number, table in night.tables():
                    names = night.player(table.players[0]).name, night.player(table.players[1]).name
                    stem = table_stem(round_number, number, names)
                    for name, text in await self._files_of(table.invite, stem, names):
                        archive.writestr(name, text)
                        await asyncio.sleep(0)
            on_failure.pop_all()
        return file

    async def _files_of(self, invite: str, stem: str, names: tuple[str, str]) -> list[tuple[str, str]]:
        def files(room: Room, rows: list[ActRow]) -> list[tuple[str, str]]:
            return list(table_files(stem, names, games_in(room, rows)))

        try:
            async with self.packing:
                return await self.nights.in_thread(
                    partial(files, *await read_table(self.nights.hub.store, invite))
                )
        except (DamagedRoomError, UnknownRoomError):
            return [(f"{stem}.txt", "This table's stored games are damaged or missing.\n")]


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, CHUNK_BYTES), b"")


def _download(night: Night, name: str) -> dict[str, str]:
    titled = quote(f"{slug(night.title) or 'club-night'}-{name}")
    disposition = f"attachment; filename=\"club-night-{name}\"; filename*=UTF-8''{titled}"
    return {"Content-Disposition": disposition, "Cache-Control": "no-store"}
