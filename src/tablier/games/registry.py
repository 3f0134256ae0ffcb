"""The games on offer."""

from typing import Any

from tablier.games.backgammon.game import Backgammon
from tablier.games.cram.game import Cram
from tablier.games.errors import MalformedError
from tablier.games.protocol import Game

GAMES: dict[str, Game[Any, Any]] = {
    Backgammon.name: Backgammon(),
    Cram.name: Cram(),
}


def find_game(name: object) -> Game[Any, Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise MalformedError(f"the game must be one of: {', '.join(GAMES)}", "unknown_game")
    return GAMES[name]
