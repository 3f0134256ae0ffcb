"""Writes a match as GNU Backgammon's SGF."""

import re
from collections.abc import Iterator

from tablier.formats.backgammon.match import Match, plain_name
from tablier.formats.backgammon.script import CubeEvent, Script, script_of
from tablier.games.backgammon.position import BAR, OFF, Position, facing
from tablier.games.protocol import Seat, other

COLOURS = "WB"
# The name of the node that holds the board after an illegal play.
ILLEGAL_PLAY = "Illegal play"


def write_sgf(match: Match) -> str:
    white, black = _name(match.players[0], "White"), _name(match.players[1], "Black")
    trees = []
    for index, (game, is_crawford) in enumerate(zip(match.games, match.crawford_flags, strict=True)):
        script = script_of(game)
        root = (
            f"(;FF[4]GM[6]CA[UTF-8]AP[Tablier:1]MI[length:{match.length}][game:{index}]"
            f"[ws:{game.score[0]}][bs:{game.score[1]}]PW[{white}]PB[{black}]"
        )
        if match.date:
            root += f"DT[{match.date}]"
        if rules := ":".join(_rules(match, is_crawford)):
            root += f"RU[{rules}]"
        if game.winner is not None:
            root += f"RE[{COLOURS[game.winner]}+{game.points}{'R' if script.resigned else ''}]"
        trees.append("\n;".join([root, *_setup_nodes(script), *_turn_nodes(script)]) + ")\n")
    return "".join(trees)


def _rules(match: Match, is_crawford: bool) -> Iterator[str]:
    if match.cubeless:
        yield "NoCube"
    if is_crawford:
        yield "Crawford:CrawfordGame"
    elif match.length and match.crawford:
        yield "Crawford"
    elif match.jacoby:
        yield "Jacoby"


def _name(name: str, otherwise: str) -> str:
    return re.sub(r"[\]\\]", r"\\\g<0>", plain_name(name)) or otherwise


def _setup_nodes(script: Script) -> Iterator[str]:
    if script.setup:
        yield _board_node(script.setup, script.first or 0)
    if script.cube_value > 1:
        yield f"CV[{script.cube_value}]"
    if script.cube_owner is not None:
        yield f"CP[{COLOURS[script.cube_owner].lower()}]"


def _board_node(sides: Position, on_roll: Seat) -> str:
    node = f"PL[{COLOURS[on_roll]}]AE[a:y]"
    for seat, side in enumerate(sides):
        if places := "".join(f"[{_letter(point, seat)}]" * side[point] for point in range(1, BAR + 1)):
            node += f"A{COLOURS[seat]}{places}"
    return node


def _turn_nodes(script: Script) -> Iterator[str]:
    for event in script.events:
        seat = event.seat or 0
        if isinstance(event, CubeEvent):
            yield f"{COLOURS[seat]}[{event.kind}]"
        elif event.legs is None:
            yield f"PL[{COLOURS[seat]}]DI[{event.dice[0]}{event.dice[1]}]"
            if event.board:
                yield f"{_board_node(event.board, other(seat))}N[{ILLEGAL_PLAY}]"
        else:
            letters = "".join(_letter(point, seat) for leg in event.legs for point in leg)
            yield f"{COLOURS[seat]}[{event.dice[0]}{event.dice[1]}{letters}]"


def _letter(point: int, seat: int) -> str:
    return {BAR: "y", OFF: "z"}.get(point) or chr(ord("a") - 1 + (facing(point) if seat else point))
