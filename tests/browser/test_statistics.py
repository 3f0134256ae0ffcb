import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.friends import mover, play_on, seat_both
from tests.browser.player import cram_record
from tests.serving import wait_until

ZONE = "America/New_York"
TWO_LAID = [[0, 0], [1, 0]], [[0, 1], [1, 1]]
ONE_MOVE_LEFT = cram_record(2, 3, *TWO_LAID)
LAST_MOVE = [[0, 2], [1, 2]]
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def at(time):
    return datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(ZONE))


def shown_figures(player):
    panel = player.page.locator('.stats[aria-busy="false"]')
    panel.wait_for()
    return dict(zip(*(panel.locator(part).all_inner_texts() for part in ("dt", "dd")), strict=True))


def figures(player):
    return shown_figures(player.open("/cram"))


def finish(player):
    player.play_action()
    expect(player.result.get_by_role("link", name="Review")).to_be_visible()


def test_a_win_shows_its_records_and_counts_once_through_reloads_and_tabs(player):
    assert list(figures(player).values()) == ["0", "0", "—", "—", "—", "—", "0 days", "0 days"]
    player.resume(ONE_MOVE_LEFT, "computer", levelsUsed=["hard", "medium"], playedMs=600_000)
    second = player.another_tab()
    finish(player)
    player.reload()
    for tab in (player, second):
        expect(tab.result).to_contain_text("New records")
        expect(tab.result).to_contain_text("Best score 12")
    played, wins, rate, fastest, *others = figures(player).values()
    assert [played, wins, rate, *others] == ["1", "1", "100%", "2", "12", "1 day", "1 day"]
    assert fastest.startswith("10:")


def test_a_loss_stands_when_it_is_taken_back_and_a_replaced_game_does_not_count(player):
    player.resume(ONE_MOVE_LEFT, "computer")
    player.press("Menu", "Resign", "Resign")
    expect(player.result).to_contain_text("You resigned")
    player.acts(lambda: player.press("Take back"))
    player.play_to_the_end()
    expect(player.result).to_contain_text("first result is the one that counts")
    player.press("New game", "Start")
    expect(player.move_list).to_have_count(0)
    player.play_action()
    player.press("New game", "Discard and start")
    expect(player.move_list).to_have_count(0)
    assert figures(player).items() >= {"Played": "1", "Wins": "0", "Best score": "—"}.items()


def test_a_game_over_midnight_counts_on_its_last_day_and_the_clock_stops_while_hidden(visitor):
    player = visitor(timezone_id=ZONE)
    player.page.clock.install(time=at("2026-10-31T23:55"))
    player.resume(ONE_MOVE_LEFT, "computer")
    player.page.clock.fast_forward("03:00")
    player.page.evaluate(HIDE, True)
    player.page.clock.fast_forward("07:00")
    player.page.evaluate(HIDE, False)
    finish(player)
    [entry] = player.stored("history", "getAll")
    assert entry["day"] == "2026-11-01"
    assert timedelta(minutes=3) <= timedelta(milliseconds=entry["playedMs"]) < timedelta(minutes=4)

    # A page that closed before it could log a two-player game logs it later, for the day that it ended.
    ended = at("2026-10-31T00:10").timestamp() * 1000
    player.resume(cram_record(2, 3, *TWO_LAID, LAST_MOVE), id="other", finished=True, finishedAt=ended)
    wait_until(lambda: player.stored("history", "getAll")[1:], "the second entry")
    for today, current in [("2026-11-02T23:50", "2 days"), ("2026-11-03T00:10", "0 days")]:
        player.page.clock.set_system_time(at(today))
        assert (
            figures(player).items()
            >= {"Played": "1", "Current streak": current, "Best streak": "2 days"}.items()
        )


def test_without_storage_the_figures_last_for_the_visit(visitor):
    blocked = "IDBFactory.prototype.open = () => { throw new DOMException('', 'UnknownError') }"
    player = visitor(before=blocked).open("/cram/computer")
    player.press("Menu", "Resign", "Resign")
    expect(player.result).to_be_visible()
    player.page.get_by_role("link", name="Back").click()
    assert shown_figures(player)["Played"] == "1"


def test_a_room_game_counts_for_a_player_who_was_away_and_has_no_time_on_another_device(visitor):
    host, guest = visitor(), visitor()
    invite = seat_both(host, guest, "cram")
    play_on(host, guest, actions=2)
    mover(host, guest)
    host.open("/cram")
    guest.press("Menu", "Resign", "Resign")
    expect(guest.result.get_by_role("link", name="Review")).to_be_visible()
    expect(host.open(invite).result.get_by_role("link", name="Review")).to_be_visible()
    assert figures(host).items() >= {"Played": "1", "Wins": "1", "Best score": "—"}.items()
    [entry], [seat] = host.stored("history", "getAll"), host.stored("seats", "getAll")
    assert entry["playedMs"] > 0
    assert not any(seat[private] in json.dumps(entry) for private in ("invite", "secret"))

    # The guest's browser now stands for a device that has the host's seat and has seen nothing of the round.
    assert figures(guest).items() >= {"Played": "1", "Wins": "0"}.items()
    guest.stored("seats", "put", seat | {"seen": None, "playedMs": 0}, seat["invite"])
    expect(guest.open(invite).result.get_by_role("link", name="Review")).to_be_visible()
    assert guest.stored("history", "get", entry["id"])["playedMs"] == 0
