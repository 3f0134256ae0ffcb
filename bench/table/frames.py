"""Frames a second while dice, checkers and dominoes move, on a slowed processor."""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

import click
from playwright.sync_api import Browser

from bench.load.report import table, verdict
from bench.table.setting import HERE, against_option, phone, site_of
from tests.browser.player import START, Player, backgammon_record, middle_of

SLOWDOWN = 4
# The odd late frame is the machine's, as the other checkout's figures show.
LEAST_RATE = 57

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
                    late = _late_by_frame(_browser_of(player).stop_tracing())
                rates[scene.__name__] = rate = 60 * (1 - fmean(late))
                name = "This" if checkout == HERE else "Other"
                rows.append([name, scene.__name__, len(late), sum(late), f"{rate:.1f}"])
    table(["Checkout", "Scene", "Frames", "Late", "A second"], *rows)
    least = min(rates.values())
    verdict(
        f"The slowest scene has {least:.1f} frames a second",
        f"60, less {60 - LEAST_RATE}",
        least >= LEAST_RATE,
    )
    if least < LEAST_RATE:
        raise SystemExit(1)


def _browser_of(player: Player) -> Browser:
    assert player.page.context.browser
    browser: Browser = player.page.context.browser
    return browser


def _late_by_frame(trace: bytes) -> list[bool]:
    """For each frame in which something should have moved, whether Chromium says that it did not."""
    late: dict[int, bool] = {}
    for event in json.loads(trace)["traceEvents"]:
        frame = event.get("args", {}).get("frame_reporter")
        if not frame or frame["state"] == "STATE_NO_UPDATE_DESIRED":
            continue
        # A frame has two reports if the compositor went ahead without the page.
        if frame["has_compositor_animation"] or frame["has_main_animation"]:
            number = frame["frame_sequence"]
            late[number] = late.get(number, False) or frame["affects_smoothness"]
    return list(late.values())


def _slowed(player: Player) -> Callable[[Point], None]:
    """Starts the measure. Gives a tap that runs no script in the page, and waits for all that follows it."""
    player.page.wait_for_timeout(1000)
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
    )
    player.page.evaluate("seedDice(1)")
    _browser_of(player).start_tracing(categories=["disabled-by-default-devtools.timeline.frame"])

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
        player.page.wait_for_timeout(700 if player.places(".source") else 3000)


def dragging(player: Player) -> None:
    player.resume(backgammon_record(START, START, 6, 5), "computer")
    (x, y), (to_x, to_y), undo = player.centre(13), player.centre(2), middle_of(player.button("Undo"))
    swipe = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y}
    swipe |= {"speed": 400, "gestureSourceType": "touch"}
    devtools = player.page.context.new_cdp_session(player.page)
    player.page.evaluate("watch.askForFramesInDrags()")
    tap = _slowed(player)
    for _ in range(6):
        # Chromium's own gesture moves the finger in every frame.
        devtools.send("Input.synthesizeScrollGesture", swipe)
        player.page.wait_for_timeout(700)
        assert player.checkers("white").get(2), "the drag did not land"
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
