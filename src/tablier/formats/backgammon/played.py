"""The games of a match played here, as a file holds them: plain records, with the cube as notes."""

from collections.abc import Sequence
from dataclasses import replace

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import HIGHEST_SCORE, CubeAction, Match, MatchGame
from tablier.formats.errors import FileError
from tablier.games import reading
from tablier.games.actions import Action, End
from tablier.games.backgammon.state import Stakes
from tablier.games.errors import InputError
from tablier.games.matches import Call
from tablier.games.protocol import Outcome, other
from tablier.games.record import Record
from tablier.games.table import Table


def played_match(records: Sequence[Record], players: tuple[str, str]) -> Match:
    """From the version 2 records of one match, in order. They may begin and end anywhere in it."""
    games: list[MatchGame] = []
    stakes: list[Stakes] = []
    for number, record in enumerate(records, 1):
        try:
            tables = list(record.replay())
            stakes.append(_checked_stakes(tables[0].state.stakes, stakes[0] if stakes else None))
        except InputError as error:
            raise FileError(error, number) from error
        games.append(_noted_game(record, tables, stakes[-1]))
    first, ending = stakes[0], tables[-1].ended
    if len(games) > 1 and not (games[-1].record.actions or games[-1].record.options):
        del games[-1], stakes[-1]  # No format has a game that has not begun.
    match = Match(
        players,
        first.terms.length,
        games,
        jacoby=first.terms.jacoby,
        cubeless=first.cube is None,
        left=other(ending.winner) if ending and ending.reason == "leave" and first.terms.length else None,
    )
    match = replace(match, after_crawford=match.brings_crawford(games[0].score) and not first.terms.crawford)
    return match.flagged([each.terms.crawford for each in stakes])


def _checked_stakes(stakes: Stakes | None, first: Stakes | None) -> Stakes:
    if stakes is None:
        raise MatchFault.OTHER_MATCH.error()
    if first and (first.terms.length, first.terms.jacoby) != (stakes.terms.length, stakes.terms.jacoby):
        raise MatchFault.OTHER_MATCH.error()
    reading.whole(stakes.terms.length, "a match's length", 0, HIGHEST_SCORE)
    reading.pair(stakes.terms.score, "the score", 0, HIGHEST_SCORE)
    return stakes


def _noted_game(record: Record, tables: Sequence[Table], stakes: Stakes) -> MatchGame:
    actions: list[Action] = []
    notes: list[CubeAction] = []
    for action, before in zip(record.actions, tables, strict=False):
        match before.matches.call_of(before.state, action):
            case Call(seat, "double" | "take" as kind, value):
                notes.append(CubeAction(len(actions), seat, kind, value))
            case Call(seat, "pass", value):
                notes.append(CubeAction(len(actions), seat, "drop", value))
            case None if not isinstance(action, End):
                actions.append(action)
    match outcome := tables[-1].status:
        case Outcome(winner, points, "drop" | "resign" as reason):
            actions.append(End(winner, points, reason))
    setup = record.options.get("setup")
    plain = Record(record.game, {"setup": setup} if setup else {}, tuple(actions))
    game = MatchGame(plain, None, None, stakes.terms.score, notes)
    if stakes.cube:
        game = replace(game, cube_value=stakes.cube.value, cube_owner=stakes.cube.owner)
    if isinstance(outcome, Outcome) and outcome.reason != "leave":
        return replace(game, winner=outcome.winner, points=outcome.points)
    return game
