"""No client holds a connection past the timeouts, and none that is only slow is cut off.

If these fail after an upgrade of uvicorn, test_uvicorn.py says what to do.
"""

import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tablier.server.process.connections import HEAD_BYTES
from tests.rooms.client import Player
from tests.server.processes import linux_only
from tests.serving import Server, wait_until

pytestmark = linux_only

PATIENCE = 0.5
# Small buffers in the kernel, so that a client's reading shows at once.
IMPATIENT = f"""
import socket
from tablier.server.routes import bodies
from tablier.server.process import connections
from tablier.server.process import sockets
connections.PATIENCE_SECONDS = bodies.BODY_SECONDS = {PATIENCE}
sockets.PING_SECONDS = sockets.PONG_SECONDS = 1

def connection_made(self, transport, made=connections.Connections.connection_made):
    made(self, transport)
    accepted = transport.get_extra_info("socket")
    accepted.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    print("TCP_NODELAY", accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY), flush=True)

connections.Connections.connection_made = connection_made
"""
LOOPS = {"uvloop": "", "asyncio": "import sys; sys.modules['uvloop'] = None"}

GET = b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n"
READY = GET.replace(b"healthz", b"readyz")
POST = b"POST /api/v1/games/cram/replay HTTP/1.1\r\nHost: here\r\n"
TOO_LARGE = POST + b"Content-Length: 9000000\r\n\r\n"
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n"
# What a client sends first, and what it then sends again and again.
LINGERERS = {
    "silence": (b"", b""),
    "blank lines": (b"", b"\r\n"),
    "a head without end": (GET[:-2], b"More: 1\r\n"),
    "blank lines after a request": (GET, b"\r\n"),
    "blank lines after two at once": (GET + GET, b"\r\n"),
    "a second head without end": (GET + GET[:-2], b"More: 1\r\n"),
    "a refused body": (TOO_LARGE, b"x"),
    "a body that is too slow": (POST + b"Content-Length: 9000\r\n\r\n", b" "),
    "a body that nobody asked for": (GET[:-2] + CHUNKED, b"1\r\nx\r\n"),
    "trailers without end": (GET[:-2] + CHUNKED + b"0\r\n", b"More: 1\r\n"),
}


@pytest.fixture(scope="module", params=LOOPS)
def server(request):
    with Server(env={"TABLIER_ENGINE_WORKERS": "0"}, prelude=LOOPS[request.param] + IMPATIENT) as running:
        yield running
        assert "Traceback" not in running.output


def connect(server):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(20)
    client.connect(("127.0.0.1", server.port))
    return client


def is_held(server, client):
    """Whether the server's end is still open in its process. The client cannot tell without reading."""
    ends = [f"0100007F:{port:04X}" for port in (server.port, client.getsockname()[1])]
    rows = map(str.split, Path("/proc/net/tcp").read_text().splitlines())
    return any(row[1:3] == ends and row[9] != "0" for row in rows)


def is_dropped(server, first, again=b""):
    with connect(server) as client:
        wait_until(lambda: is_held(server, client), "the server to accept")
        client.sendall(first)
        for _ in range(100):
            time.sleep(0.1)
            if not is_held(server, client):
                return True
            with suppress(ConnectionError):
                client.sendall(again)
        return False


def largest_script():
    bundle = Path(__file__).parents[2] / "src/tablier/server/static"
    script = max(bundle.rglob("*.js"), key=lambda path: path.stat().st_size)
    return GET.replace(b"healthz", script.relative_to(bundle).as_posix().encode()), script.read_bytes()


def test_nagles_algorithm_is_off(server):
    with connect(server):
        wait_until(lambda: "TCP_NODELAY" in server.output, "a connection")
    assert "TCP_NODELAY 0" not in server.output


def test_a_client_that_lingers_or_never_reads_is_dropped(server):
    script, _ = largest_script()
    clients = {
        **LINGERERS,
        "answers left unread": (script * 20, b""),
        "a last answer left unread": (script[:-2] + b"Connection: close\r\n\r\n", b""),
    }
    with ThreadPoolExecutor(len(clients)) as threads:
        dropped = {name: threads.submit(is_dropped, server, *sent) for name, sent in clients.items()}
    assert [name for name, result in dropped.items() if not result.result()] == []


def test_a_socket_that_says_goodbye_but_never_reads_is_dropped(server):
    host = Player(server.url)
    host.create("cram")
    upgrade = (
        f"GET /api/v1/rooms/{host.invite}/socket HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    ping, goodbye = b"\x89\xfd" + bytes(4 + 125), b"\x88\x80" + bytes(4)
    with connect(server) as client:
        client.sendall(upgrade.encode())
        assert b" 101 " in client.recv(4096)
        client.sendall(ping * 400 + goodbye)
        wait_until(lambda: not is_held(server, client), "the server to hang up", seconds=15)


def test_a_slow_answer_and_a_quiet_room_are_waited_for(server):
    host = Player(server.url)
    host.create("cram")
    host.connect()
    with connect(server) as client, closing(sqlite3.connect(server.database)) as database:
        database.execute("BEGIN IMMEDIATE")  # The second answer has to wait for this.
        client.sendall(GET + READY + b"\r\n")
        time.sleep(2 * PATIENCE)
        database.rollback()
        answers = client.makefile("rb")
        assert all(any(line.count(b"HTTP/1.1 ") for line in answers) for _ in range(2))
    host.settle()
    host.close()


def test_a_slow_download_arrives_whole(server):
    request, script = largest_script()
    with connect(server) as client:
        client.sendall(request[:-2] + b"Connection: close\r\n\r\n")
        received = b""
        while part := client.recv(4096):
            received += part
            time.sleep(3 * PATIENCE * len(part) / len(script))
    assert received.endswith(script)


def test_the_rest_of_a_refused_body_is_not_taken_for_headers(server):
    with connect(server) as client:
        client.sendall(POST + b"Content-Length: 600000\r\n\r\n" + bytes(600_000) + GET)
        answers = client.makefile("rb").read()
    assert [answer[:3] for answer in answers.split(b"HTTP/1.1 ")[1:]] == [b"413", b"200"]


def test_trailers_are_limited_like_headers(server):
    with connect(server) as client:
        with suppress(ConnectionError):
            client.sendall(POST + CHUNKED + b"0\r\nMore: " + b"x" * 10 * HEAD_BYTES)
        assert client.recv(4096).startswith(b"HTTP/1.1 400")
