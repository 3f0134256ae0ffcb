"""Writes a match as .mat text, in the columns that GNU Backgammon expects."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import Match, MatchGame, plain_name
from tablier.formats.backgammon.script import Event, Roll, Script, script_of
from tablier.formats.backgammon.snapshot import Snapshot
from tablier.formats.backgammon.snowie import illegal_play_text
from tablier.formats.backgammon.xgid import board_text
from tablier.games.backgammon.cube import HIGHEST_CUBE
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import START
from tablier.games.protocol import Seat, other

CELL = 30
# Long enough for a gammon to be worth what it is for money.
STAND_IN_LENGTH = 25


class Loss(Enum):
    """What .mat cannot hold; SGF lacks only the last. Pages translate the name, in lower case."""

    NO_CUBE = "that there was no cube, so other programs may find missed doubles"
    MONEY_SESSION = f"a single or money game with no double, so others see a {STAND_IN_LENGTH}-point match"
    NO_JACOBY = "that there was no Jacoby rule, so other programs may count an undoubled gammon as 1 point"
    AFTER_CRAWFORD = "that the Crawford game is past, so other programs may take the first game for it"
    STARTING_CUBE = "this cube at the start of a game, as after an automatic double"
    LAST_ROLL = "a last roll that was not played and offered no choice"
    GAME_WITHOUT_MOVES = "a game that was resigned before its first move, which other programs may skip"
    NAMES = "a name with a colon, a comma before a digit, or a leading ; or #"
    LEFT_MATCH = "that a player left the match, so it looks unfinished"


def mat_losses(match: Match) -> list[Loss]:
    scripts = [(game, script_of(game)) for game in match.games]
    applies = {
        Loss.NO_CUBE: match.cubeless,
        Loss.MONEY_SESSION: _needs_a_length(match),
        Loss.NO_JACOBY: not (match.length or match.jacoby or _needs_a_length(match))
        and any(not game.cube and (game.points or 0) > game.cube_value for game in match.games),
        Loss.AFTER_CRAWFORD: (match.after_crawford and match.brings_crawford(match.games[0].score))
        or any(game.crawford is False for game in match.games),
        Loss.STARTING_CUBE: any(
            script.cube_value > 1 and (script.setup is None or script.cube_owner is None)
            for _, script in scripts
        ),
        Loss.LAST_ROLL: any(
            isinstance(last, Roll) and last.is_unplayed and not _leaves_a_choice(game, last)
            for game, script in scripts
            for last in script.events[-1:]
        ),
        Loss.GAME_WITHOUT_MOVES: any(
            game.points and not any(_cells(game, script, Snapshot(START), match.players))
            for game, script in scripts
        ),
        Loss.NAMES: any(_name(name, "") != plain_name(name) for name in match.players),
    }
    return [loss for loss, is_lost in applies.items() if is_lost]


def write_mat(match: Match) -> str:
    lines = [f'; [EventDate "{match.date.replace("-", ".")}"]'] if match.date else []
    rule, holds = ("Crawford", match.crawford) if match.length else ("Jacoby", match.jacoby)
    lines.append(f'; [{rule} "{"On" if holds else "Off"}"]')
    if match.cubeless:
        lines.append('; [CubeLimit "1"]')
    if match.after_crawford:
        lines.append('; [CrawfordGame "Played"]')
    length = match.length
    if _needs_a_length(match):
        lines.append('; [Session "Money"]')
        length = STAND_IN_LENGTH
    lines += ["", f" {length} point match"]
    left, right = _name(match.players[0], "White"), _name(match.players[1], "Black")
    for number, (game, crawford) in enumerate(zip(match.games, match.crawford_flags, strict=True), 1):
        terms = Snapshot(START, score=game.score, length=length, crawford=crawford, jacoby=match.jacoby)
        scores = f" {f'{left} : {game.score[0]}':<{CELL + 4}}  {right} : {game.score[1]}"
        lines += ["", f" Game {number}", scores, *_game_lines(game, terms, (left, right))]
    return "\n".join(lines) + "\n"


def _needs_a_length(match: Match) -> bool:
    """In a money session GNU Backgammon applies the Jacoby rule, which voids a gammon with no cube."""
    cubeless = all(not game.cube and max(game.score) < STAND_IN_LENGTH for game in match.games)
    return cubeless and not match.length and not match.jacoby


def _name(name: str, otherwise: str) -> str:
    # The format has no escapes: a colon would start the score, a comma the rating, and ; or # a comment.
    return plain_name(re.sub(r":|,(?= *\d)|^[;# ]+", " ", plain_name(name))) or otherwise


def _game_lines(game: MatchGame, terms: Snapshot, names: tuple[str, str]) -> Iterator[str]:
    script = script_of(game)
    if script.setup:
        doublings = script.cube_value.bit_length() - 1
        yield f"; Set Pos={board_text(script.setup)}/{-doublings if script.cube_owner == 0 else doublings}"
    rows: list[list[str]] = []
    for seat, cell in _cells(game, script, terms, names):
        if not rows or not seat or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][seat or 0] = cell
    if script.first and not rows:
        raise MatchFault.BLACK_ON_ROLL.at()
    for number, (left, right) in enumerate(rows, 1):
        # The padding stays: GNU Backgammon fills out a short line with the end of the one before.
        yield f"{number:3}) {left:<{CELL}}  {right}"
    if script.points:
        indent = CELL + 8 if script.winner else 6
        yield f"{' ' * indent}Wins {script.points} point{'s' if script.points > 1 else ''}"


def _cells(
    game: MatchGame, script: Script, terms: Snapshot, names: tuple[str, str]
) -> Iterator[tuple[Seat | None, str]]:
    doubles = 0
    at = replace(terms, doublings=script.cube_value.bit_length() - 1, cube_owner=script.cube_owner)
    for index, event in enumerate(script.events):
        if isinstance(event, Roll):
            dice = f"{event.dice[0]}{event.dice[1]}:"
            if event.board:
                after = replace(at, sides=event.board, seat=other(event.seat or 0))
                yield event.seat, f"{dice} {_illegal_play(after, script.events[index + 1 :], names)}"
            elif event.legs is not None:
                yield event.seat, " ".join([dice, *(f"{source}/{target}" for source, target in event.legs)])
            elif _leaves_a_choice(game, event):
                yield event.seat, f"{dice} ????"
        elif event.kind == "double":
            doubles += 1
            owner = at.cube_owner if doubles > 1 else other(event.seat or 0)
            at = replace(at, doublings=min(event.value or 1, HIGHEST_CUBE).bit_length() - 1, cube_owner=owner)
            yield event.seat, f" {'Beavers' if doubles > 1 else 'Doubles'} => {event.value}"
        else:
            if event.kind == "drop" or doubles == 1 or event is script.events[-1]:
                yield event.seat, f" {event.kind.title()}s"
            doubles = 0


def _illegal_play(after: Snapshot, later: Sequence[Event], names: tuple[str, str]) -> str:
    """As a board, since GNU Backgammon would make the written play into another, or drop it."""
    dice = next((event.dice for event in later if isinstance(event, Roll)), None)
    return f"Illegal play ({illegal_play_text(replace(after, dice=dice), names)})"


def _leaves_a_choice(game: MatchGame, last: Roll) -> bool:
    """GNU Backgammon makes a forced play that the file leaves unplayed, which could change the result."""
    return len(legal_plays(game.record.final().state.position, last.dice)) > 1
