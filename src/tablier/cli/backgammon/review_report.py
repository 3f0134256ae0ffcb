"""A review's verdicts and figures, as `review --json` prints them."""

from collections.abc import Sequence
from dataclasses import asdict
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from tablier.engines.backgammon.advice import BackgammonAdvice
from tablier.engines.protocol import Grade, Verdict
from tablier.formats.backgammon.match import Match, MatchGame
from tablier.formats.backgammon.position_id import position_id
from tablier.games.actions import Illegal
from tablier.games.backgammon.game import Backgammon, BackgammonMove, State
from tablier.games.protocol import Seat

PR_SCALE = 500
FAULTS = (Grade.DOUBTFUL, Grade.ERROR, Grade.BLUNDER)
_CUBELESS = (
    "This review judges checker play as a cubeless single game. It ignores the cube and the match score."
)
_CUBEFUL = "This review judges checker play and cube decisions by the cube and the score."

Report: TypeAlias = dict[str, Any]
Judged: TypeAlias = tuple["Turn", Verdict[BackgammonAdvice]]


class Turn(NamedTuple):
    """A play or a call, which came after the first `at` actions of its game's plain record."""

    game: int
    at: int
    seat: Seat
    state: State
    move: BackgammonMove


def report_of(match: Match, judged: Sequence[Judged]) -> Report:
    moves: list[list[Report]] = [[] for _ in match.games]
    calls: list[list[Report]] = [[] for _ in match.games]
    for turn, verdict in judged:
        if not isinstance(turn.move, str):
            moves[turn.game].append(_move(turn, verdict))
        elif verdict.advice.cube:
            calls[turn.game].append(_call(turn, verdict) | asdict(verdict.advice.cube))
    cubeful = any(turn.state.stakes for turn, _ in judged)
    return {
        "scope": _CUBEFUL if cubeful else _CUBELESS,
        "cubeful": cubeful,
        "weakened": any(verdict.advice.weakened for _, verdict in judged),
        "players": match.players,
        "length": match.length,
        "sides": _sides([move for game in moves for move in game], [call for game in calls for call in game]),
        "games": list(map(_game, match.games, moves, calls)),
    }


def rating(decisions: Sequence[Report]) -> float | None:
    """PR as eXtreme Gammon counts it: all that was lost, over the decisions that were not obvious."""
    counted = _counted(decisions)
    return round(PR_SCALE * sum(one["loss"] for one in decisions) / counted, 2) if counted else None


def _game(game: MatchGame, moves: list[Report], calls: list[Report]) -> Report:
    return {
        "score": game.score,
        "winner": game.winner,
        "points": game.points,
        "cube": list(map(asdict, game.cube)),
        "sides": _sides(moves, calls),
        "moves": moves,
        "cube_decisions": calls,
        "illegal_plays": _illegal_plays(game),
    }


def _illegal_plays(game: MatchGame) -> list[Report]:
    if not game.record.has_illegal_play:
        return []
    return [
        {
            "at": at,
            "seat": table.state.seat,
            "dice": _dice(table.state),
            "played": Backgammon.illegal_plays.describe(table.state, action.board).text,
        }
        for at, (action, table) in enumerate(zip(game.record.actions, game.record.replay(), strict=False))
        if isinstance(action, Illegal)
    ]


def _dice(state: State) -> str:
    return "".join(map(str, sorted(state.roll, reverse=True)))


def _move(turn: Turn, verdict: Verdict[BackgammonAdvice]) -> Report:
    plays = verdict.advice.plays
    played = plays[verdict.advice.played or 0]
    return _decision(turn, verdict) | {
        "dice": _dice(turn.state),
        "played": played.text,
        "best": plays[0].text if verdict.loss else played.text,
        "reasons": list(map(asdict, played.reasons)),
        "luck": verdict.luck,
        "before": verdict.before,
        "after": verdict.after,
    }


def _call(turn: Turn, verdict: Verdict[BackgammonAdvice]) -> Report:
    best = verdict.advice.call if verdict.loss else turn.move
    return _decision(turn, verdict) | {"played": turn.move, "best": best, "fault": verdict.fault}


def _decision(turn: Turn, verdict: Verdict[BackgammonAdvice]) -> Report:
    return {
        "at": turn.at,
        "seat": turn.seat,
        "position": position_id(turn.state.position),
        "grade": verdict.grade,
        "loss": verdict.loss,
        "counts": verdict.counts,
        "match_before": verdict.match_before,
        "match_after": verdict.match_after,
    }


def _sides(moves: Sequence[Report], calls: Sequence[Report]) -> list[Report]:
    return [
        _side(*([one for one in kind if one["seat"] == seat] for kind in (moves, calls))) for seat in (0, 1)
    ]


def _side(moves: Sequence[Report], calls: Sequence[Report]) -> Report:
    losses = [move["loss"] for move in moves if move["grade"] is not Grade.FORCED]
    return {
        "pr": round(PR_SCALE * fmean(losses), 2) if losses else None,
        "luck": round(sum(move["luck"] for move in moves), 4),
        "unforced": len(losses),
        **{grade.value: sum(move["grade"] is grade for move in moves) for grade in FAULTS},
        "checker_pr": rating(moves),
        "cube_pr": rating(calls),
        "total_pr": rating([*moves, *calls]),
        "checker_counted": _counted(moves),
        "cube_counted": _counted(calls),
        **{f"cube_{grade}": sum(call["grade"] is grade for call in calls) for grade in FAULTS},
    }


def _counted(decisions: Sequence[Report]) -> int:
    return sum(bool(one["counts"]) for one in decisions)
