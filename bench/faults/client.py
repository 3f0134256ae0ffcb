"""A player on a bad network, who follows the page's protocol and notes all that it is told."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from bench.faults.servers import ForkedServer
from tablier.rooms.rules.dice import chain_of
from tablier.rooms.rules.pace import Pace, TimeControl
from tablier.server.routes.sockets import CLOSE_CODES
from tests.rooms.client import View, chain, link_for

Json = dict[str, Any]

ACKNOWLEDGED = "acts acknowledged"
# The chance of each mishap, for each message in each direction.
MISHAPS = {"dropped": 0.003, "duplicated": 0.01, "cut": 0.003}
RENAME_CHANCE = 0.1
RESIGN_CHANCE = 0.005
# The page's waits, shortened.
RETRY_SECONDS = 0.05
SILENCE_SECONDS = 0.2
DEAF_SECONDS = 2
UNREAD_SNAPSHOTS = 20
# The only refusals that a legal act may get.
PASSING = ("stale", "store_failed", "too_fast", "player_away")
# More than the run's players need, and less than a blackout lasts.
CLOCK = Pace(TimeControl(delay=5, reserve=10))


@dataclass
class World:
    """What the players share with the run."""

    servers: list[ForkedServer]
    counts: Counter[str] = field(default_factory=Counter)
    violations: list[str] = field(default_factory=list)
    stormy: bool = True
    # Club requests that have yet to be answered, by their server's address.
    requests: Counter[str] = field(default_factory=Counter)

    async def any_address(self, random: Random) -> str:
        server = random.choice(self.servers)
        while not server.address:  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)
        return server.address

    @contextmanager
    def asking(self, address: str) -> Iterator[None]:
        self.requests[address] += 1
        try:
            yield
        finally:
            self.requests[address] -= 1


def summary(room: Json, actions: list[Json]) -> int:
    """Stands for all that a player knows at one version."""
    return hash(json.dumps([room, actions], sort_keys=True))


class Client(View):
    def __init__(self, world: World, name: str, options: Json, random: Random) -> None:
        super().__init__(random.randbytes(32).hex())
        self.name, self.invite = name, ""
        self.sent: dict[str, Json] = {}
        self.acknowledged: set[tuple[str, int]] = set()
        self.told: set[tuple[int, int]] = set()
        self.nonces: dict[int, str] = {}
        self.newest = -1
        # The server that has been sent an act and has yet to answer.
        self.waiting_on: ForkedServer | None = None
        self._world, self._options, self._random = world, options, random
        self._socket: ClientConnection | None = None
        self._pending: str | None = None
        self._meant_for: object = None
        self._unanswered = self._resent = False

    async def play(self) -> None:
        while True:
            # One that is down counts too, or all players would gather on the server that was killed least.
            server = self._random.choice(self._world.servers)
            with suppress(OSError, InvalidHandshake):
                await self._visit(server)
            await asyncio.sleep(RETRY_SECONDS)

    async def has_seen(self, condition: Callable[[], bool]) -> None:
        while self.newest < 0 or not condition():  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS / 5)

    async def stop_reading(self) -> None:
        """Asks for one snapshot after another, by stale acts, and reads nothing for a while."""
        if not (socket := self._socket):
            return
        self._world.counts["times that a client stopped reading"] += 1
        socket.transport.pause_reading()
        stale = {"type": "act", "id": "stale", "version": 0, "act": {"type": "resign"}}
        with suppress(ConnectionClosed):
            for _ in range(UNREAD_SNAPSHOTS):
                await socket.send(json.dumps(stale))
            await asyncio.sleep(DEAF_SECONDS)
        socket.transport.resume_reading()

    async def _visit(self, server: ForkedServer) -> None:
        while not server.address:  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)
        address = f"ws://{server.address}/api/v1/rooms/{self.invite}/socket"
        socket = await connect(address, proxy=None, max_size=None, max_queue=None, ping_interval=None)
        try:
            hello = {"type": "hello", "token": self.token, "tab": self.name, "resume": self.newest >= 0}
            await socket.send(json.dumps(hello))
            self._receive(await socket.recv())
            self._socket, self._resent = socket, self._pending is not None
            while True:
                await self._send_next(socket, server)
                text = await socket.recv()
                for _ in range(self._copies(socket, "to a client")):
                    if self._receive(text) == "refused":
                        await asyncio.sleep(RETRY_SECONDS)
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in CLOSE_CODES.values():
                self._complain(f"shut out: {closed.rcvd}")
        finally:
            self._socket = self.waiting_on = None
            socket.transport.abort()

    def _copies(self, socket: ClientConnection, direction: str) -> int:
        """How many times the network delivers a message."""
        chances = [*MISHAPS.values(), 1 - sum(MISHAPS.values())]
        mishap = self._random.choices([*MISHAPS, None], chances)[0]
        if not (mishap and self._world.stormy):
            return 1
        if mishap == "cut":
            self._world.counts["connections cut"] += 1
            raise ConnectionResetError
        self._world.counts[f"messages {mishap} on the way {direction}"] += 1
        if mishap == "duplicated":
            return 2
        # A page gives up on a socket that has lost a message. One that has lost none is never given up,
        # so a server that forgets to tell a player shows as a stuck game.
        asyncio.get_running_loop().call_later(SILENCE_SECONDS, socket.transport.abort)
        return 0

    async def _send_next(self, socket: ClientConnection, server: ForkedServer) -> None:
        if self._unanswered:
            return
        if self._pending is None and (act := self._choose()):
            self._pending, self._meant_for, self._resent = str(len(self.sent)), self._moment(act), False
            self.sent[self._pending] = act
        if self._pending is not None:
            self._unanswered = True
            act = self.sent[self._pending]
            text = json.dumps({"type": "act", "id": self._pending, "version": self.version, "act": act})
            for _ in range(self._copies(socket, "to a server")):
                await socket.send(text)
                self.waiting_on = server

    def _choose(self) -> Json | None:
        if offer := self.room["offer"]:
            return None if offer["seat"] == self.seat else {"type": "accept"}
        if self.status["kind"] not in ("turn", "draw"):
            offers = self.room["round"] % 2 == self.seat and not self.room["club"]
            return {"type": "offer", "options": self._options} if offers else None
        clock, any_time = self.room["clock"], self.room["pace"]["any_time"]
        if clock and not all(clock["ready"]):
            return {"type": "ready"} if all(self.present) and not clock["ready"][self.seat] else None
        if any_time and not self.room["dice"]["ahead"][self.seat]:
            return {"type": "commit_ahead", "commitment": chain(self.secret, self.room["round"] + 1, 0)[0]}
        if not ((clock or any_time or all(self.present)) and (due := self.due())):
            return None
        # Unlike a move, a new name would still be legal the second time.
        if not self.room["club"] and self._random.random() < RENAME_CHANCE:
            return {"type": "rename", "name": f"Player {len(self.sent)}"}
        if due["type"] != "move":
            return due
        if self._random.random() < RESIGN_CHANCE:
            return {"type": "resign"}
        move, draw = _any_move(self.frame["moves"], self._random), len(self.links)
        if any_time and all(len(own) > chain_of(draw) for own in self.room["dice"]["commitments"]):
            return {
                "type": "move_ahead",
                "move": move,
                "link": link_for(self.secret, self.room["round"], draw),
            }
        return {"type": "move", "move": move}

    def _moment(self, act: Json) -> object:
        """An act is sent again only while this stays the same.

        An ack can overtake a lost update, and the next act is then chosen from an old view. So the moment
        holds all that an act of this seat's changes, and the snapshot that follows drops the repeat.
        """
        if act["type"] == "rename":
            return None
        dice = self.room["dice"]
        own_dice = len(dice["commitments"][self.seat]), dice["revealed"][self.seat], dice["ahead"][self.seat]
        is_ready = self.room["clock"] and self.room["clock"]["ready"][self.seat]
        return self.room["round"], len(self.actions), own_dice, is_ready, self.room["offer"]

    def _receive(self, text: str | bytes) -> str:
        message = json.loads(text)
        kind: str = message["type"]
        if kind == "update" and message["room"]["version"] != self.version + 1:
            raise ConnectionResetError
        self.hear(text)
        self.heard.clear()
        if kind == "snapshot":
            self._unanswered = False
            self._note_state()
        elif kind == "update":
            if message["ack"]:
                self._note_ack(message["ack"], self.version)
            self._note_state()
        elif kind == "ack":
            if self._resent and message["id"] == self._pending:
                self._world.counts["acts resent after a reconnect and found stored"] += 1
            self._note_ack(message["id"], message["version"])
        elif kind == "refused":
            if message["code"] == "stale":
                return "stale"
            self._note_refusal(message)
        return kind

    def _note_state(self) -> None:
        if self.version < self.newest:
            self._complain(f"rewound: shown version {self.version} after {self.newest}")
        self.newest = max(self.newest, self.version)
        self.told.add((self.version, summary(self.room, self.actions)))
        self.nonces[self.room["round"]] = self.room["dice"]["nonce"]
        if self._pending is not None and self._meant_for != self._moment(self.sent[self._pending]):
            self._settle()

    def _note_ack(self, act_id: str, version: int) -> None:
        self._world.counts[ACKNOWLEDGED] += (act_id, version) not in self.acknowledged
        self.acknowledged.add((act_id, version))
        if act_id == self._pending:
            self._settle()

    def _note_refusal(self, refusal: Json) -> None:
        self._world.counts[f"refusals with {refusal['code']}"] += 1
        if refusal["code"] not in PASSING:
            self._complain(f"refused: {self.sent.get(refusal['id'])} got {refusal}")
        if refusal["id"] != self._pending:
            return
        self._unanswered, self.waiting_on = False, None
        if refusal["code"] == "player_away":
            self._settle()

    def _settle(self) -> None:
        self._pending, self._unanswered, self.waiting_on = None, False, None

    def _complain(self, what: str) -> None:
        self._world.violations.append(f"{self.name}: {what}")


def _any_move(moves: Json, random: Random) -> object:
    if "dominoes" in moves:
        return random.choice(moves["dominoes"])
    hops, node = [], 0
    while edges := moves["nodes"][node]:
        start, end, *_, node = random.choice(edges)
        hops.append([start, end])
    return hops
