"""Expiry, limits and the stored form, with a real store and a date that the test sets."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import select, update

from tablier.events.errors import DamagedEventError, UnknownEventError
from tablier.events.live.nights import MOST_FOLLOWERS, Nights
from tablier.events.rules import acts, entry
from tablier.events.rules.limits import MOST_ACTS, MOST_PLAYERS
from tablier.events.rules.night import TableResult
from tablier.events.rules.opening import open_night
from tablier.events.rules.organising import apply
from tablier.events.rules.progress import stage_of
from tablier.events.rules.rounds import Supplies
from tablier.events.rules.standings import standings
from tablier.events.rules.steps import Step
from tablier.events.store.nights import NightStore
from tablier.events.store.schema import events
from tablier.events.store.state import read_night
from tablier.games.errors import IllegalError
from tablier.rooms.errors import CrowdedError
from tablier.rooms.live.hub import Hub
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.rules.pace import PLAIN
from tablier.rooms.store.database import open_database
from tablier.rooms.store.rows import new_key
from tablier.rooms.store.rulings import new_nonce
from tablier.rooms.store.schema import rooms
from tablier.rooms.store.transactions import Store
from tests.events.client import TINY_BOARD

DAY = 24 * 60 * 60
SAMPLE = Path(__file__).parent.parent / "samples" / "night-v1.json"
ORGANISER = "organiser"


@pytest.fixture
def days():
    """How many have passed, as its one item."""
    return [0]


@pytest.fixture
def nights(database_url, days):
    with Store(open_database(database_url), lambda: days[0] * DAY) as store, ThreadPoolExecutor(1) as threads:
        yield Nights(Hub(store, threads), threads)


def night_of(players):
    night = open_night(ORGANISER, "", "cram", TINY_BOARD, PLAIN, "swiss", 2, "seed")
    for number in range(players):
        night = entry.join(night, f"token {number}", f"Player {number}")
    return night


def doing(act):
    return lambda night: apply(night, ORGANISER, new_key(), act, Supplies("code", new_key, new_nonce))


async def started(nights):
    desk = nights.desk(await nights.create(night_of(2)))
    await desk.change(doing(acts.StartRound(round=1)))
    return desk


async def run(nights, statement):
    return await nights.hub.store.writer.run(lambda db: db.execute(statement).all())


@pytest.mark.anyio
async def test_a_night_expires_a_week_after_its_last_change_and_keeps_its_rooms_until_then(nights, days):
    desk, store = await started(nights), nights.hub.store

    async def left_after(day):
        days[0] = day
        await store.expiry.sweep()
        await NightStore(store).sweep()
        return [len(await run(nights, select(table))) for table in (events, rooms)]

    days[0] = 6
    await desk.change(doing(acts.SetEntry(open=False)))
    assert await left_after(12) == [1, 1]
    await desk.look()
    days[0] = 13
    with pytest.raises(UnknownEventError):
        await desk.look()
    assert await left_after(13) == [0, 0]


@pytest.mark.anyio
async def test_an_open_page_keeps_a_night_and_only_so_many_may_be_open(nights, days):
    desk = await started(nights)
    days[0] = 6
    async with nights.running(), AsyncExitStack() as pages:
        for _ in range(MOST_FOLLOWERS):
            await pages.enter_async_context(nights.follow(desk.code, None, outbox := Outbox()))
        with pytest.raises(CrowdedError):
            await pages.enter_async_context(nights.follow(desk.code, None, Outbox()))
        assert f'"expires":{13 * DAY}' in await outbox.take()


@pytest.mark.anyio
async def test_a_damaged_room_leaves_its_table_to_the_organiser_and_a_damaged_night_says_so(nights):
    desk = await started(nights)
    await run(nights, update(rooms).values(state="{}").returning(rooms.c.version))
    assert stage_of((await desk.look()).night) == "playing"
    _, night = await desk.change(doing(acts.SetResult(round=1, table=1, winner=0)))
    assert stage_of(night) == "between"
    await run(nights, update(events).values(state='{"version":2}', stamp="new").returning(events.c.version))
    with pytest.raises(DamagedEventError):
        await desk.change(Step)


def test_a_night_has_only_so_many_players_and_acts_and_can_always_end():
    night = night_of(MOST_PLAYERS)
    with pytest.raises(IllegalError, match="at most 64 players"):
        entry.join(night, "another", "Another")
    night = replace(night, acts=("",) * MOST_ACTS)
    with pytest.raises(IllegalError, match="at most 2000 acts"):
        doing(acts.StartRound(round=1))(night)
    assert doing(acts.EndNight())(night).night.ended


def test_a_night_of_the_first_stored_form_opens_and_goes_on():
    night = read_night(SAMPLE.read_text(encoding="utf-8"))
    assert (night.title, night.pace.clock.reserve, stage_of(night)) == ("Terça-feira", 300, "between")
    assert night.table(1, 1).played == TableResult(1, "play", (1, 3))
    assert [entry.identify(night, token)[0] for token in ("token 1", "token 2")] == ["moved", "player"]
    assert [place.points for place in standings(night)] == [1, 1, 1, 0, 0]
    after = doing(acts.StartRound(round=2))(night).night
    assert len({frozenset(table.players) for _, _, table in after.tables()}) == 4
