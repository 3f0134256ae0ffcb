"""Past each limit comes a clear refusal, for that address alone."""

import json
import secrets
import socket
import time
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import InvalidStatus

from tablier.formats.text import LARGEST_FILE
from tablier.rooms.errors import StoreError
from tablier.server.middleware import limits
from tablier.server.problems import RefusedError
from tablier.server.process.connections import HEAD_BYTES
from tests.rooms.client import Player
from tests.server.calls import client_of, move, post, record, refusal, state_after
from tests.serving import Server, wait_until

LIMITS = {
    "TABLIER_ENGINE_WORKERS": "0",
    "TABLIER_ROOMS_PER_ADDRESS": "2",
    "TABLIER_CONNECTIONS_PER_ADDRESS": "3",
    "TABLIER_MESSAGES_PER_SECOND": "5",
    "TABLIER_BODY_BYTES": "2000",
    "TABLIER_MESSAGE_BYTES": "1024",
    "TABLIER_JSON_DEPTH": "8",
    "TABLIER_RECORD_ACTIONS": "100",
}


@pytest.fixture(scope="module")
def strict():
    with Server("--trusted-proxies", "127.0.0.1", "--record-actions", 1, env=LIMITS) as server:
        yield server


@pytest.fixture
def client(strict):
    with client_of(strict) as client:
        yield client
    Player.close_all()


def via(address):
    return {"X-Forwarded-For": address}


def create(client, address, token=None):
    body = {"token": token or secrets.token_hex(32), "game": "cram", "options": {}, "name": ""}
    return client.post("/api/v1/rooms", json=body, headers=via(address))


def host_at(server, client, address):
    host = Player(server.url)
    host.invite = create(client, address, host.token).json()["invite"]
    return host.connect(additional_headers=via(address))


def test_rooms_are_counted_for_each_ipv6_network_and_by_the_last_hop(client):
    assert [create(client, f"2001:db8::{n}").status_code for n in range(2)] == [200, 200]
    refused = create(client, "192.0.2.9, 2001:db8::ffff:1")
    assert refusal(refused) == (429, "too_many_rooms")
    assert 1700 < int(refused.headers["Retry-After"]) <= 1800
    assert create(client, "2001:db8:0:1::1").status_code == 200


def test_a_forwarded_header_counts_for_nothing_unless_the_proxy_is_named():
    with Server(env={**LIMITS, "FORWARDED_ALLOW_IPS": "*"}) as server, client_of(server) as client:
        assert [create(client, f"192.0.2.{n}").status_code for n in range(3)] == [200, 200, 429]


def test_the_quota_returns_with_time_and_a_failure_costs_nothing(monkeypatch):
    quota = limits.RoomQuota(1)
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    with pytest.raises(StoreError), quota.spending("a"):
        raise StoreError
    with quota.spending("a"), pytest.raises(RefusedError), quota.spending("a"):
        pass
    monkeypatch.setattr(limits, "monotonic", lambda: limits.HOUR)
    with quota.spending("a"):
        pass


def test_an_address_with_too_many_sockets_waits_until_one_closes(strict, client):
    host, own = host_at(strict, client, "192.0.2.1"), via("192.0.2.1")
    for _ in range(2):
        host.other_tab().open(additional_headers=own)
    with pytest.raises(InvalidStatus) as denied:
        host.other_tab().open(additional_headers=own)
    assert (denied.value.response.status_code, denied.value.response.headers["Retry-After"]) == (429, "2")
    assert refusal(host.preview(headers=own)) == (429, "too_many_connections")
    assert client.get("/healthz", headers=own).is_success
    assert host.preview(headers=via("192.0.2.2")).is_success
    host.close()
    wait_until(lambda: host.preview(headers=own).is_success, "a free place", seconds=10)


def test_an_act_that_comes_too_fast_is_refused_and_can_be_sent_again(strict, client):
    host = host_at(strict, client, "192.0.2.3")
    for number in range(30):
        rename = {"type": "rename", "name": f"Name {number}"}
        if (answer := host.act(rename))["type"] == "refused":
            break
    assert (answer["code"], number >= 10) == ("too_fast", True)
    time.sleep(0.3)
    assert host.act(rename, answer["id"])["type"] == "update"


def test_a_message_over_the_limit_closes_its_socket(strict, client):
    host = host_at(strict, client, "192.0.2.4")
    host.socket.send(" " * 1025)
    assert host.close_code() == 1009


def test_size_depth_and_length_follow_the_settings_and_a_flag_beats_a_variable(client):
    assert refusal(post(client, "cram", "replay", record="x" * 2000)) == (413, "too_large")
    deep = post(client, "cram", "replay", record=json.loads("[" * 8 + "]" * 8))
    assert (deep.status_code, "8 deep" in deep.text) == (400, True)
    moves = move([0, 0], [0, 1]), move([1, 0], [1, 1])
    assert post(client, "cram", "replay", record=record("cram", moves[0])).is_success
    assert refusal(post(client, "cram", "replay", record=record("cram", *moves))) == (400, "malformed")


def test_headers_without_end_are_refused(strict):
    with socket.create_connection(("127.0.0.1", strict.port), timeout=10) as connection:
        with suppress(ConnectionError):
            connection.sendall(b"GET / HTTP/1.1\r\nX-Long: ".ljust(HEAD_BYTES + 1, b"x"))
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_unfinished_uploads_hold_a_bounded_amount_of_memory(strict, client):
    path = "/api/v1/games/backgammon/import"
    head = f"POST {path} HTTP/1.1\r\nContent-Length: {LARGEST_FILE}\r\nX-Forwarded-For: 192.0.2.5\r\n\r\n"

    def status(address, size):
        return client.post(path, content=b"x" * size, headers=via(address)).status_code

    def refused_behind_two_uploads():
        with ExitStack() as uploads, suppress(ConnectionError):
            for _ in range(2):
                upload = uploads.enter_context(
                    socket.create_connection(("127.0.0.1", strict.port), timeout=10)
                )
                upload.sendall(head.encode() + b"x" * (LARGEST_FILE - 50_000))
            # If the server is still reading them, an upload may be the one refused, and this is tried again.
            time.sleep(0.2)
            return [status("192.0.2.5", 200_000), status("192.0.2.5", 100), status("192.0.2.6", 200_000)] == [
                503,
                400,
                400,
            ]

    wait_until(refused_behind_two_uploads, "a refusal for the large body from that address alone")
    wait_until(lambda: status("192.0.2.5", 200_000) == 400, "room again", seconds=10)


def test_a_server_without_engines_says_so(client):
    answer = post(client, "cram", "choose", state=state_after(client, "cram"), level="easy")
    assert refusal(answer) == (503, "no_engine")
