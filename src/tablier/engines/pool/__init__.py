"""Worker processes for work that is too heavy, or too hard to interrupt, for the server's own process."""

from tablier.engines.pool.attempt import NoAnswerError
from tablier.engines.pool.orders import watch
from tablier.engines.pool.pace import Patience
from tablier.engines.pool.pool import NoEngineError, Pool
from tablier.engines.pool.waiting import BusyError, Priority, TooManyJobsError

__all__ = [
    "BusyError",
    "NoAnswerError",
    "NoEngineError",
    "Patience",
    "Pool",
    "Priority",
    "TooManyJobsError",
    "watch",
]
