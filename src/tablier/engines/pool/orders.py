"""How a running job, in its worker process, hears what the pool wants of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tablier.engines.pool.messages import Channel, Order


class StoppedError(Exception):
    """No further answer is wanted."""


@dataclass(slots=True)
class _Listener:
    channel: Channel | None = None
    order: Order | None = None

    def latest(self) -> Order | None:
        while self.channel and self.channel.poll():
            self.order = self.channel.recv()
        return self.order


_listener = _Listener()


@contextmanager
def listening(channel: Channel) -> Iterator[None]:
    """For the length of one job."""
    _listener.channel = channel
    try:
        yield
    finally:
        _listener.channel = _listener.order = None


def is_stopped() -> bool:
    return _listener.latest() is Order.STOP


def watch() -> None:
    """A job calls this between the steps of a search. On TimeoutError it may still give a last answer."""
    match _listener.latest():
        case Order.HURRY:
            raise TimeoutError
        case Order.STOP:
            raise StoppedError
