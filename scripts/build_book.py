"""Rebuilds the Cram opening book from nothing, in a few minutes on one core.

python scripts/build_book.py
"""

from itertools import combinations, combinations_with_replacement
from pathlib import Path

import click

from tablier.engines.cram import book, plain
from tablier.engines.cram.solver import Solver
from tablier.games.cram.board import LONGEST_SIDE, Board, squares_of
from tablier.games.cram.game import SHORTEST_SIDE

MEMO_MEGABYTES = 512


def early_shapes(board: Board) -> list[int]:
    """The smallest come first, since the proofs of the others rest on them."""
    shapes = {
        plain.shape_of(board.without(covered).open)
        for number in range(book.MOST_COVERED + 1)
        for covered in combinations(squares_of(board.open), number)
    }
    return sorted(shapes, key=lambda shape: (shape.bit_count(), shape))


def winning_option(shape: int, solver: Solver) -> int | None:
    if solver.is_lost(shape):
        return None
    return next(filter(solver.is_lost, sorted(plain.options(shape), key=plain.breadth)))


@click.command(help=__doc__)
@click.option(
    "--largest", default=book.LARGEST_BOARD, show_default=True, help="Squares of the largest board."
)
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=book.PATH)
def main(largest: int, output: Path) -> None:
    solver = Solver(MEMO_MEGABYTES)
    lost: set[int] = set()
    won: set[int] = set()
    for rows, columns in combinations_with_replacement(range(SHORTEST_SIDE, LONGEST_SIDE + 1), 2):
        if rows * columns > largest:
            continue
        for shape in early_shapes(Board.empty(rows, columns)):
            option = winning_option(shape, solver)
            if option is None:
                lost.add(shape)
            else:
                won.add(shape)
                lost.add(plain.shape_of(option))
        click.echo(f"{rows}x{columns} done: {len(lost):,} lost and {len(won):,} won positions so far")
    book.Book(lost, won).write(output)
    click.echo(f"Wrote {output}: {output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
