"""Who is connected, and the path of an act: judge it, store it, and only then tell the players."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakValueDictionary

from tablier.games.errors import IllegalError, InputError
from tablier.games.protocol import Seat, other
from tablier.games.registry import find_game
from tablier.rooms import views
from tablier.rooms.errors import ReplacedError, RoomError, StoreError
from tablier.rooms.outbox import Outbox
from tablier.rooms.room import Change, Room, apply, open_room
from tablier.rooms.store import Claim, Store
from tablier.rooms.wire import Ack, Act, Hello, Presence, Refused

SWEEP_SECONDS = 60 * 60

T = TypeVar("T")


@dataclass(eq=False)
class _Gathering:
    """One room's connections. Its lock keeps their messages in the order of the room's versions."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    seats: dict[Seat, Outbox] = field(default_factory=dict)
    # What the seats were last told. The store checks it again as it saves.
    room: Room = field(init=False)

    @property
    def present(self) -> tuple[bool, bool]:
        return 0 in self.seats, 1 in self.seats

    def tell(self, seat: Seat, text: str) -> None:
        if outbox := self.seats.get(seat):
            outbox.send(text)


@dataclass(frozen=True, slots=True)
class Visit:
    """One connection to one seat."""

    claim: Claim
    outbox: Outbox
    gathering: _Gathering


class Hub:
    def __init__(self, store: Store, rules: Executor) -> None:
        self.store = store
        self._rules = rules
        # Weak, so that a room leaves memory with its last visit.
        self._gatherings: WeakValueDictionary[str, _Gathering] = WeakValueDictionary()

    async def create(self, token: str, game: str, options: object, name: str) -> str:
        return await self.store.create(token, open_room(find_game(game), options, name, _nonce()))

    async def join(self, invite: str, token: str, name: str) -> Seat:
        gathering = self._gatherings.setdefault(invite, _Gathering())
        async with gathering.lock:
            seat, room = await self.store.join(invite, token, name)
            if room and gathering.seats and gathering.room.version == room.version - 1:
                gathering.room = room
                gathering.tell(0, views.join_update(room))
            elif room:
                await self._catch_up(invite, gathering, room)
            return seat

    async def enter(self, invite: str, hello: Hello, outbox: Outbox) -> Visit:
        """Takes the seat and sends a snapshot, or raises a RoomError. Every visit must `leave`."""
        gathering = self._gatherings.setdefault(invite, _Gathering())
        async with gathering.lock:
            claim, room = await self.store.claim(invite, hello.token, hello.tab, resume=hello.resume)
            seat = claim.seat
            if earlier := gathering.seats.get(seat):
                earlier.end(ReplacedError())
            await self._catch_up(invite, gathering, room)
            present = (seat == 0 or 0 in gathering.seats, seat == 1 or 1 in gathering.seats)
            outbox.send(await self._snapshot(invite, room, seat, present))
            gathering.seats[seat] = outbox
            if not earlier:
                gathering.tell(other(seat), Presence(present=present).model_dump_json())
            return Visit(claim, outbox, gathering)

    async def leave(self, visit: Visit) -> None:
        gathering, seat = visit.gathering, visit.claim.seat
        async with gathering.lock:
            if gathering.seats.get(seat) is visit.outbox:
                del gathering.seats[seat]
                gathering.tell(other(seat), Presence(present=gathering.present).model_dump_json())

    async def act(self, visit: Visit, act: Act) -> None:
        """Every act is answered: with its update, an ack, a refusal, or the end of the connection."""
        async with visit.gathering.lock:
            if visit.outbox.ended:
                return
            try:
                await self._accept(visit, act)
            except InputError as refusal:
                await self._turn_down(visit, act, refusal)
            except StoreError as error:
                visit.outbox.send(_refused(act, "store_failed", str(error)))

    async def sweep(self) -> None:
        """An open connection counts as activity. Rooms that have had none for too long are deleted."""
        await self.store.keep_alive([invite for invite, found in self._gatherings.items() if found.seats])
        await self.store.sweep()

    @property
    def rooms_connected(self) -> int:
        return sum(bool(found.seats) for found in self._gatherings.values())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(self._keep_sweeping())
        yield
        sweeping.cancel()

    async def _keep_sweeping(self) -> None:
        while True:
            # The store has logged the failure, and the next sweep will make up for it.
            with suppress(StoreError):
                await self.sweep()
            await asyncio.sleep(SWEEP_SECONDS)

    async def _accept(self, visit: Visit, act: Act) -> None:
        gathering, claim = visit.gathering, visit.claim
        room, present = gathering.room, gathering.present
        if act.version != room.version:
            raise _stale()
        change, updates = await self._off_the_loop(lambda: _judge(room, claim.seat, act, present))
        if not await self.store.save(claim, act.id, change):
            raise _stale()
        if change.room.round != room.round:
            visit.outbox.send(Ack(id=act.id, version=change.room.version).model_dump_json())
            await self._catch_up(claim.invite, gathering, change.room)
            return
        gathering.room = change.room
        for seat, update in zip(views.SEATS, updates, strict=True):
            gathering.tell(seat, update)

    async def _turn_down(self, visit: Visit, act: Act, refusal: InputError) -> None:
        """Only now is the id looked up, so that an ordinary act does not pay for it."""
        gathering, claim, outbox = visit.gathering, visit.claim, visit.outbox
        try:
            room, stored = await self.store.recall(claim, act.id)
            await self._catch_up(claim.invite, gathering, room)
            if stored is not None:
                outbox.send(Ack(id=act.id, version=stored).model_dump_json())
            elif act.version != room.version:
                outbox.send(_refused(act, "stale", _stale().message))
                outbox.send(await self._snapshot(claim.invite, room, claim.seat, gathering.present))
            else:
                outbox.send(_refused(act, refusal.code, refusal.message))
        except RoomError as error:
            outbox.end(error)

    async def _catch_up(self, invite: str, gathering: _Gathering, room: Room) -> None:
        """Sends snapshots if the seats have not been told of this state."""
        behind = gathering.seats and gathering.room.version != room.version
        gathering.room = room
        for seat, outbox in gathering.seats.items() if behind else ():
            try:
                outbox.send(await self._snapshot(invite, room, seat, gathering.present))
            except StoreError as error:
                outbox.end(error)

    async def _snapshot(self, invite: str, room: Room, seat: Seat, present: tuple[bool, bool]) -> str:
        read_history = await self.store.history(invite, room)
        return await self._off_the_loop(lambda: views.snapshot(room, read_history(), seat, present))

    async def _off_the_loop(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._rules, work)


def _judge(room: Room, seat: Seat, act: Act, present: tuple[bool, bool]) -> tuple[Change, list[str]]:
    change = apply(room, seat, act.act, present, _nonce())
    return change, views.updates(room, change, seat, act.id)


def _nonce() -> str:
    return secrets.token_hex(32)


def _stale() -> IllegalError:
    return IllegalError("stale", "the room has changed since the version that this act names")


def _refused(act: Act, code: str, message: str) -> str:
    return Refused(id=act.id, code=code, message=message).model_dump_json()
