"""Backgammon's ids and files, as the routes see them."""

from collections.abc import Mapping

from tablier.formats.backgammon.match import Match
from tablier.formats.backgammon.match_json import match_data, match_of_all, read_match_data
from tablier.formats.backgammon.matches import file_text, losses, read_match, write_match
from tablier.formats.backgammon.positions import position_from_state, position_from_text
from tablier.formats.backgammon.scored import scored_games
from tablier.formats.protocol import Formats
from tablier.games.record import Record


class MatchFiles:
    match_shape = Match
    from_records = staticmethod(match_of_all)
    to_json = staticmethod(match_data)
    write = staticmethod(write_match)

    def read(self, data: bytes) -> Match:
        return read_match(file_text(data))

    def from_json(self, data: Mapping[str, object], earlier_scores: list[tuple[int, int]]) -> Match:
        return read_match_data(data, earlier_scores)

    def records(self, match: Match) -> list[Record]:
        return [game.record for game in scored_games(match)]

    def losses(self, match: Match, format_name: str) -> list[str]:
        return [loss.name.lower() for loss in losses(match, format_name)]


BACKGAMMON_FORMATS = Formats(position_from_text, position_from_state, MatchFiles())
