import signal
import sys
import tempfile
from pathlib import Path
from time import monotonic
from typing import Any

import click

from bench.faults.run import Plan, Run
from bench.faults.stores import STORES
from tests.postgres import find_programs

VIOLATIONS_SHOWN = 30


@click.command(context_settings={"show_default": True})
@click.option("--store", "stores", type=click.Choice(list(STORES)), multiple=True, default=list(STORES))
@click.option("--seed", default=1, help="Fixes the order of the faults and the players' choices.")
@click.option("--kills", type=click.IntRange(0), default=200, help="Servers killed, on each store.")
@click.option("--outages", type=click.IntRange(0), default=8, help="Database restarts, or locks on SQLite.")
@click.option(
    "--blackouts", type=click.IntRange(0), default=2, help="All servers down for longer than a clock."
)
@click.option("--rooms", type=click.IntRange(6), default=12, help="Games at once, beside a club night.")
@click.option("--early-ack", is_flag=True, help="Use a server that acknowledges before it commits.")
def faults(stores: tuple[str, ...], **plan: Any) -> None:
    """Play through kills, outages and a bad network, then check the store. Exits 1 on a violation."""
    if "postgresql" in stores and not find_programs():
        raise click.UsageError("PostgreSQL is not installed; install it, or pass --store sqlite")
    # So that the servers and the database are cleaned up, as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    passed = [_passes(store, Plan(**plan)) for store in stores]
    sys.exit(0 if all(passed) else 1)


def _passes(store: str, plan: Plan) -> bool:
    began = monotonic()
    with tempfile.TemporaryDirectory(prefix="tablier-faults-") as name, STORES[store](Path(name)) as database:
        run = Run(plan, database, Path(name))
        run.carry_out()
    found = run.world.violations
    click.echo(f"{store}, seed {plan.seed}, {monotonic() - began:.0f} s")
    for what, count in [*sorted(run.world.counts.items()), ("violations", len(found))]:
        click.echo(f"{count:>9} {what}")
    for violation in found[:VIOLATIONS_SHOWN]:
        click.echo(violation)
    return not found
