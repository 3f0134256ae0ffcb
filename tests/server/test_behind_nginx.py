"""The site behind a real nginx, set up with the very block in docs/hosting.md."""

import re
from pathlib import Path

import httpx
import pytest

from tablier.formats.text import LARGEST_FILE
from tablier.server.app import REVIEW_PATIENCE
from tests.postgres import free_port
from tests.rooms.client import Player, play, seat_two
from tests.server.calls import OPENING, record, refusal
from tests.server.processes import linux_only
from tests.serving import Server, listening

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
(BLOCK,) = re.findall(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)
API = "/api/v1/games/backgammon"


@pytest.fixture(scope="module")
def proxy(nginx, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    limits = {"TABLIER_ENGINE_WORKERS": "0", "TABLIER_ROOMS_PER_ADDRESS": "1"}
    with Server("--trusted-proxies", "127.0.0.1", env=limits) as server:
        block = BLOCK.replace("http://127.0.0.1:8000", server.url)
        assert block != BLOCK
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
            f"http {{ access_log off; {' '.join(f'{kind}_temp_path {kind};' for kind in kinds)}\n"
            f"server {{ listen 127.0.0.1:{port};\n{block} }} }}"
        )
        with listening([nginx, "-p", folder, "-c", "nginx.conf"], port):
            yield f"http://127.0.0.1:{port}"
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
