"""How long a job may wait, and how long it may think while others do."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from tablier.engines.pool.waiting import Priority, Ticket

# Seconds within which a waiting job should start. Its own thinking comes on top.
_LONGEST_WAIT = {Priority.QUICK: 0.4, Priority.MOVE: 3, Priority.HINT: 3, Priority.REVIEW: inf}


@dataclass(frozen=True, slots=True)
class Patience:
    """Seconds that the pool allows."""

    # Less than a page waits, so that no job starts just as its caller gives up.
    in_line: float = 10
    # Past its first answer, before a job may be hurried.
    least_thought: float = 0.02
    # Long, because a new worker has to import its engines first.
    first_answer: float = 20
    # Past a job's own time, before its latest answer is used.
    overtime: float = 0.5
    # Past that, before the worker is replaced. A new one must warm up again, so it pays to wait a little.
    to_stop: float = 3
    # Without a job, before a background worker is stopped.
    idle: float = 120


def time_to_hurry(started: float, waiting: Iterable[Ticket], workers: int) -> float:
    """When a job must wrap up, if it and those ahead of each waiting one are to share that one's wait evenly.

    Times are `monotonic` readings, and `waiting` is in the order of service. What a job leaves of its share
    goes to the next ones.
    """
    moment, thinkers_ahead = inf, 0
    for ticket in waiting:
        left = ticket.joined + _LONGEST_WAIT[ticket.priority] - started
        moment = min(moment, started + left / (1 + thinkers_ahead // workers))
        thinkers_ahead += ticket.priority is not Priority.QUICK
    return moment
