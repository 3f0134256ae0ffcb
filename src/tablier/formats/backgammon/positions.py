"""Positions to copy and paste: their ids, and records that start from them."""

import re
from dataclasses import asdict, replace

from tablier.formats.backgammon.faults import IdFault
from tablier.formats.backgammon.gnubg_id import gnubg_id
from tablier.formats.backgammon.match import HIGHEST_SCORE
from tablier.formats.backgammon.pasted import read_snapshot as read_snapshot
from tablier.formats.backgammon.snapshot import Snapshot
from tablier.formats.backgammon.xgid import xgid
from tablier.formats.protocol import SharedPosition
from tablier.games.actions import Action, Chance, Move
from tablier.games.backgammon.calls import question
from tablier.games.backgammon.cube import Cube
from tablier.games.backgammon.game import Backgammon, State
from tablier.games.backgammon.notation import read_dice
from tablier.games.backgammon.position import Dice
from tablier.games.backgammon.score import Terms
from tablier.games.backgammon.state import Stakes
from tablier.games.errors import InputError
from tablier.games.protocol import other
from tablier.games.record import Record


def read_case(text: str) -> tuple[Snapshot, Dice | None]:
    """An id with its dice, which a last word such as 31 may give."""
    *id_words, last = text.split() or [""]
    # After a bare id, whatever is too short for a Match ID is meant for dice.
    if id_words and (re.fullmatch(r"\d-?\d", last) or (len(id_words) == 1 and len(last) < 6)):
        return read_snapshot(text.rstrip().removesuffix(last)), read_dice(last)
    at = read_snapshot(text)
    return at, at.dice


def position_from_text(text: str) -> SharedPosition:
    return _share_snapshot(read_snapshot(text))


def position_from_state(state: State) -> SharedPosition:
    tied = state.opening and state.dice is not None and state.dice[0] == state.dice[1]
    dice = (max(state.dice), min(state.dice)) if state.dice and not tied else None
    at = Snapshot(state.sides, state.seat, dice)
    return _share_snapshot(_with_stakes(at, state.stakes) if state.stakes else at)


def _with_stakes(at: Snapshot, stakes: Stakes) -> Snapshot:
    terms, cube = stakes.terms, stakes.cube or Cube()
    # No id has a word for more than a raccoon, so the rest go into the value.
    named = min(cube.doubles, 3)
    return replace(
        at,
        doublings=cube.if_taken.bit_length() - 1 - named,
        cube_owner=cube.owner,
        doubled=named > 0,
        redoubles=max(named - 1, 0),
        score=(min(terms.score[0], HIGHEST_SCORE), min(terms.score[1], HIGHEST_SCORE)),
        length=min(terms.length, HIGHEST_SCORE),
        crawford=terms.crawford,
        jacoby=terms.jacoby,
    )


def _share_snapshot(at: Snapshot) -> SharedPosition:
    if at.sides.points_won or at.sides.swapped().points_won:
        raise IdFault.ALREADY_WON.error()
    swapped = replace(at, sides=at.sides.swapped(), seat=other(at.seat))
    ids = {"XGID": xgid(at), "GNU Backgammon ID": gnubg_id(at)}
    return SharedPosition(ids, _record(at), _record(swapped), _scored_if_any(at))


def _scored_if_any(at: Snapshot) -> Record | None:
    if not (
        at.length or at.doublings or at.doubled or at.cube_owner is not None or at.jacoby or any(at.score)
    ):
        return None
    try:
        record = scored_record(at)
        record.final()
    except InputError:
        return None  # The board is still of use.
    return record


def scored_record(at: Snapshot) -> Record:
    """A game from here with the id's cube and score, at the roll, the double or the turn that it shows."""
    terms = Terms(at.length, at.score, at.crawford, at.jacoby)
    options = {
        **_record(at).options,
        "match": asdict(terms),
        "transcript": {"cube": 1 << at.doublings, "owner": at.cube_owner},
    }
    actions: list[Action] = [Move("double")] * at.doubles
    if at.dice:
        asked = question(Backgammon().start(options))
        actions = [Move("roll"), Chance(at.dice)] if asked else [Chance(at.dice)]
    return Record(Backgammon.name, options, tuple(actions))


def _record(at: Snapshot) -> Record:
    options = {"setup": {"checkers": list(at.sides), "seat": at.seat}}
    return Record(Backgammon.name, options, (Chance(at.dice),) if at.dice else ())
