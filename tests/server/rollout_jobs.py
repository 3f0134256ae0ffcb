"""A real rollout as a job for the pool's tests."""

from tablier import referee
from tablier.engines.pool import watch


def endless_batch(state, started):
    """Only the pool can end it. It says when its first game is over."""
    referee.BATCH_SECONDS = 3600
    for answer in referee.rollout("backgammon", state, 12960, 1, None, None, watch):
        yield answer
        started.touch()
