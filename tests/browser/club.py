"""An organiser and the players of a club night."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE


def named(name):
    """As a name stands inside a sentence."""
    return f"\u2068{name}\u2069"


def news(person):
    return person.page.locator(".news")


def tiny_board(organiser):
    """Two moves, and the second player wins."""
    organiser.page.get_by_label("Other").check()
    for side in ("Rows", "Columns"):
        organiser.page.get_by_label(side).select_option("2")


def create_night(organiser):
    """Submits the set-up form, and gives the address that the QR code holds."""
    organiser.press("Create the night")
    return organiser.page.get_by_label("The night’s link").input_value()


def enter(player, name):
    player.page.get_by_label("Your name").fill(name)
    player.press("Join")


def arrive(visitor, link, name, **options):
    player = visitor(PHONE, **options).open(link)
    enter(player, name)
    expect(player.page.locator(".kicker")).to_contain_text(name)
    return player


def start_round(organiser, number):
    organiser.press(f"Start round {number}", "Start")


def table_of(player, round_number):
    """Waits until the player has been led to a table of that round, and gives its number."""
    title = player.page.locator(".table-bar h1")
    expect(title).to_contain_text(f"Round {round_number} · Table")
    return int(title.text_content().split()[-1])


def standings(person):
    """Each line as its rank, name and points."""
    rows = person.page.locator(".standings tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => (cell.firstChild.textContent)))"
    )
    return [(int(rank), name, int(points)) for rank, name, points, *_ in rows]


def decide(organiser, round_number, table, ruling):
    organiser.press(f"Set the result of table {table} in round {round_number}")
    organiser.dialog.get_by_label(ruling).check()
    organiser.press("Confirm")


def one_time_link(organiser):
    return organiser.dialog.get_by_label("One-time link").input_value()


def take_seat(phone, link):
    phone.open(link).press("Play on this device")
    expect(phone.page).not_to_have_url(re.compile("#"))
    return phone


def downloaded(person, label):
    with person.page.expect_download() as coming:
        person.follow(label)
    return coming.value.path()
