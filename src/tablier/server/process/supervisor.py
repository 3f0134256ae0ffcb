"""Several server processes on one listening socket. The parent only keeps them running."""

import logging
import multiprocessing
import os
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection
from threading import Thread

from tablier.games.errors import InputError
from tablier.logs import set_up_logs
from tablier.server.settings import Settings

GLANCE_SECONDS = 0.05
# So that a worker which cannot start, say for want of its database, is not started in a tight loop.
RESTART_SECONDS = 1
STOP_SECONDS = 15

_SPAWN = multiprocessing.get_context("spawn")
log = logging.getLogger(__name__)


class _Worker:
    def __init__(self, settings: Settings, listener: socket.socket, number: int) -> None:
        if settings.metrics_port:
            settings = replace(settings, metrics_port=settings.metrics_port + number)
        self.born = time.monotonic()
        self.news, far_end = _SPAWN.Pipe(duplex=False)
        self.process = _SPAWN.Process(target=_work, args=(settings, listener, far_end))
        with far_end:
            self.process.start()

    def failure(self) -> InputError | None:
        """Waits for the worker's one word: None when it answers requests, or why it never will."""
        try:
            error: InputError | None = self.news.recv()
        except EOFError:
            return InputError("cannot_start", "a server process ended as it started")
        return error


def supervise(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: signals.append(received))
    workers: list[_Worker] = []
    try:
        workers.extend(_Worker(settings, listener, number) for number in range(settings.workers))
        for worker in workers:
            while not (signals or worker.news.poll(GLANCE_SECONDS)):
                pass
            if not signals and (error := worker.failure()):
                raise error
        if not signals:
            on_ready()
        while not signals:
            _replace_ended(workers, settings, listener)
            time.sleep(GLANCE_SECONDS)
    finally:
        listener.close()
        _stop(workers)


def _replace_ended(workers: list[_Worker], settings: Settings, listener: socket.socket) -> None:
    for number, worker in enumerate(workers):
        if worker.process.is_alive() or time.monotonic() < worker.born + RESTART_SECONDS:
            continue
        reason = worker.failure() or f"exit code {worker.process.exitcode}"
        log.warning("Server process %s ended (%s), and is being replaced", worker.process.pid, reason)
        try:
            workers[number] = _Worker(settings, listener, number)
        except OSError as error:
            log.error("A server process could not be started: %s", error)
            worker.born = time.monotonic()


def _stop(workers: list[_Worker]) -> None:
    for worker in workers:
        worker.process.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()
        worker.process.join()


def _work(settings: Settings, listener: socket.socket, news: Connection) -> None:
    # Ctrl-C reaches the whole process group, and the parent passes it on as SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_stop_after_parent, name="parent-watch", daemon=True).start()
    set_up_logs(settings.log_format)
    # Imported here, so that the parent stays small.
    from tablier.server.process.running import run

    def tell(error: InputError | None = None) -> None:
        with suppress(BrokenPipeError):
            news.send(error)

    try:
        run(settings, listener, tell)
    except InputError as error:
        tell(error)


def _stop_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(STOP_SECONDS)
        os._exit(1)
