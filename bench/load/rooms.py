"""Two players of a random legal game of Cram. Only the wording differs between the two servers."""

import asyncio
import json
import secrets
from abc import ABC, abstractmethod
from functools import partial
from random import Random
from time import perf_counter

from bench.load.sockets import Socket, post

SIDE = 6
# No game on this board ends sooner.
FEWEST_MOVES = 12
_DOMINOES = [
    ((row, column), (row + down, column + 1 - down))
    for row in range(SIDE)
    for column in range(SIDE)
    for down in (0, 1)
    if max(row + down, column + 1 - down) < SIDE
]


def random_game(seed: int) -> list[str]:
    """Its moves as JSON, to the end."""
    covered: set[tuple[int, int]] = set()
    moves = []
    for domino in Random(seed).sample(_DOMINOES, len(_DOMINOES)):
        if covered.isdisjoint(domino):
            covered.update(domino)
            moves.append(json.dumps(domino))
    return moves


class Room(ABC):
    # What marks a message as a move's result, and as the end of the game.
    UPDATE: bytes
    OVER: bytes

    def __init__(self, port: int, seed: int) -> None:
        self.port = port
        self.sockets: list[Socket] = []
        self.played = 0
        self._moves = random_game(seed)
        self._turn = asyncio.Lock()
        self._heard: dict[int, float] = {}
        self._both_heard: asyncio.Future[None] | None = None
        self._failure: Exception | None = None

    @property
    def moves_left(self) -> int:
        return len(self._moves) - self.played

    async def open(self) -> None:
        await self._seat_players()
        for seat, socket in enumerate(self.sockets):
            socket.hear = partial(self._hear, seat)

    async def move(self) -> float:
        """The seconds until the opponent had it, counting any wait for the move before."""
        began = perf_counter()
        async with self._turn:
            if self._failure:
                raise self._failure
            seat = self.played % 2
            self._heard.clear()
            self._both_heard = asyncio.get_running_loop().create_future()
            self.sockets[seat].send(self._word(seat, self._moves[self.played]))
            await self._both_heard
            self.played += 1
            return self._heard[1 - seat] - began

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()

    def close(self) -> None:
        for socket in self.sockets:
            socket.close()

    async def _connect(self, path: str) -> Socket:
        self.sockets.append(await Socket.open(self.port, path, self._fail))
        return self.sockets[-1]

    def _hear(self, seat: int, message: bytes) -> None:
        if self.UPDATE not in message:
            self._hear_other(seat, message)
            return
        self._heard[seat] = perf_counter()
        if (self.OVER in message) != (self.moves_left == 1):
            self._fail(RuntimeError(f"the server disagrees about the end of the game: {message!r}"))
        elif len(self._heard) == 2 and self._both_heard and not self._both_heard.done():
            self._both_heard.set_result(None)

    def _fail(self, failure: Exception) -> None:
        self._failure = self._failure or failure
        if self._both_heard and not self._both_heard.done():
            self._both_heard.set_exception(failure)

    @abstractmethod
    async def _seat_players(self) -> None: ...

    @abstractmethod
    def _word(self, seat: int, move: str) -> str: ...

    @abstractmethod
    def _hear_other(self, seat: int, message: bytes) -> None: ...


class TablierRoom(Room):
    UPDATE = b'"update"'
    OVER = b'"over"'

    async def _seat_players(self) -> None:
        host, guest = secrets.token_hex(32), secrets.token_hex(32)
        asked = {"token": host, "game": "cram", "options": {"rows": SIDE, "columns": SIDE}, "name": "Host"}
        path = "/api/v1/rooms/" + (await post(self.port, "/api/v1/rooms", asked)).json()["invite"]
        self.path, self.host_token = path, host
        (await post(self.port, f"{path}/join", {"token": guest, "name": "Guest"})).json()
        for token in (host, guest):
            socket = await self._connect(f"{path}/socket")
            socket.send(json.dumps({"type": "hello", "token": token, "tab": token[:16], "resume": False}))
            self._first_version = json.loads(await socket.expect(b'"snapshot"'))["room"]["version"]
        await self.sockets[0].expect(b'"presence"')

    def _word(self, seat: int, move: str) -> str:
        version = self._first_version + self.played
        return (
            f'{{"type":"act","id":"{version:016}","version":{version},"act":{{"type":"move","move":{move}}}}}'
        )

    def _hear_other(self, seat: int, message: bytes) -> None:
        if b'"refused"' in message:
            self._fail(RuntimeError(f"the server refused: {message!r}"))


class PeerRoom(Room):
    """boardgame.io's lobby, then its events in socket.io's framing."""

    UPDATE = b'["update"'
    OVER = b'"gameover"'

    async def _seat_players(self) -> None:
        self._match = (await post(self.port, "/games/cram/create", {"numPlayers": 2})).json()["matchID"]
        self._credentials = []
        for seat, name in enumerate(("Host", "Guest")):
            asked = {"playerID": str(seat), "playerName": name}
            joined = await post(self.port, f"/games/cram/{self._match}/join", asked)
            self._credentials.append(joined.json()["playerCredentials"])
            socket = await self._connect("/socket.io/?EIO=4&transport=websocket")
            await socket.expect(b'"sid"')
            socket.send("40/cram,")
            await socket.expect(b"40/cram,")
            socket.send("42/cram," + json.dumps(["sync", self._match, str(seat), self._credentials[seat], 2]))
            await socket.expect(b'["sync"')

    def _word(self, seat: int, move: str) -> str:
        return (
            f'42/cram,["update",{{"type":"MAKE_MOVE","payload":{{"type":"place","args":{move},'
            f'"playerID":"{seat}","credentials":"{self._credentials[seat]}"}}}},'
            f'{self.played},"{self._match}","{seat}"]'
        )

    def _hear_other(self, seat: int, message: bytes) -> None:
        if message == b"2":
            self.sockets[seat].send("3")
