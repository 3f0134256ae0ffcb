"""Prints figures as Markdown, ready for the docs."""

from collections.abc import Sequence

import click

from bench.figures import percentile


def table(head: Sequence[str], *rows: Sequence[object]) -> None:
    click.echo()
    for row in (head, ["---"] * len(head), *rows):
        click.echo(f"| {' | '.join(map(str, row))} |")
    click.echo()


def verdict(figure: str, target: str, met: bool) -> None:
    click.echo(f"{figure} (target: {target}): {'met' if met else 'MISSED'}")


def spread(name: str, seconds: Sequence[float]) -> list[object]:
    """A row: the count, then the p50 and p99 in milliseconds."""
    return [name, len(seconds), *(f"{percentile(seconds, share) * 1000:.2f}" for share in (0.5, 0.99))]
