"""Loopback HTTP and WebSocket clients that cost little, since they share the cores with the server."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

HOST = "127.0.0.1"


@dataclass(frozen=True)
class Answer:
    status: int
    head: bytes
    body: bytes

    def json(self) -> Any:
        if self.status >= 300:
            raise RuntimeError(f"the server answered {self.status}: {self.body!r}")
        return json.loads(self.body)


async def post(port: int, path: str, content: object) -> Answer:
    body = json.dumps(content)
    reader, writer = await asyncio.open_connection(HOST, port)
    try:
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}:{port}\r\nConnection: close\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head, _, rest = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    return Answer(int(head.split()[1]), head.lower(), rest)


class Socket(asyncio.Protocol):
    """Hands each message to `hear`, which queues it for `expect` until something else takes its place."""

    def __init__(self, address: str, lost: Callable[[Exception], None]) -> None:
        self._wire = ClientProtocol(parse_uri(address), max_size=None)
        self._inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._lost = lost
        self.hear: Callable[[bytes], None] = self._inbox.put_nowait

    @classmethod
    async def open(cls, port: int, path: str, lost: Callable[[Exception], None]) -> "Socket":
        socket = cls(f"ws://{HOST}:{port}{path}", lost)
        await asyncio.get_running_loop().create_connection(lambda: socket, HOST, port)
        await socket.expect(b"")
        if refusal := socket._wire.handshake_exc:
            raise refusal
        return socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._wire.send_request(self._wire.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if not isinstance(event, Frame):
                self.hear(b"")
            elif event.opcode is Opcode.TEXT:
                self.hear(bytes(event.data))
        self._flush()

    def connection_lost(self, error: Exception | None) -> None:
        self._lost(ConnectionError(f"the server closed a socket: {error or self._wire.close_rcvd!r}"))

    async def expect(self, part: bytes) -> bytes:
        while part not in (message := await self._inbox.get()):
            pass
        return message

    def send(self, text: str) -> None:
        self._wire.send_text(text.encode())
        self._flush()

    def close(self) -> None:
        if self._wire.state is State.OPEN and not self._transport.is_closing():
            self._wire.send_close(1001)
            self._flush()
        self._transport.close()

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            self._transport.write(data)
