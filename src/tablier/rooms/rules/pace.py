"""Whether a room waits for both players, has a clock, or lets each move at any time."""

from dataclasses import dataclass

from tablier.games.errors import MalformedError
from tablier.games.table import Table

LONGEST_DELAY = 120
SHORTEST_RESERVE, LONGEST_RESERVE = 10, 3 * 60 * 60


@dataclass(frozen=True, slots=True)
class TimeControl:
    """In seconds, for each player: a delay for each turn, then a reserve for the whole game or match."""

    delay: int
    reserve: int


@dataclass(frozen=True, slots=True)
class Pace:
    clock: TimeControl | None = None
    any_time: bool = False


PLAIN = Pace()


def check_pace(pace: Pace, start: Table) -> None:
    """Raises MalformedError unless a game that begins with `start` can be played so."""
    if (control := pace.clock) is None:
        return
    if pace.any_time:
        raise MalformedError("an any-time room has no clock", "bad_pace")
    if not 0 <= control.delay <= LONGEST_DELAY:
        raise MalformedError(f"a clock's delay is from 0 to {LONGEST_DELAY} seconds", "bad_pace")
    if not SHORTEST_RESERVE <= control.reserve <= LONGEST_RESERVE:
        limits = f"from {SHORTEST_RESERVE} to {LONGEST_RESERVE} seconds"
        raise MalformedError(f"a clock's reserve is {limits}", "bad_pace")
    if start.standing and not start.standing.length:
        raise MalformedError(
            "a clock needs a single game or a match, not an endless session", "endless_clock"
        )
