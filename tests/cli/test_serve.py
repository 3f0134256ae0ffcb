"""`tablier serve`, as a person runs and stops it."""

import os
import signal
import socket
import sys

import pytest

from tablier.server.network import lan_addresses, likeliest_first
from tests.server.calls import client_of, post, state_after
from tests.server.processes import children_of, is_running, linux_only, workers_of
from tests.serving import Server, wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The file to which a stand-in browser writes the address that it is given."""
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.opened"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    return browser.with_suffix(".opened")


def assert_refused(finished, *words):
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (2, "", 1)
    assert [word for word in words if word not in finished.stderr] == []


@posix_only
def test_it_serves_on_localhost_opens_the_browser_and_logs_no_request(opened):
    with Server(browser=True, fresh=True) as server, client_of(server) as client:
        assert server.url == f"http://127.0.0.1:{server.port}"
        assert client.get("/healthz").status_code == 200
        wait_until(opened.exists, "the browser")
        assert opened.read_text().strip() == server.url
        assert "healthz" not in server.output
        assert "network" not in server.output


@posix_only
def test_it_can_start_again_on_its_port_at_once_and_leave_the_browser_shut(opened):
    with Server() as server, client_of(server) as client:
        url = server.url
        assert client.get("/healthz").status_code == 200
        server.kill()
        assert server.start().url == url
        assert client.get("/healthz").status_code == 200
    assert not opened.exists()


def test_a_busy_port_gets_one_clear_line(tablier):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(tablier("serve", "--port", port), f"port {port} is already in use", "--port")


@pytest.mark.parametrize(
    ("option", "value"), [("--host", "my..host"), ("--port", "70000"), ("--port", "web")]
)
def test_a_bad_host_or_port_gets_one_clear_line(tablier, option, value):
    assert_refused(tablier("serve", option, value), option.removeprefix("--"), value)


def test_on_every_interface_it_prints_the_network_address_and_a_qr_code():
    addresses = lan_addresses()
    with Server("--host", "0.0.0.0", "--engine-workers", 0) as server, client_of(server) as client:
        assert client.get("/healthz").status_code == 200
        if addresses:
            assert f"On your network: http://{addresses[0]}:{server.port}" in server.output
            assert sum("█" in line for line in server.output.splitlines()) > 12
        else:
            assert "on no network" in server.output


def test_the_home_network_is_offered_before_others():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("eth0", "10.0.0.4"),
        ("virbr0", "192.168.122.1"),
        ("en0", "192.168.1.7"),
    ]
    assert likeliest_first(interfaces) == ["192.168.1.7", "10.0.0.4"]
    assert likeliest_first([("lo", "127.0.0.1"), ("br-lan", "10.0.0.1")]) == ["10.0.0.1"]


def ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)  # A terminal signals the whole group.


@linux_only
@pytest.mark.parametrize("after_a_move", [False, True], ids=["while workers start", "after a move"])
@pytest.mark.parametrize(
    ("end", "code"),
    [(ctrl_c, 0), (lambda process: process.terminate(), 0), (lambda process: process.kill(), -9)],
    ids=["ctrl-c", "sigterm", "kill -9"],
)
def test_ending_the_server_leaves_no_child_behind(end, code, after_a_move):
    with Server() as server, client_of(server) as client:
        workers_of(server)
        if after_a_move:
            assert post(client, "cram", "choose", state=state_after(client, "cram"), level="easy").is_success
        children = children_of(server.process.pid)
        end(server.process)
        assert server.process.wait(30) == code
        wait_until(lambda: not any(map(is_running, children)), "the children to end", seconds=30)
        assert "Traceback" not in server.output


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("TABLIER_ROOMS_PER_ADDRESS", "many", "TABLIER_ROOMS_PER_ADDRESS"),
        ("TABLIER_ENGINE_SECONDS", "nan", "TABLIER_ENGINE_SECONDS"),
        ("TABLIER_TRUSTED_PROXIES", "*", "TABLIER_TRUSTED_PROXIES"),
        ("TABLIER_WORKERS", "2", "needs PostgreSQL"),
    ],
)
def test_a_bad_variable_gets_one_clear_line(tablier, monkeypatch, variable, value, words):
    monkeypatch.setenv(variable, value)
    assert_refused(tablier("serve"), words)
