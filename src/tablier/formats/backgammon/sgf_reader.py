"""Reads backgammon's SGF. White is seat 0. Analysis, comments and side variations are passed over."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tablier.formats.backgammon.breaches import with_warnings
from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import Match, plain_name
from tablier.formats.backgammon.mending import is_one_turn
from tablier.formats.backgammon.script import CubeEvent, Roll, Script, gains
from tablier.formats.backgammon.sgf_nodes import Node, main_lines
from tablier.formats.backgammon.sgf_writer import ILLEGAL_PLAY
from tablier.formats.backgammon.transcriber import transcribe
from tablier.formats.backgammon.variants import variant_named
from tablier.formats.backgammon.written_play import MOST_LEGS
from tablier.formats.errors import FileError
from tablier.games.backgammon.position import BAR, OFF, START, Position, facing, side_with
from tablier.games.backgammon.score import Terms, standing
from tablier.games.errors import MalformedError
from tablier.games.protocol import Seat

_USUAL_STARTS = ("", "standard", "backgammon", "normal", "default")
_SEATS: dict[str, Seat] = {"W": 0, "B": 1}
_CUBE: dict[str, Literal["double", "take", "drop"]] = {"double": "double", "take": "take", "drop": "drop"}


def read_sgf(text: str, start: int) -> Match:
    games = list(main_lines(text, start))
    scripts = [_script(nodes, number) for number, nodes in enumerate(games, 1)]
    for script, winner, points in gains(scripts):
        if script.winner == winner:
            script.points = script.points or points
    root = games[0][0]
    rules = root.text("RU").split(":")
    length = root.number("length")
    jacoby = not length and "Jacoby" in rules
    date = re.match(r"\d{4}-\d\d-\d\d", root.text("DT"), re.ASCII)
    played = transcribe(scripts, jacoby)
    match = Match(
        (plain_name(root.text("PW")), plain_name(root.text("PB"))),
        length,
        played,
        crawford=not length or "Crawford" in rules,
        jacoby=jacoby,
        date=date[0] if date else None,
        cubeless="NoCube" in rules and not any(game.cube for game in played),
    )
    may_be_crawford = match.brings_crawford(scripts[0].score)
    match = replace(match, after_crawford=may_be_crawford and "CrawfordGame" not in rules)
    roots = [nodes[0] for nodes, script in zip(games, scripts, strict=True) if not script.is_empty]
    match = match.flagged(list(_crawford_flags(match, roots)))
    return with_warnings(match, scripts, says_no_cube="NoCube" in rules)


def _crawford_flags(match: Match, roots: list[Node]) -> Iterator[bool]:
    """Each game has its own mark. Not every program writes it, so the game before may stand in for it."""
    reached = None
    for game, root, by_score in zip(match.games, roots, match.crawford_flags, strict=True):
        is_marked = "CrawfordGame" in root.text("RU").split(":")
        may_be = match.length > 1 and max(game.score) == match.length - 1
        yield (is_marked and may_be) or (by_score and game.score == reached)
        reached = standing(Terms(match.length, game.score), game.outcome).score


def _script(nodes: list[Node], number: int) -> Script:
    root = nodes[0]
    if root.text("GM") not in ("6", ""):
        raise MatchFault.OTHER_GAME.at(number, root.line)
    if variant := variant_named(f"{root.text('RU')} {root.text('SU')}"):
        raise MatchFault.VARIANT.at(number, root.line, text=variant)
    script = Script(nodes[-1].line, (root.number("ws"), root.number("bs")))
    script.score_line = script.result_line = root.line
    turns = [index for index, node in enumerate(nodes) if node.text("W") or node.text("B")]
    node, dice = root, None
    try:
        _read_result(script, root.text("RE"))
        for index, node in enumerate(nodes):
            if _read_illegal_play(script, nodes, index, dice):
                dice = None
            else:
                _read_setup(script, node)
            # PlayStrategy gives White an empty turn when Black starts, and the loser one at the end.
            if turns and turns[0] <= index <= turns[-1]:
                _read_turn(script, node)
            # Dice that are set are given again by the move that plays them.
            dice = _dice_set(script, node) or (None if node.values.keys() & _SEATS else dice)
    except MalformedError as error:
        raise FileError(error, number, node.line) from error
    if last := _dice_set(script, nodes[-1]):
        script.events.append(last)
    if not script.setup and root.text("SU").lower() not in _USUAL_STARTS:
        raise MatchFault.VARIANT.at(number, root.line, text=root.text("SU")[:30])
    return script


def _read_result(script: Script, text: str) -> None:
    """Anything else, such as `*`, `?` or `Void`, leaves the result to the moves."""
    text = "".join(text.split()).upper()
    if won := re.fullmatch(r"(W|B)(?:HITE|LACK)?(?:\+([0-9]{0,5})(.*))?", text):
        if won[3] and not won[2] and not re.match("[RTF]", won[3]):  # Resignation, time or forfeit.
            raise MatchFault.NO_POINTS.error()
        script.winner, script.points = _SEATS[won[1]], int(won[2]) if won[2] else None
    elif score := re.fullmatch(r"([1-9][0-9]{0,4})[-:–]0|0[-:–]([1-9][0-9]{0,4})", text):
        points = int(score[1] or score[2])
        # As in chess, 1-0 says only who won.
        script.winner, script.points = 0 if score[1] else 1, points if points > 1 else None


def _read_illegal_play(script: Script, nodes: list[Node], index: int, dice: Roll | None) -> bool:
    """GNU Backgammon writes one as a whole board, set after the dice or after some legal play of them."""
    node = nodes[index]
    if node.values.get("AE") != ["a:y"] or "CV" in node.values:
        return False
    # It names White in every such node, so only what follows shows whose turn comes next.
    following = next((seat for seat in map(_actor, nodes[index + 1 : index + 5]) if seat is not None), None)
    board = _board(node, START)
    if dice and dice.seat is not None and dice.seat != following:
        before = script.setup or START
        turn = (before.swapped(), board.swapped()) if dice.seat else (before, board)
        is_on_roll = following is None and _SEATS.get(node.text("PL"), dice.seat) == dice.seat
        # Before any move, such nodes more often set up a position.
        if not (script.events or node.text("N") == ILLEGAL_PLAY) and (is_on_roll or not is_one_turn(*turn)):
            return False
        script.events.append(replace(dice, is_illegal=True, board=board))
        return True
    last = script.events[-1] if script.events else None
    if not isinstance(last, Roll) or last.seat == following:
        return False
    script.events[-1] = replace(last, legs=None, is_illegal=True, board=board)
    return True


def _actor(node: Node) -> Seat | None:
    """Who moves, doubles or rolls in a node."""
    colour = next(filter(node.text, _SEATS), node.text("PL") if node.text("DI") else "")
    return _SEATS.get(colour)


def _read_setup(script: Script, node: Node) -> None:
    if not script.events:
        script.first = _SEATS.get(node.text("PL"), script.first)
    if not node.values.keys() & {"AE", "AW", "AB", "CV"}:
        if not script.events and node.text("CP") in ("w", "b"):
            script.cube_owner = _SEATS[node.text("CP").upper()]
        return
    if script.events:
        raise MatchFault.SET_IN_MID_GAME.error()
    if re.fullmatch(r"[1-9][0-9]{0,3}", node.text("CV")):
        script.cube_value = int(node.text("CV"))
    if node.values.keys() & {"AE", "AW", "AB"}:
        script.setup = _board(node, script.setup or START)


def _board(node: Node, before: Position) -> Position:
    sides = []
    for (colour, seat), side in zip(_SEATS.items(), before, strict=True):
        counts = Counter(dict(enumerate(side)))
        for point in _points(node.values.get("AE", []), seat):
            counts[point] = 0
        counts.update(_points(node.values.get(f"A{colour}", []), seat))
        sides.append(side_with(counts))
    return Position(*sides)


def _read_turn(script: Script, node: Node) -> None:
    for colour in (colour for colour in node.values if colour in _SEATS):
        seat, written = _SEATS[colour], "".join(node.text(colour).split()).lower()
        if re.fullmatch(r"resign:?\d*|accept|reject", written):
            continue  # An offer to resign, and its answer. RE gives the result.
        if not written:
            script.empty_turns[len(script.events)] = node.line
        elif written in _CUBE:
            script.events.append(CubeEvent(seat, _CUBE[written], None, node.line))
        elif roll := re.fullmatch(rf"([1-6])([1-6])((?:[a-z]{{2}}){{0,{MOST_LEGS}}})", written):
            points = [_point(letter, seat) for letter in roll[3]]
            legs = tuple(zip(points[::2], points[1::2], strict=True))
            script.events.append(Roll(seat, (int(roll[1]), int(roll[2])), legs, node.line))
        else:
            raise MatchFault.NOT_A_TURN.error(text=written[:40])


def _dice_set(script: Script, node: Node) -> Roll | None:
    if dice := re.fullmatch(r"([1-6])([1-6])", node.text("DI")):
        mover = _SEATS.get(node.text("PL"), None if script.events else script.first)
        return Roll(mover, (int(dice[1]), int(dice[2])), None, node.line)
    return None


def _points(values: list[str], seat: Seat) -> Iterator[int]:
    for value in filter(None, values):
        if not re.fullmatch(r"[a-z](:[a-z])?", value):
            raise MatchFault.NOT_A_POINT.error(text=value[:20])
        yield from (_point(chr(code), seat) for code in range(ord(value[0]), ord(value[-1]) + 1))


def _point(letter: str, seat: Seat) -> int:
    if letter in "yz":
        return BAR if letter == "y" else OFF
    point = ord(letter) - ord("a") + 1
    return facing(point) if seat else point
