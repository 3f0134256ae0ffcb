"""The path of an act: judge it, store it, and only then tell the players, here and on other servers."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from operator import gt
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from tablier.games.errors import IllegalError, InputError
from tablier.games.protocol import Seat, other
from tablier.games.registry import find_game
from tablier.rooms.errors import RoomError, StoreError, UnknownRoomError
from tablier.rooms.live import messages
from tablier.rooms.live.gathering import Gathering, Visit
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.live.wakeups import Wakeups
from tablier.rooms.rules.room import Room, apply, open_room
from tablier.rooms.store.store import Claim, Entry, Store
from tablier.rooms.wire import Ack, Act, Hello, Refused

__all__ = ["Hub", "Visit"]

SWEEP_SECONDS = 60 * 60
CHECK_SECONDS = 3
CHECKED_AT_ONCE = 250

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Hub:
    def __init__(self, store: Store, rules: Executor) -> None:
        self.store = store
        self._rules = rules
        # Weak, so that a room leaves memory with its last visit.
        self._gatherings: WeakValueDictionary[str, Gathering] = WeakValueDictionary()
        self._wakeups: Wakeups | None = None
        self._syncing: set[asyncio.Task[None]] = set()
        # A write that failed may have been committed all the same, so these rooms are read again.
        self._doubtful: set[Gathering] = set()

    @property
    def rooms_connected(self) -> int:
        return len(self._attended())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        self._wakeups = self.store.wakeups(lambda invites: loop.call_soon_threadsafe(self._woken, invites))
        chores = [_every(CHECK_SECONDS, self._check), _every(SWEEP_SECONDS, self.sweep)]
        try:
            yield
        finally:
            for task in (*chores, *self._syncing):
                task.cancel()
            if self._wakeups:
                self._wakeups.close()

    async def create(self, token: str, game: str, options: object, name: str) -> str:
        return await self.store.create(token, open_room(find_game(game), options, name, _nonce()))

    async def join(self, invite: str, token: str, name: str) -> Seat:
        gathering = self._gathering(invite)
        async with gathering.lock:
            seat, room = await self._write(gathering, self.store.join(invite, token, name))
            if room and gathering.seats and gathering.room.version == room.version - 1:
                gathering.room = room
                gathering.tell(0, messages.join_update(room))
            elif room:
                await self._catch_up(gathering, room)
            return seat

    async def enter(self, invite: str, hello: Hello, outbox: Outbox) -> Visit:
        """Takes the seat and sends a snapshot, or raises a RoomError. Every visit must `leave`."""
        gathering = self._gathering(invite)
        async with gathering.lock:
            claiming = self.store.claim(
                invite, hello.token, hello.tab, resume=hello.resume, last_epoch=hello.epoch
            )
            claim, room, head = await self._write(gathering, claiming)
            gathering.follow(head)
            await self._catch_up(gathering, room)
            present = gathering.presence_with(claim.seat)
            try:
                outbox.send(await self._snapshot(claim, room, present))
            except StoreError:
                self._doubtful.add(gathering)
                raise
            gathering.tell_presence(present)
            visit = gathering.seats[claim.seat] = Visit(claim, outbox, gathering)
            return visit

    async def leave(self, visit: Visit) -> None:
        gathering, seat = visit.gathering, visit.claim.seat
        async with gathering.lock:
            if gathering.seats.get(seat) is visit:
                del gathering.seats[seat]
                if self.store.is_shared:
                    await self._sync(gathering)
                gathering.tell_presence(gathering.presence_with())

    async def act(self, visit: Visit, act: Act) -> None:
        """Every act is answered: with its update, an ack, a refusal, or the end of the connection."""
        await visit.gathering.lock.acquire()
        try:
            if not visit.outbox.ended:
                await self._accept(visit, act)
        except InputError as refusal:
            await self._turn_down(visit, act, refusal)
        except StoreError as error:
            self._doubtful.add(visit.gathering)
            visit.outbox.send(_refused(act, "store_failed", str(error)))
        finally:
            visit.gathering.lock.release()

    async def sweep(self) -> None:
        """An open connection counts as activity. Rooms that have had none for too long are deleted."""
        await self.store.keep_alive([gathering.invite for gathering in self._attended()])
        await self.store.sweep()

    def _gathering(self, invite: str) -> Gathering:
        return self._gatherings.setdefault(invite, Gathering(invite))

    def _attended(self) -> list[Gathering]:
        return [gathering for gathering in self._gatherings.values() if gathering.seats]

    async def _write(self, gathering: Gathering, writing: Awaitable[T]) -> T:
        try:
            written = await writing
        except StoreError:
            self._doubtful.add(gathering)
            raise
        self._wake_others(gathering)
        return written

    def _wake_others(self, gathering: Gathering) -> None:
        if self._wakeups:
            self._wakeups.send(gathering.invite)

    async def _accept(self, visit: Visit, act: Act) -> None:
        gathering, claim = visit.gathering, visit.claim
        room, present, seat = gathering.room, gathering.present, claim.seat
        if act.version != room.version:
            raise _stale()
        # For all but slow states, a thread would cost more than the work.
        if slow := room.table.is_slow:
            change = await self._off_the_loop(apply, room, seat, act.act, present, _nonce)
        else:
            change = apply(room, seat, act.act, present, _nonce)
        if slow or change.room.table.is_slow:
            updates = await self._off_the_loop(messages.updates, room, change, seat, act.id)
        else:
            updates = messages.updates(room, change, seat, act.id)
        if not await self.store.save(claim, act, change):
            raise _stale()
        if any(gathering.elsewhere):
            self._wake_others(gathering)
        if change.room.round != room.round:
            visit.outbox.send(Ack(id=act.id, version=change.room.version).model_dump_json())
            await self._catch_up(gathering, change.room)
            return
        gathering.room = change.room
        # The opponent first, who has been waiting for longer.
        gathering.tell(other(seat), updates[other(seat)])
        visit.outbox.send(updates[seat])

    async def _turn_down(self, visit: Visit, act: Act, refusal: InputError) -> None:
        """Only now is the id looked up, so that an ordinary act does not pay for it."""
        gathering, claim, outbox = visit.gathering, visit.claim, visit.outbox
        try:
            room, stored = await self.store.recall(claim, act.id)
            await self._catch_up(gathering, room)
            if stored is not None:
                outbox.send(Ack(id=act.id, version=stored).model_dump_json())
            elif act.version != room.version or refusal.code == "stale":
                outbox.send(_refused(act, "stale", _stale().message))
                outbox.send(await self._snapshot(claim, room, gathering.present))
            else:
                outbox.send(_refused(act, refusal.code, refusal.message))
        except RoomError as error:
            outbox.end(error)

    async def _catch_up(self, gathering: Gathering, room: Room, missed: list[Entry] | None = None) -> None:
        """Tells the seats of this state if they are behind: act by act where it can, else by snapshots."""
        before, gathering.room = gathering.room if gathering.seats else room, room
        if before.version == room.version:
            return
        if missed and (updates := await self._off_the_loop(messages.retold, before, missed, room)):
            for pair in updates:
                for seat in messages.SEATS:
                    gathering.tell(seat, pair[seat])
            return
        for visit in gathering.seats.values():
            try:
                visit.outbox.send(await self._snapshot(visit.claim, room, gathering.present))
            except StoreError as error:
                visit.outbox.end(error)

    async def _sync(self, gathering: Gathering) -> None:
        """Under the lock: frees the seats that have left this server, and takes in what others stored."""
        since = gathering.room.version if gathering.seats else None
        try:
            news = await self.store.sync(gathering.invite, since, list(gathering.seats))
        except StoreError:
            self._doubtful.add(gathering)
            return
        except UnknownRoomError as error:
            for visit in gathering.seats.values():
                visit.outbox.end(error)
            return
        # A seat that has just moved to another server may have missed an act that woke nobody.
        if news.freed or any(map(gt, news.head.elsewhere, gathering.elsewhere)):
            self._wake_others(gathering)
        gathering.follow(news.head)
        await self._catch_up(gathering, news.room, news.missed)
        gathering.tell_presence(gathering.presence_with())

    def _woken(self, invites: list[str]) -> None:
        self._sync_soon(filter(None, map(self._gatherings.get, invites)))

    def _sync_soon(self, gatherings: Iterable[Gathering]) -> None:
        async def sync(gathering: Gathering) -> None:
            async with gathering.lock:
                gathering.sync_is_due = False
                await self._sync(gathering)

        for gathering in gatherings:
            if not gathering.sync_is_due:
                gathering.sync_is_due = True
                self._syncing.add(task := asyncio.create_task(sync(gathering)))
                task.add_done_callback(self._syncing.discard)

    async def _check(self) -> None:
        """Finds what no wake-up tells of: a lost wake-up, a server that has died, a write in doubt."""
        doubtful, self._doubtful = self._doubtful, set()
        self._sync_soon(doubtful)
        if not self.store.is_shared:
            return
        await self.store.beat()
        attended = self._attended()
        for start in range(0, len(attended), CHECKED_AT_ONCE):
            some = attended[start : start + CHECKED_AT_ONCE]
            heads = await self.store.heads([gathering.invite for gathering in some])
            self._sync_soon(one for one in some if not one.agrees_with(heads.get(one.invite)))

    async def _snapshot(self, claim: Claim, room: Room, present: tuple[bool, bool]) -> str:
        read_history, read_before = await self.store.history(claim.invite, room), None
        if (past := room.previous) and past.seat == claim.seat:
            as_it_ended = room._replace(options=past.options, began=past.began, version=room.began)
            read_before = await self.store.history(claim.invite, as_it_ended)
        return await self._off_the_loop(
            lambda: messages.snapshot(
                room, read_history(), read_before() if read_before else None, claim, present
            )
        )

    def _off_the_loop(self, work: Callable[[*Ts], T], *arguments: *Ts) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._rules, work, *arguments)


def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
    async def repeat() -> None:
        while True:
            # The store has logged the failure, and the next time will make up for it.
            with suppress(StoreError):
                await chore()
            await asyncio.sleep(seconds)

    return asyncio.create_task(repeat())


def _nonce() -> str:
    return secrets.token_hex(32)


def _stale() -> IllegalError:
    return IllegalError("stale", "the room has changed since the version that this act names")


def _refused(act: Act, code: str, message: str) -> str:
    return Refused(id=act.id, code=code, message=message).model_dump_json()
