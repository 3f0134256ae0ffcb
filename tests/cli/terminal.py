"""A `tablier` command that shows its progress on a terminal, and that Ctrl-C can stop."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest


@contextmanager
def on_terminal(*arguments, **options):
    """Yields the process, and a function that returns what it shows until any of the given texts."""
    screen, terminal = pytest.importorskip("pty").openpty()
    process = subprocess.Popen(
        [sys.executable, "-m", "tablier", *arguments],
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **{"stdout": terminal} | options,
    )
    os.close(terminal)

    def read_until(*texts):
        shown = b""
        while not any(text in shown for text in texts):
            shown += os.read(screen, 4096) or pytest.fail(f"the command ended with {shown!r}")
        return shown

    try:
        yield process, read_until
    finally:
        process.kill()
        process.wait()
        os.close(screen)
