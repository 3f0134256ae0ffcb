"""Starts the command in hundredths of a second, by forking a process that has done the server's imports.

Each is a real process with its own arguments, environment, folder, streams and session, and ends as any does.
It differs from a new interpreter in what is already imported, and in sharing its hash seed with the others.
"""

import gc
import json
import os
import runpy
import select
import signal
import socket
import struct
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Lock
from types import ModuleType

# No engine is among them: a test checks that a server loads none.
IMPORTS = [
    "tablier.cli",
    "tablier.server.process.running",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "psycopg",
    "uvloop",
]
NUMBER = struct.Struct("i")


def _read_at_start(env):
    """The variables that an interpreter reads as it starts, and so too early for a fork."""
    return {name: value for name, value in env.items() if name.startswith(("PYTHON", "LANG", "LC_"))}


class Forks:
    """`with Forks() as forks:` gives `forks.popen`, which starts a new interpreter where a fork won't do."""

    def __init__(self):
        self._env = {**os.environ, "PYTHONUTF8": "1"}
        self._parent = None
        self._lock = Lock()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._parent:
            self._line.close()
            self._parent.wait()

    def popen(self, command, *, stdin, stdout, stderr, env):
        """Runs `[python, "-m", module, ...]` or `[python, "-c", code, ...]` on three open files."""
        if sys.platform != "linux" or _read_at_start(env) != _read_at_start(self._env):
            return new_interpreter(command, stdin=stdin, stdout=stdout, stderr=stderr, env=env)
        ours, theirs = socket.socketpair()
        with self._lock, theirs:
            if not self._parent:
                self._start_parent()
            socket.send_fds(self._line, [b"!"], [file.fileno() for file in (theirs, stdin, stdout, stderr)])
        ours.sendall(json.dumps([command[1:], env, str(Path.cwd())]).encode() + b"\n")
        return Fork(command, ours)

    def _start_parent(self):
        self._line, theirs = socket.socketpair()
        with theirs:
            self._parent = new_interpreter(
                [sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.DEVNULL, env=self._env
            )


def new_interpreter(command, **options):
    return subprocess.Popen(command, start_new_session=True, **options)


class Fork:
    """The part of `subprocess.Popen` that watches a process and signals it."""

    def __init__(self, command, line):
        self.args, self._line, self.returncode = command, line, None
        self.pid = self._hear()

    def _hear(self):
        return NUMBER.unpack(self._line.recv(NUMBER.size, socket.MSG_WAITALL))[0]

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._line], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(self.args, timeout)
            with self._line:
                self.returncode = self._hear()
        return self.returncode

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _fork_on_request():
    """Returns only in a fork, with its line and its three streams. Exits when the tests hang up."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Nobody waits for the watchers.
    with socket.socket(fileno=os.dup(0)) as requests:
        while files := socket.recv_fds(requests, 1, 4)[1]:
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return files
            for file in files:
                os.close(file)
    os._exit(0)


def _fork_and_watch(line):
    """Only a parent learns an exit code, so this process stays to pass it on. Returns in its child."""
    if pid := os.fork():
        with suppress(ConnectionError):
            line.sendall(NUMBER.pack(pid))
            line.sendall(NUMBER.pack(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])))
        os._exit(0)


def _main():
    for name in IMPORTS:
        import_module(name)
    gc.freeze()  # Or each fork's first collection would copy every page.
    number, *streams = _fork_on_request()
    for standard, stream in enumerate(streams):
        os.dup2(stream, standard)
        os.close(stream)
    with socket.socket(fileno=number) as line, line.makefile("rb") as request:
        (flag, program, *arguments), env, folder = json.loads(request.readline())
        _fork_and_watch(line)
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.path.insert(0, folder)
    sys.argv = [flag, *arguments]
    if flag == "-m":
        runpy.run_module(program, run_name="__main__", alter_sys=True)
    else:
        # A worker that the program spawns would otherwise run this file first.
        main = sys.modules["__main__"] = ModuleType("__main__")
        exec(program, vars(main))


if __name__ == "__main__":
    _main()
