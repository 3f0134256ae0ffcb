"""`tablier serve` processes that are cheap to kill: each is forked from one that has done the imports."""

import multiprocessing
import os
import re
import signal
import sys
from pathlib import Path
from threading import Thread

from bench.faults.early_ack import acknowledge_early
from tablier.cli import main
from tests.serving import wait_until

SETTINGS = {
    "TABLIER_ENGINE_WORKERS": "0",
    "TABLIER_ROOMS_PER_ADDRESS": "0",
    "TABLIER_CONNECTIONS_PER_ADDRESS": "0",
    "TABLIER_MESSAGES_PER_SECOND": "0",
}
_IMPORTS = [
    __name__,
    "tablier.rooms.store.database",
    "tablier.server.process.running",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "networkx",
    "psycopg",
    "uvicorn.protocols.http.auto",
    "uvloop",
]


class ForkedServer:
    """`address` is None while it is down. Each start takes a new port: the old one may be taken."""

    def __init__(self, database: str, log: Path, early_ack: bool) -> None:
        self.address: str | None = None
        self._log = log
        self._arguments = (database, log, early_ack)
        self._process: multiprocessing.process.BaseProcess | None = None

    def start(self) -> None:
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(_IMPORTS)
        self._log.write_bytes(b"")
        process = forks.Process(target=_serve, args=self._arguments)
        process.start()
        self._process = process

        def announced() -> re.Match[str] | None:
            assert process.is_alive(), f"the server exited:\n{self.output}"
            return re.search(r"Tablier is at http://(\S+) ", self.output)

        self.address = wait_until(announced, "the server to print its address")[1]

    def kill(self) -> None:
        """kill -9."""
        self.address = None
        if self._process:
            self._process.kill()
            self._process.join()
            self._process = None

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")


def _serve(database: str, log: Path, early_ack: bool) -> None:
    Thread(target=_die_with_the_run, daemon=True).start()
    with log.open("ab") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    # A host's own settings must not reach these servers.
    for name in [name for name in os.environ if name.startswith("TABLIER_")]:
        del os.environ[name]
    os.environ.update(SETTINGS)
    if early_ack:
        acknowledge_early()
    sys.argv = ["tablier", "serve", "--port", "0", "--no-browser", "--database", database]
    main()


def _die_with_the_run() -> None:
    if run := multiprocessing.parent_process():
        run.join()
        os.kill(os.getpid(), signal.SIGKILL)
