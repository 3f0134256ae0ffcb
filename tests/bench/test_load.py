import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks run on Linux")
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
