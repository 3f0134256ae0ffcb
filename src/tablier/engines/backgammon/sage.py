"""The strong evaluator: bgsage's networks and bear-off table, on one thread."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from tablier.engines.backgammon.evaluator import Chances, Outlook, Reached, Stage, possible
from tablier.engines.backgammon.footing import Footing
from tablier.engines.backgammon.janowski import dead_equity, outlook_after
from tablier.engines.backgammon.processor import require_avx2
from tablier.games.backgammon.position import BAR, ROLLS, Position, facing, has_stragglers, side_with

require_avx2()

import bgbot_cpp  # noqa: E402
from bgsage.weights import bearoff_db_path, default_weights  # noqa: E402

# In a shallower search, clearing the cache costs more than it saves.
_CACHED_DEPTH = 3
# The plays that a cube decision may weigh. Counting them, not seconds, keeps its answer the same on any host.
_MOST_REPLIES = 7000
_FEWEST_ROLLS = 5
_OWNERS = {
    (True, True): bgbot_cpp.CubeOwner.CENTERED,
    (True, False): bgbot_cpp.CubeOwner.PLAYER,
    (False, True): bgbot_cpp.CubeOwner.OPPONENT,
}


def board_of(position: Position) -> list[int]:
    """bgsage's board: the opponent's bar, the points (opposing checkers negative), the mover's bar."""
    mover, opponent = position
    return [opponent[BAR], *(mover[point] - opponent[facing(point)] for point in range(1, BAR)), mover[BAR]]


def position_of(board: Sequence[int]) -> Position:
    mover = {point: board[point] for point in range(1, BAR + 1) if board[point] > 0}
    opponent = {facing(point): -board[point] for point in range(1, BAR) if board[point] < 0}
    return Position(side_with(mover), side_with({**opponent, BAR: board[0]}))


def _is_race_for_a_backgammon(position: Position) -> bool:
    return position.is_race and any(map(has_stragglers, position))


class Sage:
    name = f"bgsage {version('bgsage')}"
    weakened = False
    stages = (Stage(depth=1, most=16, margin=0.12), Stage(depth=2, most=5, margin=0.06))
    tie_break = Stage(depth=3, most=2, margin=0.003)
    race_error = None

    def __init__(self) -> None:
        weights = default_weights()
        self._model = (weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list)
        self._bearoff = bgbot_cpp.BearoffDB()
        if not self._bearoff.load(bearoff_db_path() or ""):
            raise OSError("bgsage's bear-off table cannot be read")
        self._networks = bgbot_cpp.create_strategy(*self._model)
        self._strategies = {0: bgbot_cpp.BearoffStrategy(self._networks, self._bearoff)}
        # A turn's cube decision and its luck ask the same.
        self._recent_results = lru_cache(maxsize=8)(self._best_results)

    def chances(self, before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
        if depth == 1 and _is_race_for_a_backgammon(before):
            depth = 2  # One roll ahead, bgsage can rate all such plays alike. Two cost little in a race.
        strategy, origin = self.strategy(depth), board_of(before)
        found = [
            Chances.of_win(points)
            if (points := result.points_won)
            else possible(result, Chances(*strategy.evaluate_board(board_of(result), origin)["probs"]))
            for result in results
        ]
        if depth >= _CACHED_DEPTH:
            # What it caches depends on the position searched from, and must not colour a later answer.
            strategy.clear_cache()
        return found

    def equity_before_roll(self, position: Position) -> float:
        # Its own search would be quicker, but skips plays that look poor, and that would pass for luck.
        origin, evaluate = board_of(position), self.strategy(0).evaluate_board
        mean = 0.0
        for dice, share in ROLLS:
            boards = bgbot_cpp.possible_moves(origin, *dice) or [origin]
            best = max(boards, key=lambda board: evaluate(board, origin)["equity"])
            mean += share * self.chances(position, [position_of(best)], 0)[0].equity
        return mean

    def outlooks(
        self, before: Position, results: Sequence[Position], depth: int, footing: Footing
    ) -> list[Outlook]:
        live = depth > 0 and any(footing.may_double)
        if live and depth == 1 and not _is_race_for_a_backgammon(before):
            return [self._after_replies(result, footing) for result in results]
        found = zip(results, self.chances(before, results, depth), strict=True)
        outlooks = [outlook_after(result, chances, footing) for result, chances in found]
        if not live:
            return outlooks
        # A deep search costs twice as much with the cube, so only the first roll is searched with it.
        return [
            Outlook(chances, equity + self._beyond_the_formula(result, footing))
            for result, (chances, equity) in zip(results, outlooks, strict=True)
        ]

    def best_results(self, position: Position, footing: Footing) -> list[Reached]:
        return self._recent_results(position, footing)

    def _best_results(self, position: Position, footing: Footing) -> list[Reached]:
        def merit(board: list[int]) -> float:
            return dead_equity(evaluate(board, origin)["probs"], footing)

        origin, evaluate = board_of(position), self.strategy(0).evaluate_board
        boards = [max(bgbot_cpp.possible_moves(origin, *dice) or [origin], key=merit) for dice, _ in ROLLS]
        results = list(map(position_of, boards))
        return list(map(Reached, results, self.chances(position, results, 0)))

    def rolls_to_follow(self, position: Position) -> int:
        board = board_of(position.swapped())
        replies = sum(len(bgbot_cpp.possible_moves(board, *dice)) or 1 for dice, _ in ROLLS)
        return min(max(_FEWEST_ROLLS, _MOST_REPLIES // replies), len(ROLLS))

    def _beyond_the_formula(self, result: Position, footing: Footing) -> float:
        """What Janowski's formula misses, because it cannot see how much the next roll may change."""
        chances, equity = self._after_replies(result, footing)
        return equity - outlook_after(result, chances, footing).equity

    def _after_replies(self, result: Position, footing: Footing) -> Outlook:
        if result.points_won:
            return outlook_after(result, Chances.of_win(result.points_won), footing)
        theirs = footing.swapped()
        found = bgbot_cpp.cubeful_probs_and_equity_nply(
            board_of(result.swapped()),
            _OWNERS[theirs.may_double],
            self._networks,
            n_plies=2,
            cube_value=theirs.cube,
            away1=theirs.away[0],
            away2=theirs.away[1],
            is_crawford=theirs.crawford,
            jacoby=theirs.jacoby,
            beaver=False,
            bearoff_db=self._bearoff,
        )
        return Outlook(possible(result, Chances(*found["probs"]).swapped()), -found["equity"])

    def strategy(self, depth: int) -> Any:
        """bgsage's own evaluator for a depth. It counts plies from 1."""
        if depth not in self._strategies:
            search = bgbot_cpp.create_multipy(
                *self._model, n_plies=depth + 1, parallel_evaluate=False, parallel_threads=1
            )
            search.set_cache_enabled(depth >= _CACHED_DEPTH)
            bgbot_cpp.multipy_set_bearoff_db(search, self._bearoff)
            self._strategies[depth] = search
        return self._strategies[depth]
