"""What a game's ids and files must provide. The routes know them only through this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from tablier.games.record import Record
from tablier.games.writing import JsonObject

LONGEST_PASTE = 4096

MatchT = TypeVar("MatchT")


@dataclass(frozen=True, slots=True)
class SharedPosition:
    """`ids` are by their names, the one for links first. `swapped` is `record` with the seats exchanged.

    `scored` is `record` as a game of a match, where the position has a score or stakes of its own.
    """

    ids: dict[str, str]
    record: Record
    swapped: Record
    scored: Record | None = None


class Files(Protocol[MatchT]):
    """A match is whatever one of the game's files holds. Input is refused with FileError."""

    match_shape: type[MatchT]

    def read(self, data: bytes) -> MatchT: ...

    def from_records(self, records: Sequence[object], names: tuple[str, str]) -> MatchT:
        """A single game, or the games of one match in order."""

    def from_json(self, data: Mapping[str, object], earlier_scores: list[tuple[int, int]]) -> MatchT:
        """`earlier_scores` are from before each of the match's first games, if those are left out."""

    def to_json(self, match: MatchT) -> JsonObject: ...

    def records(self, match: MatchT) -> list[Record]:
        """Each game, with the score and stakes that it was played for."""

    def write(self, match: MatchT, format_name: str) -> str: ...

    def losses(self, match: MatchT, format_name: str) -> list[str]:
        """A code for each thing in the match that the format cannot hold."""


@dataclass(frozen=True, slots=True)
class Formats:
    position_from_text: Callable[[str], SharedPosition]
    position_from_state: Callable[[Any], SharedPosition]
    files: Files[Any] | None = None
