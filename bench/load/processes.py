"""What a process and its descendants use."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bench.machine import cpu_seconds


def family(pid: int) -> list[int]:
    """The process first, then its descendants."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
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


def resident_megabytes(pid: int) -> float:
    pages = sum(int(Path(f"/proc/{member}/statm").read_text().split()[1]) for member in family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
