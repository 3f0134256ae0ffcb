"""Defaults follow the memory and cores that the process may use."""

import os

import pytest

from tablier.engines.pool.machine import usable_cores, usable_megabytes
from tablier.server import settings
from tablier.server.settings import Settings, usual_engine_workers
from tests.server.processes import linux_only

HALF_GIGABYTE = 512 << 20
V1_UNLIMITED = 9223372036854771712


def machine(root, groups, files):
    proc = {"proc/meminfo": "MemTotal: 16777216 kB\nMemAvailable:    8388608 kB", "proc/self/cgroup": groups}
    for name, text in (proc | {f"sys/fs/cgroup/{name}": text for name, text in files.items()}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{text}\n")
    return root


@linux_only
@pytest.mark.parametrize(
    ("groups", "files", "megabytes"),
    [
        ("0::/", {}, 8192),
        ("0::/", {"memory.max": "max"}, 8192),
        ("0::/", {"memory.max": 64 << 30}, 8192),
        ("0::/", {"memory.max": HALF_GIGABYTE}, 512),
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": HALF_GIGABYTE, "c/memory.max": 1}, 512),
        ("0::/a", {"a/memory.max": "max", "a/memory.high": HALF_GIGABYTE}, 512),
        ("4:memory:/a\n0::/", {"memory/a/memory.limit_in_bytes": V1_UNLIMITED}, 8192),
        ("4:memory:/a\n1:cpu:/b", {"memory/a/memory.limit_in_bytes": HALF_GIGABYTE}, 512),
        ("4:memory:/docker/f00d", {"memory/memory.limit_in_bytes": HALF_GIGABYTE}, 512),
    ],
)
def test_the_memory_is_the_least_of_what_is_free_and_every_limit(tmp_path, groups, files, megabytes):
    assert usable_megabytes(machine(tmp_path, groups, files)) == megabytes


@linux_only
@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("0::/", {"cpu.max": "max 100000"}, 16),
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("1:cpu,cpuacct:/", {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000}, 16),
        ("1:cpu,cpuacct:/", {"cpu/cpu.cfs_quota_us": 50000, "cpu/cpu.cfs_period_us": 100000}, 1),
    ],
)
def test_the_cores_follow_a_containers_quota(tmp_path, monkeypatch, groups, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(16))
    assert usable_cores(machine(tmp_path, groups, files)) == cores


@pytest.mark.parametrize(
    ("cores", "megabytes", "servers", "playing", "reviewing"),
    [
        (4, 256, 1, 1, 0),
        (4, 512, 1, 1, 0),
        (2, 1024, 1, 1, 1),
        (4, 1024, 1, 2, 0),
        (4, 2048, 1, 3, 2),
        (16, 8192, 1, 4, 4),
        (8, 1024, 2, 1, 0),
        (8, 8192, 2, 2, 2),
    ],
)
def test_workers_fit_the_memory_and_moves_come_before_reviews(
    monkeypatch, cores, megabytes, servers, playing, reviewing
):
    monkeypatch.setattr(settings, "usable_cores", lambda: cores)
    monkeypatch.setattr(settings, "usable_megabytes", lambda: megabytes)
    assert usual_engine_workers(servers) == playing
    chosen = Settings(memory_megabytes=megabytes, workers=servers, engine_workers=playing)
    assert chosen.review_workers == reviewing
