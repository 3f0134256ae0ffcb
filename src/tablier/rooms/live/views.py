"""What each seat is told, as JSON text in the shapes of wire.py.

Building those models would double the cost of a move, so the tests check every message against them instead.
"""

from tablier.games.errors import InputError
from tablier.games.frame import describe, frames_of
from tablier.games.protocol import Seat, Turn
from tablier.games.record import write_record
from tablier.rooms.live.encoding import json_text
from tablier.rooms.rules.chains import with_seat
from tablier.rooms.rules.room import Change, Room, apply
from tablier.rooms.store.store import Claim, Entry, History

SEATS: tuple[Seat, Seat] = (0, 1)


def info_of(room: Room) -> dict[str, object]:
    """A RoomInfo."""
    dice = room.dice
    # Only whether a link is held: with the link itself, the other seat could foresee the roll.
    revealed = (dice.held[0] is not None, dice.held[1] is not None)
    return {
        "version": room.version,
        "round": room.round,
        "names": room.names,
        "joined": room.joined,
        "offer": room.offer,
        "dice": {
            "nonce": dice.nonce,
            "commitments": dice.commitments,
            "revealed": revealed,
            "salts": dice.salts,
            "restarts": dice.restarts,
            "agreed": dice.agreed,
        },
    }


def snapshot(
    room: Room, history: History, before: History | None, claim: Claim, present: tuple[bool, bool]
) -> str:
    """`before` is the history of `room.previous`, for the seat that is owed it."""
    seat, previous = claim.seat, None
    if room.previous and before:
        record, frames = write_record(before.record), frames_of(before.record, with_moves=False)
        previous = {"nonce": room.previous.nonce, "record": record, "frames": frames}
    return json_text(
        {
            "type": "snapshot",
            "seat": seat,
            "room": info_of(room),
            "record": write_record(history.record),
            "frames": frames_of(history.record, with_moves=room.table.status == Turn(seat)),
            "links": history.links,
            "present": present,
            "epoch": claim.epoch,
            "previous": previous,
        }
    )


def join_update(room: Room) -> str:
    return updates(room, Change(room), 1, "")[0]


def updates(before: Room, change: Change, sender: Seat, act_id: str) -> list[str]:
    """An Update for each seat. The text that they share is written once, and left open at its end."""
    room, action, links = change
    table = room.table
    shared: dict[str, object] = {"type": "update", "room": info_of(room), "action": action, "links": links}
    if action:
        status, played = table.status, describe(before.table, action)
        view = table.game.view(table.state)
        shared["frame"] = {"state": table.to_token(), "status": status, "view": view, "played": played}
        start = json_text(shared).removesuffix("}}")
        rests = [',"moves":null}'] * 2
        if isinstance(status, Turn):
            rests[status.seat] = f',"moves":{json_text(table.game.legal_moves(table.state))}}}'
    else:
        start, rests = json_text(shared).removesuffix("}"), [',"frame":null'] * 2
    acks = with_seat(("null", "null"), sender, json_text(act_id))
    return [f'{start}{rests[0]},"ack":{acks[0]}}}', f'{start}{rests[1]},"ack":{acks[1]}}}']


def retold(before: Room, missed: list[Entry], after: Room) -> list[list[str]] | None:
    """The updates for acts that another server stored. None where it takes a snapshot."""
    if (before.round, before.joined) != (after.round, after.joined):
        return None
    told = []
    for seat, act_id, act in missed:
        try:
            change = apply(before, seat, act, (True, True), lambda: after.dice.nonce)
        except InputError:
            return None  # The other server runs another release.
        told.append(updates(before, change, seat, act_id))
        before = change.room
    return told if before.version == after.version else None
