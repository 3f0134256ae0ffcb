"""What a process and its descendants use."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bench.machine import cpu_seconds

# Places in /proc/PID/stat, counted from the one after the program's name.
_PARENT = 1
_TICKS_OF_ENDED_CHILDREN = slice(13, 15)


def family(pid: int) -> list[int]:
    """The process first, then its descendants."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(stat.parent.name)] = int(_fields(stat)[_PARENT])
    found = [pid]
    for member in found:
        found += [child for child, parent in parents.items() if parent == member]
    return found


def cpu_of(pids: Iterable[int]) -> float:
    seconds = 0.0
    for pid in pids:
        with suppress(OSError):
            seconds += cpu_seconds(pid)
    return seconds


def family_cpu(pid: int) -> float:
    """The CPU seconds of a process and its descendants, with the children that have ended."""
    while True:
        ended = _cpu_of_ended_children(pid)
        running = cpu_of(family(pid))
        # A child that ended meanwhile may be in neither figure.
        if _cpu_of_ended_children(pid) == ended:
            return running + ended


def resident_megabytes(pid: int) -> float:
    pages = sum(int(Path(f"/proc/{member}/statm").read_text().split()[1]) for member in family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _cpu_of_ended_children(pid: int) -> float:
    ticks = _fields(Path(f"/proc/{pid}/stat"))[_TICKS_OF_ENDED_CHILDREN]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def _fields(stat: Path) -> list[str]:
    return stat.read_text().rpartition(")")[2].split()
