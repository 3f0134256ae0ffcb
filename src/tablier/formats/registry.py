"""The ids and files that each game has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tablier.formats import positions
from tablier.formats.backgammon.mat_writer import Loss
from tablier.formats.backgammon.match import Match
from tablier.formats.backgammon.match_json import match_of, read_match_data
from tablier.formats.backgammon.matches import losses, read_match, write_match
from tablier.formats.positions import SharedPosition


@dataclass(frozen=True, slots=True)
class Files:
    read: Callable[[str], Match]
    match_of: Callable[[object, tuple[str, str]], Match]
    match_from: Callable[[Mapping[str, object]], Match]
    write: Callable[[Match, str], str]
    losses: Callable[[Match, str], list[Loss]]


@dataclass(frozen=True, slots=True)
class Formats:
    position_from_text: Callable[[str], SharedPosition]
    position_from_state: Callable[[Any], SharedPosition]
    files: Files | None = None


FORMATS: Mapping[str, Formats] = {
    "backgammon": Formats(
        positions.backgammon_from_text,
        positions.backgammon_from_state,
        Files(read_match, match_of, read_match_data, write_match, losses),
    ),
    "cram": Formats(positions.cram_from_text, positions.cram_from_state),
}
