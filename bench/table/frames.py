"""Frames a second while dice, checkers and dominoes move, on a slowed processor."""

from collections.abc import Callable
from pathlib import Path

import click

from bench.figures import percentile
from bench.load.report import table, verdict
from bench.table.setting import HERE, against_option, phone, site_of
from tests.browser.player import START, Player, backgammon_record, middle_of

SLOWDOWN = 4
FRAME_MS = 1000 / 60
# The odd late frame is the machine's, as the other checkout's figures show.
LEAST_RATE = 57
DRAG_STEPS = 30

Point = tuple[float, float]


@click.command()
@against_option
def frames(against: Path | None) -> None:
    """Frames a second on a phone's screen, with the processor slowed four times."""
    rows, rates = [], {}
    for checkout in [*([against] if against else []), HERE]:
        with site_of(checkout) as url:
            for scene in (turns, dragging, dominoes, winning):
                with phone(url) as player:
                    scene(player)
                    gaps = player.page.evaluate("watch.gaps")
                rates[scene.__name__] = rate = 1000 * len(gaps) / sum(gaps)
                late = sum(gap > 1.5 * FRAME_MS for gap in gaps)
                figures = [len(gaps), f"{rate:.1f}", late, f"{percentile(gaps, 0.99):.0f}"]
                rows.append(["This" if checkout == HERE else "Other", scene.__name__, *figures])
    table(["Checkout", "Scene", "Frames", "A second", "Late", "p99, ms"], *rows)
    least = min(rates.values())
    verdict(
        f"The slowest scene has {least:.1f} frames a second",
        f"60, less {60 - LEAST_RATE}",
        least >= LEAST_RATE,
    )
    if least < LEAST_RATE:
        raise SystemExit(1)


def _slowed(player: Player) -> Callable[[Point], None]:
    """Starts the measure. Gives a tap that runs no script in the page, and waits for all that follows it."""
    player.page.wait_for_timeout(1000)
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
    )
    player.page.evaluate("seedDice(1), void watch.timeFrames()")

    def tap(point: Point) -> None:
        player.tap_at(point)
        player.page.wait_for_timeout(700)

    return tap


def turns(player: Player) -> None:
    player.resume(backgammon_record(START, START), "computer")
    places, main = [player.centre(place) for place in range(26)], middle_of(player.main_button)
    tap = _slowed(player)
    for _ in range(12):
        while sources := player.places(".source"):
            tap(places[sources[-1]])
        tap(main)
        player.page.evaluate("watch.untilAsked()")
        player.page.wait_for_timeout(400)


def dragging(player: Player) -> None:
    player.resume(backgammon_record(START, START, 6, 5), "computer")
    (x, y), (to_x, to_y), undo = player.centre(13), player.centre(2), middle_of(player.button("Undo"))
    tap = _slowed(player)
    for _ in range(6):
        player.finger("Start", (x, y))
        for step in range(1, DRAG_STEPS + 1):
            player.finger("Move", (x + (to_x - x) * step / DRAG_STEPS, y + (to_y - y) * step / DRAG_STEPS))
        player.finger("End")
        player.page.wait_for_timeout(700)
        tap(undo)
        tap(undo)


def dominoes(player: Player) -> None:
    player.resume({"version": 1, "game": "cram", "options": {"rows": 8, "columns": 8}, "actions": []})
    pairs = [
        [player.centre(f"{column}{row + down}") for down in (0, 1)] for row in (1, 3) for column in "abcdefgh"
    ]
    tap = _slowed(player)
    for pair in pairs:
        for square in pair:
            tap(square)


def winning(player: Player) -> None:
    player.resume(backgammon_record({1: 1}, START | {24: 0, 5: 2}, 6, 5), "computer").tap(1)
    main = middle_of(player.main_button)
    _slowed(player)(main)
    player.page.wait_for_timeout(2500)
