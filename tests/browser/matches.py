"""What players do in a match."""

import re

from playwright.sync_api import expect

from tests.browser.friends import expect_together, join
from tests.formats.test_gnubg_import import LOAD, run


def choose_match(player, length):
    player.dialog.get_by_label("Match", exact=True).check()
    player.dialog.get_by_label("Points to win").select_option(str(length))
    player.press("Start")


def seat_for_match(host, guest, length):
    host.open("/backgammon").click(host.page.get_by_role("button", name="Play a friend"))
    host.press("Change")
    choose_match(host, length)
    expect(host.dialog).to_contain_text(f"A match to {length}")
    join(guest, host.page.get_by_label("The first person to join").input_value(), "Ben")
    expect_together(host, guest)


def expect_cube(player, value, owner):
    expect(player.page.locator(f'.cube[data-value="{value}"][data-owner="{owner}"]')).to_be_visible()


def expect_title(player, text):
    expect(player.page.locator("h1 small")).to_have_text(text)


def play_boldly(player):
    """One action of a player who doubles, takes and accepts whenever they can, which keeps a match short."""
    calls = player.page.locator(".actions .call")
    if calls.count():
        player.acts(lambda: player.click(calls.last))
    else:
        player.play_backgammon_action()


def export_match(player, folder, kind):
    with player.page.expect_download() as coming:
        player.press("Export the match")
        player.click(player.dialog.get_by_role("button", name=f"(.{kind})"))
    coming.value.save_as(path := folder / f"match.{kind}")
    return path


def analysed_by_gnubg(gnubg, path):
    """The match as GNU Backgammon saves it once it has analysed it."""
    commands = [
        *(f"set analysis {part} evaluation plies 0" for part in ("chequerplay", "cubedecision")),
        f"{LOAD[path.suffix[1:]]} {path.name}",
        "analyse match",
        "save match analysed.sgf",
    ]
    said = run(gnubg, path.parent, *commands)
    assert not re.search("warning|invalid|illegal", said, re.IGNORECASE)
    return (path.parent / "analysed.sgf").read_text()
