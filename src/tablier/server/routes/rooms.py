"""The routes that make, show, join and watch a room."""

from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from tablier.games.errors import IllegalError
from tablier.games.protocol import Outcome
from tablier.rooms.live.hub import Hub
from tablier.rooms.rules.timing import awaited
from tablier.server.middleware.limits import RoomQuota, address_of
from tablier.server.middleware.origins import link_origin
from tablier.server.problems import RefusedError
from tablier.server.routes.bodies import json_response, read_body
from tablier.server.routes.room_socket import RoomSocket
from tablier.server.routes.sockets import serve_feed
from tablier.server.routes.wire import (
    CreateRoomAnswer,
    CreateRoomRequest,
    JoinAnswer,
    JoinRequest,
    RoomPreview,
    WatchLinkAnswer,
    WatchLinkRequest,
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
            Route("/v1/rooms/{invite}/watch", self.watch_link, methods=["POST"]),
            WebSocketRoute("/v1/watch/{key}/socket", self.watch),
        ]

    async def create(self, request: Request) -> Response:
        body = await read_body(request, CreateRoomRequest)
        with self.quota.spending(address_of(request.scope)):
            invite = await self.hub.create(body.token, body.game, body.options, body.name, body.pace)
        return json_response(request, CreateRoomAnswer(invite=invite))

    async def preview(self, request: Request) -> Response:
        room, expires = await self.hub.store.look_up(request.path_params["invite"])
        status = room.table.status
        preview = RoomPreview(
            game=room.table.game.name,
            options=room.options,
            names=room.names,
            full=room.joined,
            turn=status.seat if room.joined and not isinstance(status, Outcome) else None,
            origin=await link_origin(request.headers.get("Host", ""), self.settings),
            pace=room.pace,
            awaited=awaited(room),
            expires=expires,
        )
        return json_response(request, preview)

    async def join(self, request: Request) -> Response:
        invite, body = request.path_params["invite"], await read_body(request, JoinRequest)
        try:
            seat = await self.hub.presence.join(invite, body.token, body.name, body.pace)
        except IllegalError as error:
            raise RefusedError(HTTPStatus.CONFLICT, error.code, error.message) from error
        return json_response(request, JoinAnswer(seat=seat))

    async def watch_link(self, request: Request) -> Response:
        invite, body = request.path_params["invite"], await read_body(request, WatchLinkRequest)
        key = await self.hub.watching.allow(invite, body.token, allowed=body.open)
        return json_response(request, WatchLinkAnswer(key=key))

    async def watch(self, socket: WebSocket) -> None:
        await serve_feed(socket, partial(self.hub.watching.watch, socket.path_params["key"]))
