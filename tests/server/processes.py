"""Looks at a server's child processes, through Linux's /proc."""

import os
import signal
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.serving import wait_until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def _stat(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return None


def is_running(pid):
    stat = _stat(pid)
    return stat is not None and stat[0] != "Z"


def children_of(parent):
    pids = [int(entry.name) for entry in Path("/proc").glob("[0-9]*")]
    return [pid for pid in pids if (stat := _stat(pid)) and int(stat[1]) == parent]


def workers_of(server):
    """Waits until the server has started a worker."""

    def workers():
        children = children_of(server.process.pid)
        return [pid for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    return wait_until(workers, "a worker")


@contextmanager
def paused(pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)
