"""The mishap that once had the run's client refused: an act arrives twice, and the update for it is lost."""

import json
from random import Random

import pytest

from bench.faults.client import Client, World
from tests.rooms.client import Player, play, seat_two
from tests.rooms.site import Site


@pytest.fixture(scope="module")
def url():
    with Site() as site:
        yield site.urls
        Player.close_all()


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Line:
    """Carries the run's client's messages over a player's socket, one at a time."""

    def __init__(self, player):
        self._socket = player.socket

    async def send(self, text):
        self.sent = json.loads(text)
        self._socket.send(text)

    def receive(self):
        return self._socket.recv(30)


def both_commit(host, guest):
    play((host, guest), until=lambda: all(host.room["dice"]["commitments"]))


def guest_resigns(_, guest):
    guest.act({"type": "resign"})


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("kind", "seat", "prepare"),
    [("commit", 0, lambda *_: None), ("reveal", 0, both_commit), ("offer", 1, guest_resigns)],
)
async def test_an_act_whose_ack_overtakes_its_lost_update_is_not_made_again(url, kind, seat, prepare):
    players = seat_two(url, "backgammon")
    prepare(*players)
    world = World([], stormy=False)
    client = Client(world, "client", {}, Random(0))
    client.secret = players[seat].secret
    line = Line(players[seat].hello())
    client._receive(line.receive())

    await client._send_next(line, None)
    assert line.sent["act"]["type"] == kind
    await line.send(json.dumps(line.sent))
    assert json.loads(line.receive())["type"] == "update"
    assert client._receive(line.receive()) == "ack"

    # Its view is behind, so it does make the act again, under a new id and the old version.
    await client._send_next(line, None)
    assert [client._receive(line.receive()) for _ in range(2)] == ["stale", "snapshot"]
    await client._send_next(line, None)
    await line.send(json.dumps({"type": "ping"}))
    while client._receive(line.receive()) != "pong":
        pass
    assert world.violations == []
