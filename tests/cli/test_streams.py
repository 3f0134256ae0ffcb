"""Commands whose input or output is closed, or on a full disk."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tablier.rooms.store.database import open_database
from tests.postgres import free_port
from tests.server.processes import linux_only
from tests.serving import wait_until

pytestmark = linux_only

SAMPLES = Path(__file__).parent.parent / "samples"
MATCH = " 1 point match\n\n Game 1\n Борис : 0                 Ana : 0\n  1) 31: 8/5 6/5\n"


def command(words, redirections):
    return ["sh", "-c", f'exec "$0" -m tablier {words} {redirections}', sys.executable]


def run(words, redirections="", **options):
    options = {"stdout": subprocess.PIPE, **options}
    done = subprocess.run(command(words, redirections), stderr=subprocess.PIPE, timeout=120, **options)
    return done.returncode, done.stderr.decode()


def run_each(commands, redirections):
    with ThreadPoolExecutor(2) as threads:
        return dict(zip(commands, threads.map(lambda words: run(words, redirections), commands), strict=True))


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("match.mat").write_text(MATCH, encoding="utf-8")


def test_output_to_a_full_disk_gets_one_clear_line():
    open_database("sqlite:///rooms.db").dispose()
    commands = [
        "--help",
        "cram",
        "cram hint 2x2 --level easy",
        "backgammon plays 4HPwATDgc/ABMA 31 --json",
        "backgammon convert match.mat --to sgf",
        f"backgammon verify '{SAMPLES / 'room-record-v1.json'}'",
        "backup copy.db --database sqlite:///rooms.db",
    ]
    refusal = (2, "tablier: cannot write to stdout: No space left on device\n")
    assert run_each(commands, ">/dev/full") == dict.fromkeys(commands, refusal)


def test_a_closed_stdout_gets_one_clear_line_and_a_reader_that_left_none():
    refusal = (2, "tablier: cannot write to stdout: it is closed\n")
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert run("backgammon plays -", input=b"4HPwATDgc/ABMA 31\n" * 9, stdout=pipe) == (1, "")
    assert run("--version", ">&-") == refusal


def test_a_closed_stdin_gets_one_clear_line():
    commands = ["cram solve -", "backgammon plays -", "backgammon convert - --to sgf", "backgammon verify -"]
    refusal = (2, "tablier: cannot read stdin: it is closed\n")
    assert run_each(commands, "<&-") == dict.fromkeys(commands, refusal)


def test_a_file_that_fails_as_it_is_read_gets_one_clear_line():
    assert run("backgammon convert /proc/self/mem --to sgf") == (2, "tablier: [Errno 5] Input/output error\n")


def test_the_exit_code_survives_a_full_stderr():
    assert run("cram solve nonsense", "2>/dev/full") == (2, "")


def test_a_review_needs_only_stdout_and_no_cyrillic_there():
    western = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert run("backgammon review match.mat", "<&- 2>&- >review.txt", env=western) == (0, "")
    assert "Ana" in Path("review.txt").read_text(encoding="cp1252")


@pytest.mark.parametrize(
    ("redirections", "warning"), [(">/dev/full", "No space left on device"), ("<&- >&- 2>&-", "")]
)
def test_the_site_is_served_all_the_same(redirections, warning):
    port = free_port()
    words = f"serve --port {port} --no-browser --engine-workers 0 --database sqlite:///rooms.db"

    def is_ready():
        assert server.poll() is None
        try:
            return httpx.get(f"http://127.0.0.1:{port}/readyz", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with subprocess.Popen(command(words, redirections), stderr=subprocess.PIPE, text=True) as server:
        try:
            wait_until(is_ready, "the server")
        finally:
            server.terminate()
        logged = server.stderr.read()
    assert (server.returncode, warning in logged, "Traceback" in logged) == (0, True, False)
