"""What a server can be told."""

from dataclasses import dataclass, field
from pathlib import Path

from tablier.engines.pool.machine import usable_cores, usable_megabytes
from tablier.games.record import MOST_ACTIONS

MOST_ENGINE_WORKERS = 4
# The peaks of `python -m bench memory`, with some to spare. Each engine process holds every engine.
SERVER_MEGABYTES = 130
ENGINE_MEGABYTES = 350


def usual_engine_workers(workers: int = 1, megabytes: int | None = None) -> int:
    """A server process's share of one for each usable core but one, as far as memory allows."""
    by_cores = min(usable_cores() - 1, MOST_ENGINE_WORKERS) // workers
    return max(1, min(by_cores, _room_for_engines(workers, megabytes or usable_megabytes())))


def _room_for_engines(workers: int, megabytes: int) -> int:
    return (megabytes // workers - SERVER_MEGABYTES) // ENGINE_MEGABYTES


@dataclass(frozen=True, slots=True)
class Settings:
    bundle: Path = Path(__file__).parent / "static"
    memory_megabytes: int = field(default_factory=usable_megabytes)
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

    @property
    def review_workers(self) -> int:
        """As many again as the engine workers, as far as memory allows. With none, those do the reviews."""
        spare = _room_for_engines(self.workers, self.memory_megabytes) - self.engine_workers
        return max(0, min(self.engine_workers, spare))
