"""What a server can be told."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path

# Each worker holds every engine in memory.
MOST_ENGINE_WORKERS = 4


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def usual_engine_workers() -> int:
    """One for each core that this process may use, less one for the server itself."""
    return max(1, min(usable_cores() - 1, MOST_ENGINE_WORKERS))


@dataclass(frozen=True, slots=True)
class Settings:
    bundle: Path = Path(__file__).parent / "static"
    engine_workers: int = field(default_factory=usual_engine_workers)
    engine_seconds: float = 1.5
    most_waiting_jobs: int = 64
    listening: tuple[str, int] = ("127.0.0.1", 8000)
    public_url: str | None = None
