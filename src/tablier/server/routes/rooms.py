"""The routes that make, show and join a room."""

import asyncio
from dataclasses import dataclass
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from tablier.games.errors import IllegalError
from tablier.games.protocol import Outcome
from tablier.rooms.live.hub import Hub
from tablier.server.middleware.limits import RoomQuota, address_of
from tablier.server.middleware.origins import lan_origin
from tablier.server.problems import RefusedError
from tablier.server.routes.bodies import json_response, read_body
from tablier.server.routes.room_socket import RoomSocket
from tablier.server.routes.wire import (
    CreateRoomAnswer,
    CreateRoomRequest,
    JoinAnswer,
    JoinRequest,
    RoomPreview,
)
from tablier.server.settings import Settings


@dataclass(frozen=True, slots=True)
class RoomRoutes:
    hub: Hub
    settings: Settings
    sockets: RoomSocket
    quota: RoomQuota

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/v1/rooms", self.create, methods=["POST"]),
            Route("/v1/rooms/{invite}", self.preview),
            Route("/v1/rooms/{invite}/join", self.join, methods=["POST"]),
            WebSocketRoute("/v1/rooms/{invite}/socket", self.sockets.serve),
        ]

    async def create(self, request: Request) -> Response:
        body = await read_body(request, CreateRoomRequest)
        with self.quota.spending(address_of(request.scope)):
            invite = await self.hub.create(body.token, body.game, body.options, body.name)
        return json_response(request, CreateRoomAnswer(invite=invite))

    async def preview(self, request: Request) -> Response:
        room = await self.hub.store.load(request.path_params["invite"])
        # Some systems look their own addresses up by name, which can take a while.
        origin = self.settings.public_url or await asyncio.to_thread(
            lan_origin, request.headers.get("Host", ""), self.settings.listening
        )
        status = room.table.status
        preview = RoomPreview(
            game=room.table.game.name,
            options=room.options,
            names=room.names,
            full=room.joined,
            turn=status.seat if room.joined and not isinstance(status, Outcome) else None,
            origin=origin,
        )
        return json_response(request, preview)

    async def join(self, request: Request) -> Response:
        body = await read_body(request, JoinRequest)
        try:
            seat = await self.hub.presence.join(request.path_params["invite"], body.token, body.name)
        except IllegalError as error:
            raise RefusedError(HTTPStatus.CONFLICT, error.code, error.message) from error
        return json_response(request, JoinAnswer(seat=seat))
