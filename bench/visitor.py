"""Plays the computer and asks for reviews, with the page's patience."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any

from bench.load.sockets import post
from tablier.games.actions import Move
from tablier.games.protocol import Outcome, Turn
from tablier.games.registry import GAMES
from tablier.games.table import Table
from tests.games.boards import random_action

PAGE_SECONDS = 15
# Hard starts, so it cannot mirror.
LARGEST_CRAM = {"rows": 8, "columns": 8, "first": 1}
COMPUTER = 1

Played = tuple[Table, Any]


@dataclass
class Visitor:
    """Seconds count from the first asking to the answer, retries included."""

    port: int
    random: Random
    seconds: list[float] = field(default_factory=list)
    retries: int = 0
    weaknesses: Counter[str] = field(default_factory=Counter)

    async def play(self, game: str, options: object, level: str, pause: float = 0) -> list[Played]:
        """A whole game, in which the visitor moves at random. Gives its moves, each with its position."""
        table, moves = Table.start(GAMES[game], options), []
        while not isinstance(table.status, Outcome):
            if isinstance(table.status, Turn) and table.status.seat == COMPUTER:
                answer = await self.ask(table, "choose", level=level)
                self.weaknesses[answer["weakness"] or "none"] += 1
                action = Move(table.game.read_move(answer["move"]))
                await asyncio.sleep(pause)
            else:
                action = random_action(table, self.random)
            if isinstance(action, Move):
                moves.append((table, action.move))
            table = table.step(action)
        return moves

    async def review(self, moves: list[Played]) -> None:
        """From the end backward, and two at a time."""
        left = list(moves)

        async def ask_on() -> None:
            while left:
                table, move = left.pop()
                await self.ask(table, "review", move=move)

        await asyncio.gather(ask_on(), ask_on())

    async def ask(self, table: Table, route: str, **body: object) -> Any:
        began, path = monotonic(), f"/api/v1/games/{table.game.name}/{route}"
        while True:
            try:
                async with asyncio.timeout(PAGE_SECONDS):
                    answer = await post(self.port, path, {"state": table.to_token(), **body})
                if answer.status not in (429, 503):
                    self.seconds.append(monotonic() - began)
                    return answer.json()
                await asyncio.sleep(self.random.uniform(2, 3))
            except TimeoutError:
                pass
            self.retries += 1
