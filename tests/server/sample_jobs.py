"""Jobs for the pool's tests. Workers import this module, so it stays light."""

import os
import signal
import time
from pathlib import Path

from tablier.games.errors import IllegalError


def answers(*values):
    yield from values


def pid():
    yield os.getpid()


def hangs(*values):
    yield from values
    time.sleep(600)


def crashes(*values):
    yield from values
    os._exit(1)


def raises(*values):
    yield from values
    raise RuntimeError("a fault in an engine")


def refuses():
    raise IllegalError("too_big", "this board is too big")


def unpicklable():
    yield lambda: None


def counts_for_ever(started: Path):
    started.touch()
    for number in range(60_000):
        yield number
        time.sleep(0.01)


def waits_at(gate: Path):
    """Says that it has started, then holds its worker until the gate opens."""
    gate.with_suffix(".started").touch()
    while not gate.exists():
        time.sleep(0.01)
    yield "through"


def notes(log: Path, word):
    with log.open("a") as file:
        file.write(f"{word} ")
    yield word


def surroundings():
    yield os.nice(0), os.environ["OMP_NUM_THREADS"], signal.getsignal(signal.SIGINT)
