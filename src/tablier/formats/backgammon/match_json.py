"""Our own JSON: a match, a bare record, or a record downloaded from a room."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import HIGHEST_SCORE, CubeAction, Match, MatchGame, plain_name
from tablier.formats.backgammon.script import check_size, script_of
from tablier.formats.backgammon.transcriber import GAME, transcribe
from tablier.formats.errors import FileError
from tablier.games import reading
from tablier.games.actions import MOST_POINTS
from tablier.games.errors import InputError, MalformedError
from tablier.games.protocol import Outcome
from tablier.games.record import read_record
from tablier.games.writing import JsonObject, as_json

FORMAT = "tablier-match"
VERSION = 1


def match_data(match: Match) -> JsonObject:
    """The two rare flags are left out unless they are set."""
    rare = "cubeless", "after_crawford"
    return {name: value for name, value in as_json(match).items() if value or name not in rare}


def write_json(match: Match) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **match_data(match)}) + "\n"


def read_json(text: str) -> Match:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        if not text.rstrip().endswith("}") or error.pos >= len(text.rstrip()):
            raise MatchFault.CUT_OFF.at(line=error.lineno) from error
        raise MatchFault.NOT_JSON.at(line=error.lineno, detail=error.msg) from error
    except (ValueError, RecursionError) as error:
        raise MatchFault.NOT_JSON.at(detail="it is nested too deep, or has too long a number") from error
    if "format" in data and data.get("version") != VERSION:
        raise MatchFault.UNKNOWN_VERSION.at()
    try:
        if "games" in data:
            return read_match_data(data)
        if "record" in data or "actions" in data:
            return match_of(data.get("record", data), _names(data.get("names", ("", ""))))
    except FileError:
        raise
    except MalformedError as error:
        raise FileError(error) from error
    raise MatchFault.OTHER_JSON.at()


def match_of(record: object, names: tuple[str, str]) -> Match:
    """One game, as a money session with no cube, in which gammons count."""
    return Match(_names(names), 0, [_numbered_game({"record": record}, 1)], cubeless=True)


def read_match_data(data: Mapping[str, object]) -> Match:
    games = data.get("games")
    if not isinstance(games, list):
        raise MalformedError("games must be a list")
    if not games:
        raise MatchFault.NO_MOVES.at()
    check_size(len(games), 0)
    check_size(len(games), sum(map(_turns_in, games)))
    date = data.get("date")
    if date is not None and not (isinstance(date, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", date, re.ASCII)):
        raise MalformedError("the date must be like 2024-07-09")
    return Match(
        _names(data.get("players", ("", ""))),
        reading.whole(data.get("length", 0), "length", 0, HIGHEST_SCORE),
        [_numbered_game(game, number) for number, game in enumerate(games, 1)],
        reading.flag(data.get("crawford", True), "crawford"),
        reading.flag(data.get("jacoby", False), "jacoby"),
        date,
        reading.flag(data.get("cubeless", False), "cubeless"),
        reading.flag(data.get("after_crawford", False), "after_crawford"),
    )


def _turns_in(game: object) -> int:
    match game:
        case {"record": {"actions": list(actions)}}:
            return len(actions) // 2
    return 0


def _names(data: object) -> tuple[str, str]:
    match data:
        case [str(white), str(black)]:
            return plain_name(white), plain_name(black)
    raise MalformedError("the players must be two names")


def _numbered_game(data: object, number: int) -> MatchGame:
    try:
        return _read_game(data)
    except InputError as error:
        raise FileError(error.cause if isinstance(error, FileError) else error, number) from error


def _read_game(data: object) -> MatchGame:
    known = "record", "winner", "points", "score", "cube", "cube_value", "cube_owner"
    given = reading.fields(data, "a game", *known)
    record = read_record(given.get("record"))
    if record.game != GAME.name:
        raise MatchFault.VARIANT.error(text=record.game)
    status, owner = record.final().status, given.get("cube_owner")
    game = MatchGame(
        record,
        None,
        None,
        reading.pair(given.get("score", (0, 0)), "the score", 0, HIGHEST_SCORE),
        [
            _read_cube(cube, len(record.actions))
            for cube in reading.items(given.get("cube", ()), "cube", 0, 50)
        ],
        reading.whole(given.get("cube_value", 1), "cube_value", 1, MOST_POINTS // 4),
        None if owner is None else reading.seat(owner, "cube_owner"),
    )
    if game.cube:
        transcribe([script_of(game)], jacoby=False)  # Refuses cube actions that are out of turn.
    if not isinstance(status, Outcome):
        return game
    if given.get("winner", status.winner) != status.winner:
        raise MatchFault.WRONG_WINNER.error()
    points = reading.whole(given.get("points", status.points), "points", 1, MOST_POINTS)
    return replace(game, winner=status.winner, points=points)


def _read_cube(data: object, actions: int) -> CubeAction:
    match data:
        case {"at": at, "seat": seat, "kind": "double" | "take" | "drop" as kind, "value": value}:
            return CubeAction(
                reading.whole(at, "a cube action's place", 0, actions),
                reading.seat(seat, "seat"),
                kind,
                reading.whole(value, "the cube's value", 1, MOST_POINTS),
            )
    raise MalformedError("a cube action has at, seat, kind and value")
