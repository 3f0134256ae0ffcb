"""What each seat is told of one change, as JSON text."""

import msgspec

from tablier.games.actions import Action
from tablier.games.errors import InputError
from tablier.games.frame import Frame, frame_of
from tablier.games.protocol import Seat, Turn
from tablier.games.table import Table
from tablier.rooms.rules.room import apply
from tablier.rooms.rules.state import Change, Room
from tablier.rooms.store.transactions import StoredAct
from tablier.rooms.wire import DiceInfo, RoomInfo, Update

SEATS: tuple[Seat, Seat] = (0, 1)


def info_of(room: Room) -> RoomInfo:
    dice = room.dice
    return RoomInfo(
        version=room.version,
        round=room.round,
        names=room.names,
        joined=room.joined,
        offer=room.offer,
        dice=DiceInfo(
            nonce=dice.nonce,
            commitments=dice.commitments,
            # Only whether a link is held: with the link itself, the other seat could foresee the roll.
            revealed=(dice.held[0] is not None, dice.held[1] is not None),
            salts=dice.salts,
            restarts=dice.restarts,
            agreed=dice.agreed,
            ahead=(bool(dice.ahead[0]), bool(dice.ahead[1])),
            lost=dice.lost,
        ),
        match=room.series.start if room.series else None,
        pace=room.pace,
        clock=room.clock,
        club=room.club,
        ended_by=room.ended_by,
    )


def join_update(room: Room) -> str:
    return _text(Update(room=info_of(room), action=None, frame=None, links=None, ack=None))


def updates_for(before: Room, change: Change, sender: Seat, act_id: str) -> list[str]:
    """An Update for each seat."""
    room, action, links = change
    info = info_of(room)
    frames = _frames_after(before.table, action, room.table) if action else (None, None)
    return [
        _text(
            Update(
                room=info,
                action=action,
                frame=frames[seat],
                links=links,
                ack=act_id if seat == sender else None,
            )
        )
        for seat in SEATS
    ]


def _frames_after(before: Table, action: Action, after: Table) -> tuple[Frame, Frame]:
    """Only the mover's has the legal moves."""
    movers = frame_of(after, before, action, with_moves=True)
    waiters = Frame(movers.state, movers.status, movers.view, movers.played, None, movers.call, movers.match)
    return (waiters, movers) if isinstance(after.status, Turn) and after.status.seat else (movers, waiters)


def missed_updates(before: Room, missed: list[StoredAct], after: Room) -> list[list[str]] | None:
    """The updates for acts that another server stored. None where it takes a snapshot."""
    if (before.round, before.joined) != (after.round, after.joined):
        return None
    told = []
    for seat, act_id, act, at in missed:
        try:
            change = apply(before, seat, act, (True, True), lambda: after.dice.nonce, at)
        except InputError:
            return None  # The other server runs another release.
        told.append(updates_for(before, change, seat, act_id))
        before = change.room
    return told if before.version == after.version else None


def _text(update: Update) -> str:
    """Every move sends two, which as pydantic models would cost twice as much."""
    return msgspec.json.encode(update).decode()
