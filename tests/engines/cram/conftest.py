import json

import pytest

from tablier.games.cram.notation import read_board


@pytest.fixture(scope="session")
def solved(shared):
    """Reference positions, each with its nimber and its set of winning moves."""
    cases = map(json.loads, (shared / "data" / "cram_positions.jsonl").read_text().splitlines())
    return [
        (
            read_board(case["board"]),
            case["nimber"],
            {tuple(map(tuple, move)) for move in case["winning_moves"]},
        )
        for case in cases
    ]
