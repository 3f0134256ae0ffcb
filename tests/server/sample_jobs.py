"""Jobs for the pool's tests. Workers import this module, so it stays light."""

import os
import signal
import time
from pathlib import Path

from tablier.engines.pool import watch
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


def thinks_until_hurried(started: Path):
    """Searches as an engine does, in steps with no answer between them."""
    yield "first"
    started.touch()
    try:
        while True:
            watch()
            time.sleep(0.005)
    except TimeoutError:
        yield "hurried"


def reviews(gate: Path, log: Path):
    """Answers only at its end, which is when the gate opens or it is hurried."""
    list(notes(log, "review"))
    gate.with_suffix(".started").touch()
    try:
        while not gate.exists():
            watch()
            time.sleep(0.005)
    except TimeoutError:
        yield "hurried"
    else:
        yield "whole"
