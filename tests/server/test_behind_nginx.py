"""The site behind a real nginx, set up with the very block in docs/hosting.md."""

import re

import httpx
import pytest

from tablier.formats.text import LARGEST_FILE
from tablier.server.app import REVIEW_PATIENCE
from tests.nginx import BLOCK, behind_nginx
from tests.rooms.client import Player, play, seat_two
from tests.server.calls import OPENING, record, refusal
from tests.server.processes import linux_only
from tests.serving import Server

API = "/api/v1/games/backgammon"


@pytest.fixture(scope="module")
def proxy(nginx, tmp_path_factory):
    limits = {"TABLIER_ENGINE_WORKERS": "0", "TABLIER_ROOMS_PER_ADDRESS": "1"}
    with Server("--trusted-proxies", "127.0.0.1", env=limits) as server:
        with behind_nginx(nginx, tmp_path_factory.mktemp("nginx"), server) as address:
            yield address
        Player.close_all()


def client_at(address, proxy):
    return httpx.Client(base_url=proxy, timeout=60, transport=httpx.HTTPTransport(local_address=address))


def test_the_largest_match_file_gets_through(proxy):
    with client_at("127.0.0.1", proxy) as client:
        asked = {"record": record("backgammon", OPENING), "format": "sgf", "names": ["Ana", "Rui"]}
        file = client.post(f"{API}/export", json=asked).json()["text"].encode()
        largest = client.post(f"{API}/import", content=file.ljust(LARGEST_FILE))
        assert largest.status_code == 200
        assert largest.json() == client.post(f"{API}/import", content=file).json()
        assert client.post(f"{API}/import", content=file.ljust(LARGEST_FILE + 1)).status_code == 413
        assert refusal(client.post(f"{API}/replay", content=bytes(LARGEST_FILE))) == (413, "too_large")


@linux_only
def test_a_page_plays_in_a_room_and_its_address_is_known(proxy):
    players = host, _ = seat_two(proxy, "cram", {"rows": 2, "columns": 3})
    play(players)
    assert host.connect(origin=proxy).status["kind"] == "over"

    with client_at("127.0.0.2", proxy) as client:
        rooms = [{"token": Player(proxy).token, "game": "cram", "options": {}, "name": ""} for _ in range(2)]
        assert [client.post("/api/v1/rooms", json=room).is_success for room in rooms] == [True, False]


def test_nginx_outwaits_the_slowest_answer():
    (minutes,) = re.findall(r"proxy_read_timeout (\d+)m;", BLOCK)
    assert 60 * int(minutes) > REVIEW_PATIENCE.in_line + REVIEW_PATIENCE.first_answer
