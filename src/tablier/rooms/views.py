"""What each seat is told, as JSON text. Replays and move graphs are slow: keep them off the event loop."""

from dataclasses import replace

from tablier.games.errors import InputError
from tablier.games.frame import describe, frame_of, frames_of
from tablier.games.protocol import Seat, Turn
from tablier.games.record import write_record
from tablier.rooms.room import Change, Room, apply
from tablier.rooms.store import Entry, History
from tablier.rooms.wire import DiceInfo, RoomInfo, RoundOffer, Snapshot, Update

SEATS: tuple[Seat, Seat] = (0, 1)


def info_of(room: Room) -> RoomInfo:
    dice, offer = room.dice, room.offer
    # Only whether a link is held: with the link itself, the other seat could foresee the roll.
    revealed = (dice.held[0] is not None, dice.held[1] is not None)
    return RoomInfo(
        version=room.version,
        round=room.round,
        names=room.names,
        joined=room.joined,
        offer=RoundOffer(seat=offer.seat, options=offer.options) if offer else None,
        dice=DiceInfo(nonce=dice.nonce, commitments=dice.commitments, revealed=revealed),
    )


def snapshot(room: Room, history: History, seat: Seat, present: tuple[bool, bool]) -> str:
    return Snapshot(
        seat=seat,
        room=info_of(room),
        record=write_record(history.record),
        frames=frames_of(history.record, with_moves=room.table.status == Turn(seat)),
        links=history.links,
        present=present,
    ).model_dump_json()


def join_update(room: Room) -> str:
    return Update(room=info_of(room), action=None, frame=None, links=None, ack=None).model_dump_json()


def updates(before: Room, change: Change, sender: Seat, act_id: str) -> list[str]:
    """One for each seat."""
    table, action, info = change.room.table, change.action, info_of(change.room)
    frame = frame_of(table, describe(before.table, action), with_moves=False) if action else None

    def update(seat: Seat) -> str:
        shown = frame
        if frame and frame.status == Turn(seat):
            shown = replace(frame, moves=table.game.legal_moves(table.state))
        ack = act_id if seat == sender else None
        return Update(room=info, action=action, frame=shown, links=change.links, ack=ack).model_dump_json()

    return [update(seat) for seat in SEATS]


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
