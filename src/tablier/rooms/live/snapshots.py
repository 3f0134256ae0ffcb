"""Tells a seat of its whole round."""

import asyncio
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import pairwise

from tablier.games.frame import frames_of
from tablier.games.protocol import Turn
from tablier.rooms.errors import RoomError, reporting_damage
from tablier.rooms.live.live_room import LiveRoom
from tablier.rooms.live.updates import info_of
from tablier.rooms.rules.state import PastRound, Room
from tablier.rooms.store.claims import Claim
from tablier.rooms.store.history import StoredActions, read_history
from tablier.rooms.store.transactions import Store
from tablier.rooms.wire import EarlierRound, PreviousRound, Snapshot


@dataclass(frozen=True, slots=True)
class Snapshots:
    store: Store
    threads: Executor

    async def text(self, claim: Claim, room: Room, present: tuple[bool, bool]) -> str:
        game = room.table.game.name
        actions = await self.store.actions(claim.invite, room.began, room.version)
        past = room.previous if room.previous and room.previous.seat == claim.seat else None
        past_actions = await self.store.actions(claim.invite, past.began, room.began) if past else []
        earlier = room.series.earlier if room.series else ()
        spans = pairwise([*(each.began for each in earlier), room.began])
        earlier_actions = [await self.store.actions(claim.invite, first, end - 1) for first, end in spans]

        @reporting_damage()
        def replay() -> str:
            record, links = read_history(game, room.options, actions)
            return Snapshot(
                seat=claim.seat,
                room=info_of(room),
                record=record,
                frames=frames_of(record, with_moves=room.table.status == Turn(claim.seat)),
                links=links,
                present=present,
                epoch=claim.epoch,
                now=self.store.uptime.now_for(room),
                previous=_previous_round(game, past, past_actions) if past else None,
                earlier=[
                    EarlierRound(
                        round=room.round - len(earlier) + at,
                        nonce=each.nonce,
                        record=read_history(game, each.options, earlier_actions[at]).record,
                    )
                    for at, each in enumerate(earlier)
                ],
            ).model_dump_json()

        return await asyncio.get_running_loop().run_in_executor(self.threads, replay)

    async def catch_up(self, live: LiveRoom, room: Room) -> None:
        """Moves on to this state of the room, and tells the seats if they were behind."""
        are_behind = live.seats and live.room.version != room.version
        live.room = room
        if are_behind:
            for connection in live.seats.values():
                try:
                    connection.outbox.send(await self.text(connection.claim, room, live.present))
                except RoomError as error:
                    connection.outbox.end(error)


def _previous_round(game: str, past: PastRound, actions: StoredActions) -> PreviousRound:
    record = read_history(game, past.options, actions).record
    frames = frames_of(record, with_moves=False)
    return PreviousRound(
        nonce=past.nonce, record=record, frames=frames, match=past.match, ended_by=past.ended_by
    )
