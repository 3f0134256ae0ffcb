"""What crosses the pipe. A worker is sent a Job, and perhaps Orders. It sends Answers, then one Finished."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Protocol, TypeAlias

from tablier.games.errors import InputError

# A call that can be pickled, and that yields ever better answers.
Job: TypeAlias = Callable[[], Iterable[Any]]


class Order(Enum):
    HURRY = "give your best answer so far"
    STOP = "give no more answers"


@dataclass(frozen=True, slots=True)
class Answer:
    value: Any


@dataclass(frozen=True, slots=True)
class Finished:
    refusal: InputError | None = None


class Channel(Protocol):
    """One end of a pipe, whose class differs between Windows and the rest."""

    def send(self, message: Any, /) -> None: ...

    def recv(self) -> Any: ...

    def poll(self, timeout: float = ..., /) -> bool: ...
