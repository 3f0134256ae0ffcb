"""Backgammon's ids and files, as the routes see them."""

from collections.abc import Mapping

from tablier.formats.backgammon.match import Match
from tablier.formats.backgammon.match_json import match_data, match_of, read_match_data
from tablier.formats.backgammon.matches import file_text, losses, read_match, write_match
from tablier.formats.backgammon.positions import position_from_state, position_from_text
from tablier.formats.protocol import Formats


class MatchFiles:
    match_shape = Match
    from_record = staticmethod(match_of)
    to_json = staticmethod(match_data)
    write = staticmethod(write_match)

    def read(self, data: bytes) -> Match:
        return read_match(file_text(data))

    def from_json(self, data: Mapping[str, object], earlier_scores: list[tuple[int, int]]) -> Match:
        return read_match_data(data).after(earlier_scores)

    def losses(self, match: Match, format_name: str) -> list[str]:
        return [loss.name.lower() for loss in losses(match, format_name)]


BACKGAMMON_FORMATS = Formats(position_from_text, position_from_state, MatchFiles())
