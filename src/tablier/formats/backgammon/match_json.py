"""Our own JSON: a match, a bare record, or a record downloaded from a room."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from tablier.formats.backgammon.breaches import with_warnings
from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import HIGHEST_SCORE, CubeAction, Match, MatchGame, plain_name
from tablier.formats.backgammon.played import played_match
from tablier.formats.backgammon.script import Flaw, check_size, script_of
from tablier.formats.backgammon.transcriber import GAME, transcribe
from tablier.formats.errors import FileError
from tablier.formats.text import LARGEST_FILE
from tablier.games import reading
from tablier.games.actions import MOST_POINTS
from tablier.games.backgammon.cube import HIGHEST_CUBE, Breach
from tablier.games.errors import InputError, MalformedError
from tablier.games.protocol import Outcome
from tablier.games.record import Record, read_record
from tablier.games.writing import Json, JsonObject, as_json

FORMAT = "tablier-match"
VERSION = 1
ROOM_FORMAT = "tablier-room"

T = TypeVar("T")


def match_data(match: Match) -> JsonObject:
    """Rare fields are left out unless they are set."""
    games: list[Json] = [_without_unset(as_json(game), crawford=None) for game in match.games]
    rest = _without_unset(as_json(replace(match, games=[])), cubeless=False, after_crawford=False, left=None)
    return rest | {"games": games}


def _without_unset(data: JsonObject, **unset: bool | None) -> JsonObject:
    return {name: value for name, value in data.items() if name not in unset or value is not unset[name]}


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
    # A room's version is that of its dice proof. The record inside has its own.
    if data.get("format", ROOM_FORMAT) != ROOM_FORMAT and data.get("version") != VERSION:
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
    return match_of_all([record], names)


def match_of_all(records: Sequence[object], names: tuple[str, str]) -> Match:
    """The games of a match; or a single game, as a money session with no cube, in which gammons count."""
    if not records:
        raise MatchFault.NO_MOVES.at()
    check_size(len(records), 0)
    check_size(len(records), sum(_turns_in({"record": record}) for record in records))
    games = [_in_game(number, _read_record, record) for number, record in enumerate(records, 1)]
    if len(games) > 1 or games[0].is_in_match:
        return with_warnings(played_match(games, _names(names)))
    game = _in_game(1, _read_game, {"record": records[0]})
    return with_warnings(Match(_names(names), 0, [game], cubeless=True))


def read_match_data(data: Mapping[str, object], earlier_scores: Sequence[tuple[int, int]] = ()) -> Match:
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
    left = data.get("left")
    match = Match(
        _names(data.get("players", ("", ""))),
        reading.whole(data.get("length", 0), "length", 0, HIGHEST_SCORE),
        [_in_game(number, _read_game, game) for number, game in enumerate(games, 1)],
        reading.flag(data.get("crawford", True), "crawford"),
        reading.flag(data.get("jacoby", False), "jacoby"),
        date,
        reading.flag(data.get("cubeless", False), "cubeless"),
        reading.flag(data.get("after_crawford", False), "after_crawford"),
        None if left is None else reading.seat(left, "left"),
    )
    return _warned_again(match.after(earlier_scores), data.get("warnings"))


def _warned_again(match: Match, earlier: object) -> Match:
    """Warnings are worked out afresh. Earlier ones add what only the first file knew, such as its lines."""
    lines: defaultdict[tuple[int, str], deque[int | None]] = defaultdict(deque)
    flaws: defaultdict[int, list[tuple[Flaw, int | None]]] = defaultdict(list)
    for warning in earlier if isinstance(earlier, list) else []:
        match warning:
            case {"game": int(game), "code": str(code), "line": line}:
                lines[game, code].append(line if type(line) is int and 0 < line <= LARGEST_FILE else None)
                if code.upper() in Flaw.__members__:
                    flaws[game].append((Flaw[code.upper()], None))
    was_warned = any(code == Breach.NO_CUBE.name.lower() for _, code in lines)
    says_no_cube = match.cubeless or (was_warned and match.length != 1)
    warnings = [
        replace(warning, line=known.popleft()) if (known := lines[warning.game, warning.code]) else warning
        for warning in with_warnings(match, says_no_cube=says_no_cube, flaws=flaws).warnings
    ]
    return replace(match, warnings=warnings)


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


def _in_game(number: int, read: Callable[[object], T], data: object) -> T:
    try:
        return read(data)
    except InputError as error:
        raise FileError(error.cause if isinstance(error, FileError) else error, number) from error


def _read_record(data: object) -> Record:
    record = read_record(data)
    if record.game != GAME.name:
        raise MatchFault.VARIANT.error(text=record.game)
    return record


def _read_game(data: object) -> MatchGame:
    known = "record", "winner", "points", "score", "cube", "cube_value", "cube_owner", "crawford"
    given = reading.fields(data, "a game", *known)
    record = _read_record(given.get("record"))
    if record.is_in_match:
        raise MalformedError("in a match's games, a record has no match option, and the cube is beside it")
    status, owner, crawford = record.final().status, given.get("cube_owner"), given.get("crawford")
    game = MatchGame(
        record,
        None,
        None,
        reading.pair(given.get("score", (0, 0)), "the score", 0, HIGHEST_SCORE),
        [
            _read_cube(cube, len(record.actions))
            for cube in reading.items(given.get("cube", ()), "cube", 0, 50)
        ],
        reading.whole(given.get("cube_value", 1), "cube_value", 1, HIGHEST_CUBE),
        None if owner is None else reading.seat(owner, "cube_owner"),
        None if crawford is None else reading.flag(crawford, "crawford"),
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
