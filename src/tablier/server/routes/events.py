"""The routes that make, show, join and run a club night."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from tablier.events import wire
from tablier.events.live.desk import Desk, Stored
from tablier.events.live.nights import Nights
from tablier.events.live.views import view_of
from tablier.events.rules import acts, entry, organising, seats
from tablier.events.rules.night import Night
from tablier.events.rules.opening import open_night
from tablier.events.rules.rounds import Supplies
from tablier.events.rules.steps import Step
from tablier.games.errors import IllegalError
from tablier.rooms.store.rows import new_key
from tablier.rooms.store.rulings import new_nonce
from tablier.server.middleware.limits import RoomQuota, address_of
from tablier.server.middleware.origins import link_origin
from tablier.server.problems import RefusedError
from tablier.server.routes.bodies import json_response, read_body
from tablier.server.routes.sockets import serve_feed
from tablier.server.settings import Settings


@dataclass(frozen=True, slots=True)
class EventRoutes:
    nights: Nights
    settings: Settings
    quota: RoomQuota

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/v1/events", self.create, methods=["POST"]),
            Route("/v1/events/{code}", self.show),
            WebSocketRoute("/v1/events/{code}/socket", self.follow),
            Route("/v1/events/{code}/join", self.join, methods=["POST"]),
            Route("/v1/events/{code}/claim", self.claim, methods=["POST"]),
            Route("/v1/events/{code}/me", self.me, methods=["POST"]),
            Route("/v1/events/{code}/sit", self.sit, methods=["POST"]),
            Route("/v1/events/{code}/acts", self.act, methods=["POST"]),
            Route("/v1/events/{code}/delete", self.delete, methods=["POST"]),
        ]

    async def create(self, request: Request) -> Response:
        body = await read_body(request, wire.CreateNightRequest)
        night = open_night(
            body.token, body.title, body.game, body.options, body.pace, body.system, body.rounds, new_nonce()
        )
        with self.quota.spending(address_of(request.scope)):
            code = await self.nights.create(night)
        return json_response(request, wire.CreateNightAnswer(code=code))

    async def show(self, request: Request) -> Response:
        stored, origin = await self._desk(request).look(), await self._origin(request)
        return await self.nights.in_thread(lambda: json_response(request, view_of(stored, origin)))

    async def follow(self, socket: WebSocket) -> None:
        await serve_feed(
            socket, partial(self.nights.follow, socket.path_params["code"], await self._origin(socket))
        )

    async def join(self, request: Request) -> Response:
        body = await read_body(request, wire.EnterRequest)
        stored = await self._change(request, lambda night: Step(entry.join(night, body.token, body.name)))
        return _identity(request, stored, body.token)

    async def claim(self, request: Request) -> Response:
        body = await read_body(request, wire.ClaimRequest)
        stored = await self._change(request, lambda night: Step(entry.claim(night, body.token, body.ticket)))
        return _identity(request, stored, body.token)

    async def me(self, request: Request) -> Response:
        body = await read_body(request, wire.TokenRequest)
        return _identity(request, await self._desk(request).look(), body.token)

    async def sit(self, request: Request) -> Response:
        body = await read_body(request, wire.SitRequest)
        stored = await self._change(
            request, lambda night: seats.sit(night, body.token, body.round, body.table_token)
        )
        _, table, seat = seats.place_of(stored.night, body.token, body.round)
        return json_response(request, wire.SitAnswer(invite=table.invite, seat=seat))

    async def act(self, request: Request) -> Response:
        body = await read_body(request, wire.NightActRequest)
        act, supplies = body.act, Supplies(request.path_params["code"], new_key, new_nonce)
        makes_rooms = isinstance(act, acts.StartRound)
        with self.quota.spending(address_of(request.scope)) if makes_rooms else nullcontext():
            stored = await self._change(
                request, lambda night: organising.apply(night, body.token, body.id, act, supplies)
            )
        ticket = act.ticket if isinstance(act, acts.AddPlayer | acts.MoveSeat) else None
        holder = entry.holder_of(stored.night, ticket) if ticket else None
        origin, player = await self._origin(request), holder.id if holder else None
        return await self.nights.in_thread(
            lambda: json_response(request, wire.NightActAnswer(night=view_of(stored, origin), player=player))
        )

    async def delete(self, request: Request) -> Response:
        body = await read_body(request, wire.TokenRequest)
        await self._desk(request).delete(lambda night: entry.need_organiser(night, body.token))
        return Response(status_code=HTTPStatus.NO_CONTENT)

    def _desk(self, request: Request) -> Desk:
        return self.nights.desk(request.path_params["code"])

    async def _change(self, request: Request, judge: Callable[[Night], Step]) -> Stored:
        try:
            return await self._desk(request).change(judge)
        except IllegalError as error:
            raise RefusedError(HTTPStatus.CONFLICT, error.code, error.message) from error

    async def _origin(self, connection: HTTPConnection) -> str | None:
        return await link_origin(connection.headers.get("Host", ""), self.settings)


def _identity(request: Request, stored: Stored, token: str) -> Response:
    role, player = entry.identify(stored.night, token)
    return json_response(request, wire.Identity(role=role, player=player))
