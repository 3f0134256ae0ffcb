"""What benchmarks need from the machine. They run on Linux."""

import ctypes
import shutil
import time
from pathlib import Path

import click

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_file(name: str) -> Path:
    if not (SHARED / name).exists():
        raise click.ClickException(f"this benchmark needs ../shared/{name}")
    return SHARED / name


def find_gnubg() -> str:
    if found := shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games"):
        return found
    raise click.ClickException("this benchmark needs gnubg on PATH")


def cpu_seconds(pid: int) -> float:
    """What a running process has used, on all its threads."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise ProcessLookupError(pid)
    return time.clock_gettime(clock.value)
