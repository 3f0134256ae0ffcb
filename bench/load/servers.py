"""Starts and stops the two servers."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import click
from platformdirs import user_cache_path

from bench.load.processes import family_cpu
from bench.load.rooms import PeerRoom, Room, TablierRoom
from tests.postgres import Postgres
from tests.serving import Server

_PEER = Path(__file__).parent / "peer"


@dataclass(frozen=True)
class Site:
    """A running server. Each of its rooms plays another game, and every site gets the same games."""

    name: str
    port: int
    pid: int
    room: type[Room]
    database: str = ""
    database_pid: int | None = None
    seeds: Iterator[int] = field(default_factory=count)

    def cpu(self) -> float:
        """The server's and its database's together."""
        return family_cpu(self.pid) + self.database_cpu()

    def database_cpu(self) -> float:
        return family_cpu(self.database_pid) if self.database_pid else 0.0


@contextmanager
def tablier(postgres: Postgres | None, *, engines: bool = False) -> Iterator[Site]:
    env = {} if engines else {"TABLIER_ENGINE_WORKERS": "0"}
    database_pid = None
    if postgres:
        env["TABLIER_DATABASE"] = postgres.new_database()
        database_pid = int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0])
    server = Server(env=env).start()
    try:
        database = server.env["TABLIER_DATABASE"]
        yield Site("Tablier", server.port, server.process.pid, TablierRoom, database, database_pid)
    except Exception:
        click.echo(server.output[-4000:], err=True)
        raise
    finally:
        server.stop()


@contextmanager
def peer() -> Iterator[Site]:
    with subprocess.Popen(
        ["node", "server.cjs"],
        cwd=_install_peer(),
        # Nothing else is passed on: DEBUG would make it log, and FLATFILE_DIR would change its store.
        env={"PATH": os.environ["PATH"], "NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            if not (process.stdout and (port := process.stdout.readline())):
                raise click.ClickException("boardgame.io did not start")
            yield Site("boardgame.io", int(port), process.pid, PeerRoom)
        finally:
            process.kill()


def _install_peer() -> Path:
    if not shutil.which("npm"):
        raise click.ClickException("this benchmark needs Node.js and npm on PATH")
    folder = user_cache_path("tablier-bench", appauthor=False) / "peer"
    shutil.copytree(_PEER, folder, dirs_exist_ok=True)
    command = ["npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300, check=False)
    if done.returncode:
        raise click.ClickException(f"npm could not install boardgame.io:\n{done.stderr}")
    return folder
