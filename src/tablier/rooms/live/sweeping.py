"""Deletes the rooms that nobody has used for too long."""

from tablier.rooms.live.live_room import LiveRooms
from tablier.rooms.store.expiry import Expiry


async def sweep(expiry: Expiry, rooms: LiveRooms) -> None:
    """An open connection counts as use."""
    await expiry.renew([live.invite for live in rooms.connected()])
    await expiry.sweep()
