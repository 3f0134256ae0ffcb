"""Worker processes for work that is too heavy, or too hard to interrupt, for the server's own process."""

from tablier.server.pool.pool import NoAnswerError, NoEngineError, Patience, Pool
from tablier.server.pool.waiting import BusyError, GreedyError, Priority

__all__ = ["BusyError", "GreedyError", "NoAnswerError", "NoEngineError", "Patience", "Pool", "Priority"]
