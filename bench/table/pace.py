"""Taps and waiting in seeded games of backgammon against Medium."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import click
from playwright.sync_api import Route

from bench.load.report import table, verdict
from bench.table.setting import HERE, against_option, phone, site_of
from tablier.engines.backgammon.engine import ENGINE
from tablier.engines.protocol import Level
from tablier.games.backgammon.checking import Hop
from tablier.games.backgammon.game import State
from tablier.games.backgammon.plays import legal_plays
from tablier.games.protocol import Draw
from tablier.games.record import read_record
from tablier.games.registry import GAMES
from tablier.games.table import Table
from tests.browser.player import Player

# A game is nearly all waiting, so a few share the cores well.
AT_ONCE = 3
ROLLS = list(combinations_with_replacement(range(1, 7), 2))


@dataclass
class Played:
    """One game. Times are in seconds, and a drag counts as a tap."""

    taps: int = 0
    pass_taps: int = 0
    stuck_taps: int = 0
    stuck_turns: int = 0
    waiting: float = 0
    racing: float = 0
    race: Any = None
    ordinary_turns: list[int] = field(default_factory=list)
    no_moves: list[float] = field(default_factory=list)


@click.command(context_settings={"show_default": True})
@against_option
@click.option("--games", "count", type=click.IntRange(min=1), default=10)
def pace(against: Path | None, count: int) -> None:
    """Taps and waiting in whole games on a phone. Beside another checkout, ten take a quarter of an hour."""
    before = _play_all(against, count, accepts=False) if against else []
    usual, rolled = (_play_all(HERE, count, accepts) for accepts in (False, True))
    rows = {"The other checkout": before, "Default settings": usual, "Roll for me": rolled}
    head = ["Taps", "An ordinary turn's", "Waiting, s", "Before the race", "Bear off for me: mean, most"]
    table(
        ["A game", *head, "All taps on Pass", "All taps in turns that no roll could move (turns)"],
        *([name, *_row(games)] for name, games in rows.items() if games),
    )
    verdicts = _judge(before, usual, rolled)
    for each in verdicts:
        verdict(*each)
    if not all(met for *_, met in verdicts):
        raise SystemExit(1)


def _row(games: list[Played]) -> list[object]:
    races = [game.racing for game in games if game.racing] or [0]
    return [
        f"{fmean(game.taps for game in games):.0f}",
        f"{fmean(taps for game in games for taps in game.ordinary_turns):.1f}",
        f"{fmean(game.waiting + game.racing for game in games):.1f}",
        f"{fmean(game.waiting for game in games):.1f}",
        f"{fmean(races):.1f}, {max(races):.1f}",
        sum(game.pass_taps for game in games),
        f"{sum(game.stuck_taps for game in games)} ({sum(game.stuck_turns for game in games)})",
    ]


def _judge(before: list[Played], usual: list[Played], rolled: list[Played]) -> list[tuple[str, str, bool]]:
    idle = sum(game.pass_taps + game.stuck_taps for game in usual)
    race = max(game.racing for game in usual + rolled)
    taps = max(taps for game in rolled for taps in game.ordinary_turns)
    shown = min((seconds for game in usual for seconds in game.no_moves), default=1)
    verdicts = [
        (f"{idle} taps to pass, or with no roll that could move", "none", not idle),
        (f"A turn with no move is shown for at least {shown:.2f} s", "0.8 s", shown >= 0.8),
        (f"Bear off for me takes at most {race:.1f} s", "under 5", race < 5),
        (f"With Roll for me, an ordinary turn is at most {taps} taps", "3", taps <= 3),
    ]
    if before:
        ours, theirs = (sum(game.waiting + game.racing for game in games) for games in (usual, before))
        verdicts.append((f"Waiting is {ours / theirs:.2f} of the other's", "half", ours <= theirs / 2))
    return verdicts


def _play_all(checkout: Path, count: int, accepts: bool) -> list[Played]:
    click.echo(f"Playing at {checkout}…", err=True)
    with site_of(checkout) as url, ThreadPoolExecutor(AT_ONCE) as threads:
        games = list(threads.map(partial(_play, url, accepts), range(1, count + 1)))
        # A race keeps the cores busy, so each has them to itself.
        for seed, game in enumerate(games, 1):
            if game.race:
                game.racing = _bear_off(url, game.race, seed)
                game.taps += 1
        return games


def _bear_off(url: str, record: object, seed: int) -> float:
    with phone(url) as player:
        player.page.route("**/choose", partial(_answer_seeded, seed))
        player.resume(record, "computer", level="medium").page.evaluate(f"seedDice({-seed})")
        player.press("Bear off for me")
        began: float = player.page.evaluate("performance.now()")
        player.page.wait_for_function("() => document.querySelector('.result')")
        return float(player.page.evaluate("performance.now()") - began) / 1000


def _medium_move(now: Table, seed: int) -> tuple[Hop, ...]:
    *_, choice = ENGINE.choose(now.state, Level.MEDIUM, 1, Random(f"{seed}/{now.to_token()}"))
    return choice.move


def _answer_seeded(seed: int, route: Route) -> None:
    """The server cannot be told a seed, so Medium's moves are made here, by the same engine."""
    asked: Any = route.request.post_data_json
    if asked["level"] != "medium":
        return route.continue_()
    move = _medium_move(Table.from_token(GAMES["backgammon"], asked["state"]), seed)
    return route.fulfill(json={"move": move, "weakened": False, "weakness": None})


def _tables(player: Player) -> list[Table]:
    return list(read_record(player.stored("saves", "get", "backgammon/computer")["record"]).replay())


def _is_stuck(state: State) -> bool:
    return not any(legal_plays(state.position, roll) for roll in ROLLS)


def _play(url: str, accepts: bool, seed: int) -> Played:
    """The player is Medium too, and skips nothing. `accepts` is the answer to the offer of "Roll for me"."""
    played, turn_taps = Played(), 0
    with phone(url) as player:
        player.page.route("**/choose", partial(_answer_seeded, seed))
        player.open("/backgammon/computer").page.evaluate(f"seedDice({seed}), watch.untilAsked()")
        while not player.result.count() and not player.button("Bear off for me").count():
            now = _tables(player)[-1]
            move = None if isinstance(now.status, Draw) else _medium_move(now, seed)
            offer = player.button("Roll for me")
            taps = _make(player, move or ())
            player.click(offer if accepts and offer.count() else player.main_button)
            played.waiting += player.page.evaluate("watch.untilAsked()") / 1000
            played.taps += taps + 1
            played.pass_taps += move == ()
            played.stuck_taps += _is_stuck(now.state)
            # A roll starts a turn, even if the last one was passed with no tap.
            turn_taps = 1 if move is None else turn_taps + taps + 1
            if move is not None:
                # The first turns come before the offer.
                if len(move) == 2 and player.move_list.count() > 8:
                    played.ordinary_turns.append(turn_taps)
                turn_taps = 0
        if not player.result.count():
            played.race = player.stored("saves", "get", "backgammon/computer")["record"]
        played.no_moves = [ms / 1000 for ms in player.page.evaluate("watch.noMoves")]
        own_rolls = [
            each for each in _tables(player) if isinstance(each.status, Draw) and not each.status.seat
        ]
        played.stuck_turns = sum(_is_stuck(each.state) for each in own_rolls)
    return played


def _make(player: Player, move: tuple[Hop, ...]) -> int:
    """Moves the checkers, and gives the number of taps."""
    for source, target in move:
        dice = player.data(".dice:not(.past) .die:not(.spent)", "value")
        if source - int(dice[0]) == target:
            player.tap(source)
        else:
            player.drag(source, target)
    return len(move)
