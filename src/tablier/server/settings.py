"""What a server can be told."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path

from tablier.games.record import MOST_ACTIONS

# Each worker holds every engine in memory.
MOST_ENGINE_WORKERS = 4


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def usual_engine_workers(workers: int = 1) -> int:
    """A server process's share of one for each usable core, less one for the server itself."""
    return max(1, min(usable_cores() - 1, MOST_ENGINE_WORKERS) // workers)


@dataclass(frozen=True, slots=True)
class Settings:
    bundle: Path = Path(__file__).parent / "static"
    engine_workers: int = field(default_factory=usual_engine_workers)
    engine_seconds: float = 1.5
    most_waiting_jobs: int = 64
    listening: tuple[str, int] = ("127.0.0.1", 8000)
    public_url: str | None = None
    database: str | None = field(default=None, repr=False)
    workers: int = 1
    trusted_proxies: tuple[str, ...] = ()
    log_format: str = "auto"
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    # Room for a record with the most actions that one may have.
    body_bytes: int = 512 * 1024
    message_bytes: int = 4096
    json_depth: int = 32
    record_actions: int = MOST_ACTIONS
    # For these, 0 means no limit.
    messages_per_second: int = 30
    rooms_per_address: int = 300
    connections_per_address: int = 500
    engine_requests_per_address: int = 32
