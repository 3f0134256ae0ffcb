"""What a host relies on: workers, a clean stop, readiness, logs and metrics."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from tests.postgres import free_port
from tests.rooms.client import Player, play, seat_two
from tests.server.calls import client_of, refusal
from tests.server.processes import children_of, is_running, linux_only, workers_of
from tests.serving import Server, wait_until

ROOMS_ONLY = {"TABLIER_ENGINE_WORKERS": "0"}


@pytest.fixture(autouse=True)
def _hang_up():
    yield
    Player.close_all()


@linux_only
def test_sigterm_stores_and_answers_an_act_in_flight():
    with Server(env=ROOMS_ONLY) as server, closing(sqlite3.connect(server.database)) as database:
        assert children_of(server.process.pid) == []
        host, guest = seat_two(server.url, "cram")
        database.execute("BEGIN IMMEDIATE")  # The act has to wait for this.
        act_id = host.submit(host.due())
        time.sleep(0.3)
        server.process.terminate()
        wait_until(lambda: "Stopping" in server.output, "the drain")
        time.sleep(0.3)
        database.rollback()
        assert host.expect("update")["ack"] == act_id
        assert (host.close_code(), guest.close_code(), server.process.wait(20)) == (1012, 1012, 0)
        assert len(guest.actions) == 1
        server.start()
        assert host.connect().actions == guest.actions


@linux_only
@pytest.mark.parametrize(("end", "code"), [(signal.SIGTERM, 0), (signal.SIGKILL, -9)])
def test_a_crashed_worker_is_replaced_and_none_outlives_the_parent(postgres, end, code):
    with Server("--workers", 2, "--database", postgres.new_database(), env=ROOMS_ONLY) as server:
        crashed, _ = workers_of(server)
        if end == signal.SIGTERM:
            os.kill(crashed, signal.SIGKILL)
            wait_until(lambda: server.output.count('"Serving"') == 3, "a new worker")
        players = seat_two(server.url, "cram", {"rows": 2, "columns": 3})
        play(players)
        children = children_of(server.process.pid)
        server.process.send_signal(end)
        assert [player.close_code() for player in players] == [1012, 1012]
        assert server.process.wait(20) == code
        wait_until(lambda: not any(map(is_running, children)), "the children to end", seconds=20)
        assert server.output.count("Tablier is at") == 1
        assert "Traceback" not in server.output


@linux_only
def test_readiness_follows_the_database_and_metrics_and_logs_keep_secrets(postgres):
    port = free_port()
    with (
        Server("--database", postgres.new_database(), "--metrics-port", port, env=ROOMS_ONLY) as server,
        client_of(server) as client,
    ):
        host, guest = seat_two(server.url, "cram")
        host.act(host.due())
        assert client.get("/readyz").status_code == 200
        assert client.get("/metrics").status_code == 404
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert {
            "tablier_rooms_connected 1.0",
            "tablier_players_connected 2.0",
            "tablier_act_seconds_count 1.0",
            'tablier_request_seconds_count{route="join",status="200"} 1.0',
        } <= set(metrics.splitlines())
        limits = Path(f"/proc/{server.process.pid}/limits").read_text()
        soft, hard = map(int, limits.partition("Max open files")[2].split()[:2])
        assert soft >= min(hard, 10_240)

        postgres.stop()
        try:
            assert refusal(client.get("/readyz")) == (503, "store_failed")
            assert client.get("/healthz").status_code == 200
        finally:
            postgres.start()
        wait_until(lambda: client.get("/readyz").is_success, "the database")
        lines = [json.loads(line) for line in server.output.splitlines() if not line.startswith("Tablier")]
        assert "error" in {line["level"] for line in lines}
        assert not any(secret in server.output + metrics for secret in (host.invite, host.token, guest.token))


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_a_secret_that_an_error_quotes_is_not_logged(log_format):
    secrets = ["rp01BeQ0YSKNT6HClRA1pg", "0f" * 32, "hunter2"]
    quoted = "Key (invite)=({}) of {} in postgresql://me:{}@db/rooms".format(*secrets)
    program = f"""
import logging, sys
from tablier.logs import set_up_logs
set_up_logs({log_format!r})
logging.error("Lost %s", sys.argv[1], exc_info=ValueError(sys.argv[1]))
"""
    logged = subprocess.run([sys.executable, "-c", program, quoted], capture_output=True, text=True).stderr
    assert logged.count("Key (invite)=(***) of *** in postgresql://***@db/rooms") == 2
    assert not any(secret in logged for secret in secrets)
