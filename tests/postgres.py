"""A real PostgreSQL of a test's or benchmark's own, on loopback, in a temporary folder."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tests.serving import listening


def find_programs():
    """The folder with initdb and pg_ctl, or None. Debian keeps it off PATH."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    return next((path.parent for path in sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    """`with Postgres() as postgres:` runs it, and `postgres.new_database()` gives a URL for Tablier.

    Without `fsync`, its commits outlive its own crash but not the machine's.
    """

    def __init__(self, fsync=True):
        self._fsync = fsync
        self.port = free_port()
        self._programs = find_programs()
        self._names = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="tablier-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=tablier", "--encoding=UTF8", "--locale=C"
        )
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n"
                f"fsync = {self._fsync}\n"
            )
        return self.start()

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self._programs / program, *map(str, arguments)],
            env={"PGDATA": str(self.folder / "data"), "PATH": os.defpath},
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")
        return self

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def new_database(self):
        name = f"rooms_{next(self._names)}"
        self._run("createdb", "--host=127.0.0.1", f"--port={self.port}", "--username=tablier", name)
        return f"postgresql://tablier@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def pooled(self, pgbouncer, url, mode, sessions):
        """The URL of the same database behind a PgBouncer that has this many sessions to lend."""
        port = free_port()
        settings = self.folder / f"pgbouncer-{port}.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=tablier\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\ndefault_pool_size = {sessions}\n"
        )
        settings.chmod(0o644)
        with listening([pgbouncer, settings], port, user=self._user):
            yield url.replace(f":{self.port}/", f":{port}/")
