"""Rooms under load: real WebSocket clients play legal games against a real server on loopback."""

import gc
import resource
import signal
from contextlib import nullcontext
from typing import Any

import click
import uvloop

from bench.load.crowd import crowd
from bench.load.engines import engines
from bench.load.latency import latency
from bench.load.long import long
from bench.load.moves import moves
from bench.load.plan import Plan
from bench.load.watchers import watchers
from tablier.server.process.sockets import PING_SECONDS
from tests.postgres import Postgres, find_programs

PARTS = {part.__name__: part for part in (moves, latency, crowd, long, engines, watchers)}
_COUNT = click.IntRange(min=1)
# The server pings each socket this often, so every stretch holds as many pings.
_STRETCH = float(PING_SECONDS)


@click.command(context_settings={"show_default": True})
@click.option("--part", "parts", type=click.Choice(list(PARTS)), multiple=True, help="All, unless given.")
@click.option("--database", type=click.Choice(["sqlite", "postgresql"]), default="sqlite")
@click.option("--rounds", type=_COUNT, default=3, help="Turns that each server takes.")
@click.option("--rooms", type=_COUNT, default=200, help="Rooms playing at once, in `moves`.")
@click.option("--batches", type=_COUNT, default=3, help="Sets of rooms in a round of `moves`.")
@click.option("--warm-up", type=_COUNT, default=600, help="Games played before anything is measured.")
@click.option("--rate", type=_COUNT, default=200, help="Moves a second, in `latency` and `engines`.")
@click.option("--seconds", type=click.FloatRange(min=0.1), default=_STRETCH, help="Of each paced stretch.")
@click.option("--crowd", type=_COUNT, default=5000, help="Connected rooms, in `crowd`.")
@click.option("--games", type=_COUNT, default=12, help="Games, in `long`.")
@click.option("--action", type=click.IntRange(min=10), default=500, help="The late action, in `long`.")
@click.option("--watchers", type=_COUNT, default=200, help="Of one room, in `watchers`.")
@click.option("--watched-games", type=_COUNT, default=70, help="Games on each server, in `watchers`.")
def load(parts: tuple[str, ...], database: str, **sizes: Any) -> None:
    """Moves a second and latency beside boardgame.io, crowds, long games, busy engines and watchers."""
    parts = parts or tuple(PARTS)
    if database == "postgresql" and not find_programs():
        raise click.ClickException("this benchmark needs PostgreSQL's initdb on PATH")
    _allow_sockets(2 * sizes["crowd"] if "crowd" in parts else 0)
    # Being told to stop unwinds like Ctrl-C, which stops the servers too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A collection in the clients would pass for the server's latency.
    gc.disable()
    with Postgres() if database == "postgresql" else nullcontext() as postgres:
        for part in parts:
            click.echo(f"\n## {part}, on {database}")
            uvloop.run(PARTS[part](Plan(postgres, **sizes)))
            gc.collect()


def _allow_sockets(count: int) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most < count + 100:
        raise click.ClickException(f"{count} sockets need more than {most} open files: lower --crowd")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
