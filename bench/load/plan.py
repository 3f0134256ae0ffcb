"""The sizes of a run."""

from dataclasses import dataclass

from tests.postgres import Postgres


@dataclass(frozen=True)
class Plan:
    postgres: Postgres | None
    rounds: int
    rooms: int
    batches: int
    warm_up: int
    rate: int
    seconds: float
    crowd: int
    games: int
    action: int
    watchers: int
    watched_games: int

    @property
    def paced_moves(self) -> int:
        return max(1, round(self.rate * self.seconds))
