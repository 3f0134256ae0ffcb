"""Worker processes for work that is too heavy, or too hard to interrupt, for the server's own process."""

from tablier.server.pool.attempt import NoAnswerError
from tablier.server.pool.orders import watch
from tablier.server.pool.pace import Patience
from tablier.server.pool.pool import NoEngineError, Pool
from tablier.server.pool.waiting import BusyError, GreedyError, Priority

__all__ = [
    "BusyError",
    "GreedyError",
    "NoAnswerError",
    "NoEngineError",
    "Patience",
    "Pool",
    "Priority",
    "watch",
]
