"""A whole evening."""

import csv
import json
import zipfile
from collections import Counter, defaultdict

from playwright.sync_api import expect

from tests.browser.club import (
    arrive,
    create_night,
    downloaded,
    news,
    standings,
    start_round,
    table_of,
    tiny_board,
)
from tests.browser.friends import mover
from tests.browser.player import Player

NAMES = ["=1+1", "<b>bold</b>", "שחקן", "Игрок", "W" * 24, *(f"Player {letter}" for letter in "ABCDEFG")]


def seated(players, round_number):
    tables = defaultdict(list)
    for player in players:
        tables[table_of(player, round_number)].append(player)
    assert sorted(map(len, tables.values())) == [2] * 6
    return list(tables.values())


def one_move_each(tables):
    movers = [mover(*pair) for pair in tables]
    for player in movers:
        player.play_cram_action()
    return movers


def test_twelve_browsers_play_three_rounds_to_a_final_table_through_a_server_kill(visitor, server):
    organiser = visitor(server=server).open("/cram")
    organiser.follow("Club night")
    tiny_board(organiser)
    organiser.page.get_by_label("Rounds").last.select_option("3")
    link = create_night(organiser)
    expect(organiser.page.get_by_role("img", name="QR code")).to_be_visible()
    with organiser.page.context.expect_page() as opened:
        organiser.follow("Big screen")
    screen = Player(opened.value)
    players = {arrive(visitor, link, name, server=server): name for name in NAMES}
    expect(screen.page.locator(".arrivals li")).to_have_text(NAMES)

    wins, meetings = Counter(), set()
    for number in (1, 2, 3):
        start_round(organiser, number)
        tables = seated(players, number)
        meetings |= set(map(frozenset, tables))
        one_move_each(tables)
        if number == 2:
            server.kill()
            expect(screen.page.get_by_role("alert")).to_contain_text("Connection lost")
            server.start()
            expect(screen.page.get_by_role("alert")).to_be_empty()
        expect(screen.page.locator(".live-board .domino:not(.seat-mark)")).to_have_count(6)
        winners = one_move_each(tables)
        wins.update(players[winner] for winner in winners)
        # The others are led on from their result cards.
        winners[0].result.get_by_role("button", name="Standings").click()
        expect(winners[0].page.locator(".standings")).to_be_visible()

    expect(screen.page.get_by_role("heading", name="Final table")).to_be_visible()
    expect(news(winners[0])).to_contain_text("The night is over")
    expect(news(organiser)).to_contain_text("Finished")
    final = standings(screen)
    assert len(meetings) == 18
    assert {name: points for _, name, points in final} == {name: wins[name] for name in NAMES}
    assert [points for *_, points in final] == sorted((wins[name] for name in NAMES), reverse=True)
    assert standings(organiser) == standings(winners[0]) == final
    expect(screen.page.locator(".tie-breaks")).to_contain_text("Buchholz")

    sheet = downloaded(organiser, "Standings (CSV)").read_text("utf-8-sig")
    rows = list(csv.DictReader(sheet.splitlines()))
    assert [(int(row["rank"]), row["name"].lstrip("'"), int(row["points"])) for row in rows] == final
    assert "'=1+1" in [row["name"] for row in rows]
    assert len(downloaded(organiser, "Results (CSV)").read_text("utf-8-sig").splitlines()) == 1 + 18
    with zipfile.ZipFile(downloaded(organiser, "Games (ZIP)")) as archive:
        games = [json.loads(archive.read(name)) for name in archive.namelist() if name.endswith(".json")]
    assert [len(game["record"]["actions"]) for game in games] == [2] * 18
