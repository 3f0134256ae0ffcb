"""What a machine may lack. A test that needs it skips with the reason, except in CI, where it fails."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

import pytest
from hypothesis import HealthCheck, settings

from tests.forks import Forks
from tests.postgres import Postgres, find_programs
from tests.rooms.site import Site
from tests.serving import Server

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared():
    """The folder of reference data beside the checkout."""
    folder = ROOT.parent / "shared"
    return folder if (folder / "data").is_dir() else missing("the reference data in ../shared is missing")


@pytest.fixture(scope="session")
def gnubg():
    found = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    return found or missing("gnubg is not installed")


def _daemon(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or missing(f"{name} is not installed")


@pytest.fixture(scope="session")
def nginx():
    return _daemon("nginx")


@pytest.fixture(scope="session")
def pgbouncer():
    return _daemon("pgbouncer")


@pytest.fixture(scope="session")
def postgres():
    """Shared by the tests of one process. A test that stops it must start it again."""
    if not find_programs():
        missing("PostgreSQL is not installed")
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_site():
    with Site() as site:
        yield site


@pytest.fixture(scope="session")
def postgresql_site(postgres):
    with Site(postgres.new_database()) as site:
        yield site


@pytest.fixture(scope="session")
def chromium_path():
    # The headless shell is the same engine with no window around it, and runs the tests much sooner.
    names = [
        os.environ.get("CHROMIUM"),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    found = next(filter(None, (name and shutil.which(name) for name in names)), None)
    return found or missing("Chromium is not on PATH, and CHROMIUM does not name it")


@pytest.fixture(scope="session", autouse=True)
def forks():
    """Benchmarks use `Server` too, and measure its start and its memory, so only tests get forks."""
    with Forks() as Server.forks:
        yield Server.forks


@pytest.fixture(scope="session")
def tablier(forks):
    """Runs the real command in a fork, and gives the finished process."""

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "tablier", *map(str, arguments)]
        env = {**os.environ, "PYTHONUTF8": "1"}
        text_file = partial(TemporaryFile, "w+", encoding="utf-8")
        with text_file() as given, text_file() as out, text_file() as err:
            given.write(stdin)
            given.seek(0)
            process = forks.popen(command, stdin=given, stdout=out, stderr=err, env=env)
            try:
                code = process.wait(300)
            finally:
                process.kill()
            out.seek(0)
            err.seek(0)
            return subprocess.CompletedProcess(command, code, out.read(), err.read())

    return run
