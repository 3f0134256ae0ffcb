"""A worker process, from the outside."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from multiprocessing import resource_tracker

from tablier.engines.pool import child

# Forking would copy the server's threads and sockets, and Windows cannot do it.
_SPAWN = multiprocessing.get_context("spawn")


class Worker:
    """Make it on a thread that outlives it: Linux ends a worker when that thread ends."""

    def __init__(self, prepare: Callable[[], None] | None, background: bool) -> None:
        _hold_back_interrupts()
        self.channel, far_end = _SPAWN.Pipe()
        self._process = _SPAWN.Process(target=child.work, args=(far_end, prepare, background), daemon=True)
        with far_end:
            self._process.start()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self.channel.close()


def _hold_back_interrupts() -> None:
    """A child inherits this thread's mask, which covers the moments before it can ignore Ctrl-C itself."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Its first start clears the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
