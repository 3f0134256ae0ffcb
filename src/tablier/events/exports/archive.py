"""A night's games as files, with names that any file system takes."""

import json
import unicodedata
from collections.abc import Iterator, Sequence

from tablier.formats.registry import FORMATS
from tablier.games.actions import Move
from tablier.games.errors import InputError
from tablier.games.record import write_record
from tablier.rooms.rules.proof import Proof, write_proof

MATCH_FORMAT = "mat"


def slug(text: str) -> str:
    """
    >>> slug("../Zoë: 1/2"), slug("???"), slug("राम कुमार")
    ('Zoë-1-2', '', 'राम-कुमार')
    """
    return "-".join("".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in text).split())


def table_stem(round_number: int, number: int, names: tuple[str, str]) -> str:
    return "-".join(filter(None, [f"round-{round_number:02}/table-{number:02}", *map(slug, names)]))


def table_files(stem: str, names: tuple[str, str], games: Sequence[Proof]) -> Iterator[tuple[str, str]]:
    """Each file's name and text: a room's record for each game, and one match file if the game has those."""
    for number, game in enumerate(games, start=1):
        yield f"{stem}-game-{number:02}.json", json.dumps(write_proof(game))
    formats = FORMATS.get(games[0].record.game)
    has_moves = any(isinstance(action, Move) for game in games for action in game.record.actions)
    if has_moves and formats and (files := formats.files):
        try:
            match = files.from_records([write_record(game.record) for game in games], names)
            yield f"{stem}.{MATCH_FORMAT}", files.write(match, MATCH_FORMAT)
        except InputError as error:
            yield f"{stem}.txt", f"This table has no match file: {error}.\n"
