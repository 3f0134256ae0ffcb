"""The cores and memory that this process may use. In a container they are less than the machine's."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path, PurePosixPath

_MEGABYTE = 1 << 20


def usable_cores(root: Path = Path("/")) -> int:
    if sys.platform != "linux":
        return os.cpu_count() or 1
    cores = [len(os.sched_getaffinity(0))]
    for group in _control_groups(root, "cpu"):
        match _numbers(group / "cpu.max", group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us"):
            case [quota, period]:
                cores.append(ceil(quota / period))
    return min(cores)


def usable_megabytes(root: Path = Path("/")) -> int:
    """Where the system does not say what is free, half of what it has."""
    if sys.platform == "win32":
        kilobytes = ctypes.c_ulonglong()
        ctypes.windll.kernel32.GetPhysicallyInstalledSystemMemory(ctypes.byref(kilobytes))
        return kilobytes.value * 1024 // 2 // _MEGABYTE
    free = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
    for line in _text(root / "proc/meminfo").splitlines():
        if line.startswith("MemAvailable:"):
            free = int(line.split()[1]) * 1024
    limits = [
        limit
        for group in _control_groups(root, "memory")
        for limit in _numbers(group / "memory.max", group / "memory.high", group / "memory.limit_in_bytes")
    ]
    return min([free, *limits]) // _MEGABYTE


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """This process's groups, of either version, and all above them. Some of these folders may not exist.

    A container often has its own group mounted as the top one, while /proc still gives the host's path.
    """
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            own = PurePosixPath(path.lstrip("/"))
            for group in own, *own.parents:
                yield root / "sys/fs/cgroup" / (controller if controllers else "") / group


def _numbers(*files: Path) -> list[int]:
    """Without "max" and -1, which mean that there is no limit."""
    return [int(word) for file in files for word in _text(file).split() if word.isdigit()]


def _text(file: Path) -> str:
    with suppress(OSError):
        return file.read_text(errors="replace")
    return ""
