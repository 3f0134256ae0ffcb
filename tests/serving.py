"""The real `tablier serve`, as a process that a test can start, kill and start again."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.forks import new_interpreter

# The whole suite shares one address, and plays faster than people do.
UNLIMITED = {
    "TABLIER_ROOMS_PER_ADDRESS": "0",
    "TABLIER_CONNECTIONS_PER_ADDRESS": "0",
    "TABLIER_MESSAGES_PER_SECOND": "0",
    "TABLIER_ENGINE_REQUESTS_PER_ADDRESS": "0",
}


def wait_until(condition, what, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


@contextmanager
def listening(command, port, **options):
    """Runs another program, such as a proxy, and enters once it listens on this port of loopback."""

    def answers():
        assert process.poll() is None, f"{command[0]} exited"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            wait_until(answers, command[0])
            yield
        finally:
            process.terminate()


class Server:
    """`with Server("--flag", env={...}) as server:` serves at `server.url`, on a free port.

    Its rooms are in a temporary file, `server.database`, which lasts across restarts.
    `prelude` is Python that its process runs first, say to shorten a fixed timeout.
    `module` is another command to run, which takes the same arguments.

    Under pytest the process is a fork with its imports done, unless it is `fresh`. With either of those two
    it is fresh by default, because a prelude in a fork is too late for a constant that an import has copied.
    """

    forks = None

    def __init__(self, *arguments, env=None, browser=False, prelude=None, module="tablier", fresh=None):
        if fresh is None:
            fresh = bool(prelude) or module != "tablier"
        self._popen = self.forks.popen if self.forks and not fresh else new_interpreter
        program = f"{prelude}\nfrom tablier.cli import main\nmain()"
        self._program = ["-c", program] if prelude else ["-m", module]
        self.arguments = [*map(str, arguments), *([] if browser else ["--no-browser"])]
        self.port = 0
        self.process = None
        # Output goes to a file, because a pipe that nobody reads would fill up and block the server.
        self._folder = tempfile.TemporaryDirectory(prefix="tablier-server-")
        self._log = Path(self._folder.name) / "output"
        self.database = Path(self._folder.name) / "rooms.sqlite3"
        own = {"PYTHONUTF8": "1", "TABLIER_DATABASE": f"sqlite:///{self.database}", "TABLIER_PUBLIC_URL": ""}
        self.env = {**os.environ, **own, **UNLIMITED, **(env or {})}

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        print(self.output)  # pytest shows it if the test failed.
        self._folder.cleanup()

    @property
    def output(self):
        """All that the latest process has written to stdout and stderr."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        """Returns once the server answers. After `stop` or `kill`, it takes the same port again."""
        command = [sys.executable, *self._program, "serve", "--port", str(self.port), *self.arguments]
        with Path(os.devnull).open("rb") as nothing, self._log.open("wb") as log:
            self.process = self._popen(command, stdin=nothing, stdout=log, stderr=log, env=self.env)
        try:
            address = wait_until(self._address, "the server to print its address")
        except BaseException:
            self.kill()
            raise
        self.url, self.port = address[1], int(address[2])
        return self

    def _address(self):
        assert self.process.poll() is None, f"the server exited:\n{self.output}"
        return re.search(r"Tablier is at (http://\S+:(\d+)) ", self.output)

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()
