import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.serving import wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks run on Linux")


def test_the_load_clients_play_whole_games_that_the_server_stores():
    from bench.load.moves import saturate
    from bench.load.rooms import random_game
    from bench.load.servers import tablier
    from bench.load.traffic import at_rate, seated

    async def play(site):
        tally = await saturate(site, room_count=3, batches=1)
        async with seated(site, 2) as rooms:
            return tally, await at_rate(rooms, rate=200, moves=10)

    with tablier(None) as site:
        tally, latencies = asyncio.run(play(site))
        with closing(sqlite3.connect(site.database.removeprefix("sqlite:///"))) as database:
            versions = [version for (version,) in database.execute("SELECT version FROM rooms")]

    assert tally.moves == sum(len(random_game(seed)) for seed in range(3))
    assert len(latencies) == 10
    # Joining is a change too.
    assert sum(versions) == tally.moves + len(latencies) + len(versions)


def test_the_watched_room_plays_round_after_round():
    from bench.load.rooms import random_game
    from bench.load.servers import tablier
    from bench.load.watchers import LastingRoom

    async def play(site):
        await (room := LastingRoom(site.port)).open()
        times = [await room.play_game(seed, mean_pause=0.001) for seed in range(3)]
        room.close()
        return times

    with tablier(None) as site:
        assert list(map(len, asyncio.run(play(site)))) == [len(random_game(seed)) for seed in range(3)]


def test_a_sites_cpu_counts_postgresql_even_after_a_backend_has_ended(postgres):
    from bench.load.servers import tablier
    from bench.machine import cpu_seconds

    with tablier(postgres) as site:
        before = site.cpu()
        with psycopg.connect(site.database) as database:
            backend = database.info.backend_pid
            while (used := cpu_seconds(backend)) < 0.3:
                database.execute("SELECT count(*) FROM generate_series(1, 100000)")
            assert site.cpu() - before >= used
        wait_until(lambda: not Path(f"/proc/{backend}").exists(), "the backend to end")
        # The kernel rounds an ended child's user and system time down to hundredths.
        assert site.cpu() - before >= used - 0.02
