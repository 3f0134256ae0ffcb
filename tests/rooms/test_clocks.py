"""Each player has 5 s a turn and then 20 s. The test alone makes time pass."""

import asyncio

import pytest

from tablier.games.errors import InputError
from tablier.rooms.rules.pace import Pace, TimeControl
from tablier.rooms.store.uptime import RECONNECTING_SECONDS
from tests.rooms.staged import Stage

pytestmark = pytest.mark.anyio

DELAY, RESERVE = 5, 20
PACE = Pace(TimeControl(DELAY, RESERVE))
READY = {"type": "ready"}
MATCH = {"match": {"length": 5}}
HOST, GUEST, NOBODY, BOTH = [True, False], [False, True], [False, False], [True, True]


@pytest.fixture
def stage(database_url):
    with Stage(database_url) as stage:
        yield stage


@pytest.fixture
def one_store(tmp_path):
    """For what is a matter of the rules alone."""
    with Stage(f"sqlite:///{tmp_path / 'rooms.sqlite3'}") as stage:
        yield stage


@pytest.fixture
def shared_store(postgres):
    with Stage(postgres.new_database()) as stage:
        yield stage


async def begin(stage, game="cram", options=None, hubs=None):
    players = await stage.seat_two(hubs or [await stage.settled()], game, options or {}, PACE)
    for player in players:
        assert await player.act(READY) is None
    return players


async def clock(player):
    return (await player.catch_up()).room["clock"]


async def loser(player):
    await player.catch_up()
    return 1 - player.status["winner"] if player.room["ended_by"] == "time" else None


async def play_until(players, condition):
    while not condition(*[await player.catch_up() for player in players]):
        await next(player for player in players if player.due()).do_due()


def at_a_cube_turn(host, guest):
    return any("double" in (player.frame["moves"] or {}).get("calls", []) for player in (host, guest))


def by_turn(players):
    return sorted(players, key=lambda player: player.seat != player.status["seat"])


async def test_nothing_runs_or_moves_until_both_are_ready(one_store):
    host, guest = await one_store.seat_two([await one_store.settled()], "cram", {}, PACE)
    assert await host.act(READY) is None
    await one_store.pass_(60)
    assert await host.act(host.due()) == "not_ready"
    await host.leave()
    assert await guest.act(READY) == "player_away"
    await host.connect(host.hub)
    assert await guest.act(READY) is None
    assert ((await clock(host))["running"], (await clock(host))["reserve"]) == (HOST, [20_000, 20_000])


async def test_the_delay_is_new_each_turn_and_the_reserve_is_not(one_store):
    host, guest = await begin(one_store)
    for player, seconds in ((host, 4), (guest, 8), (host, 6), (guest, 9)):
        await one_store.pass_(seconds)
        await player.do_due()
    assert (await clock(host))["reserve"] == [19_000, 13_000]


async def test_running_out_loses_a_single_game_by_one_point_with_nobody_there(stage):
    host, guest = await begin(stage)
    await host.leave()
    await guest.leave()
    await stage.pass_(DELAY + RESERVE - 1)
    assert (await host.hub.store.load(host.invite)).ended_by is None
    await stage.pass_(1)
    await guest.connect(guest.hub)
    assert (await loser(guest), guest.status["points"]) == (0, 1)
    assert (guest.room["clock"]["running"], guest.room["clock"]["reserve"]) == (NOBODY, [0, 20_000])


@pytest.mark.parametrize(("late_by", "code", "lost"), [(-0.001, None, None), (0, "out_of_time", 0)])
async def test_a_move_that_races_the_flag_is_judged_by_when_it_arrives(stage, late_by, code, lost):
    host, guest = await begin(stage)
    await stage.pass_(DELAY + RESERVE - 1)
    stage.now += 1 + late_by
    assert await host.act(host.due()) == code
    await stage.pass_(1)
    assert (await loser(guest), len(guest.actions)) == (lost, 1)


async def test_a_move_and_the_flag_on_two_servers_are_never_both_stored(shared_store):
    hubs = [await shared_store.start(), await shared_store.settled()]
    for head_start in (0, 0.005):
        host, guest = await begin(shared_store, hubs=hubs)
        await shared_store.pass_(DELAY + RESERVE - 1)
        shared_store.now += 0.999
        moving = asyncio.create_task(host.act(host.due(), catch_up=False))
        await asyncio.sleep(head_start)
        shared_store.now += 0.001
        await hubs[1].timekeeping.tick()
        refused = await moving
        kinds = [action["type"] for action in (await guest.catch_up()).actions]
        assert (kinds, await loser(guest)) == ((["end"], 0) if refused else (["move"], None))


async def test_a_player_who_disconnects_to_withhold_a_roll_loses_on_time(stage):
    players = host, _ = await begin(stage, "backgammon")
    await play_until(players, lambda host, _: any(action["type"] == "move" for action in host.actions))
    roller, withholder = by_turn(players)
    await withholder.leave()
    await stage.pass_(2)
    await roller.do_due()
    assert (await clock(roller))["running"] == (HOST if withholder is host else GUEST)
    await stage.pass_(DELAY + RESERVE)
    assert await loser(roller) == withholder.seat
    assert roller.room["clock"]["reserve"][roller.seat] == 20_000


async def test_the_other_moves_meanwhile_and_a_reconnect_gives_no_time_back(stage):
    host, guest = await begin(stage)
    await guest.leave()
    await host.do_due()
    await stage.pass_(12)
    await guest.connect(guest.hub)
    snapshot = guest.heard[-1]
    assert snapshot["now"] - snapshot["room"]["clock"]["at"] == 12_000
    await stage.pass_(1)
    assert guest.heard[-1] == {"type": "time", "now": snapshot["now"] + 1000}
    await guest.do_due()
    assert (await clock(host))["reserve"] == [20_000, 12_000]


async def test_time_in_which_the_server_was_down_counts_against_nobody(stage):
    host, _ = await begin(stage)
    await stage.pass_(10)
    stage.kill(host.hub)
    stage.now += 100
    hub = await stage.settled()
    await host.connect(hub)
    await stage.pass_(2)
    await host.do_due()
    assert (await clock(host))["reserve"] == [13_000, 20_000]
    await stage.pass_(DELAY + RESERVE)
    assert await loser(host) == 1


async def test_after_a_long_outage_or_a_restore_the_clocks_wait_until_both_are_ready_again(stage):
    players = host, _ = await begin(stage)
    await stage.pass_(10)
    stage.kill(host.hub)
    stage.now += 3600
    hub = await stage.settled()
    await stage.pass_(60)
    for player in players:
        await player.connect(hub)
    assert ((await clock(host))["running"], (await clock(host))["reserve"]) == (NOBODY, [15_000, 20_000])
    for player in players:
        assert await player.act(READY) is None
    await stage.pass_(15)
    assert await loser(host) == 0


async def test_a_laptop_that_slept_counts_as_down_even_for_a_move_that_is_heard_first(stage):
    host, _ = await begin(stage)
    await stage.pass_(10)
    stage.now += 100
    await host.do_due()
    assert (await clock(host))["reserve"] == [15_000, 20_000]
    await stage.pass_(RECONNECTING_SECONDS + DELAY + RESERVE - 1)
    assert await loser(host) is None


async def test_two_servers_count_each_second_once_and_either_can_flag(shared_store):
    hubs = [await shared_store.settled(), await shared_store.settled()]
    host, guest = await begin(shared_store, hubs=hubs)
    for player, seconds in ((host, 7), (guest, 9)):
        await shared_store.pass_(seconds)
        await player.do_due()
    assert (await clock(host))["reserve"] == [18_000, 16_000]
    assert await clock(host) == await clock(guest)
    shared_store.kill(hubs[0])
    await shared_store.pass_(DELAY + 17)
    assert await loser(guest) is None
    await shared_store.pass_(1)
    assert await loser(guest) == 0


async def test_a_server_that_was_frozen_does_not_charge_the_next_player_for_it(shared_store):
    hubs = [await shared_store.start(), await shared_store.settled()]
    host, guest = await begin(shared_store, hubs=hubs)
    await shared_store.pass_(15, frozen=[hubs[0]])
    await host.do_due()
    await shared_store.pass_(DELAY)
    await guest.do_due()
    assert (await clock(guest))["reserve"] == [10_000, 20_000]


async def test_a_cube_decision_and_its_move_share_one_delay_and_the_answer_has_its_own(one_store):
    players = await begin(one_store, "backgammon", MATCH)
    await play_until(players, at_a_cube_turn)
    mover, waiter = by_turn(players)
    await one_store.pass_(4)
    assert await mover.act({"type": "move", "move": "roll"}) is None
    await play_until(players, lambda *_: mover.frame["moves"])
    await one_store.pass_(4)
    await mover.do_due()
    assert await waiter.act({"type": "move", "move": "double"}) is None
    await one_store.pass_(6)
    assert await mover.act({"type": "move", "move": "take"}) is None
    reserve = (await clock(mover))["reserve"]
    assert (reserve[mover.seat], reserve[waiter.seat]) == (16_000, 20_000)


async def test_an_offer_to_resign_stops_no_clock_and_gives_no_new_delay(one_store):
    players = await begin(one_store, "backgammon", MATCH)
    await play_until(players, at_a_cube_turn)
    mover, waiter = by_turn(players)
    await one_store.pass_(3)
    assert await mover.act({"type": "concede", "points": 1}) is None
    assert (await clock(mover))["running"] == BOTH
    await one_store.pass_(3)
    assert await waiter.act({"type": "move", "move": "decline"}) is None
    await one_store.pass_(3)
    await mover.do_due()
    assert (await clock(mover))["reserve"][mover.seat] == 16_000


async def test_an_offer_that_gets_no_answer_can_be_taken_back(one_store):
    players = await begin(one_store, "backgammon", MATCH)
    await play_until(players, at_a_cube_turn)
    mover, waiter = by_turn(players)
    assert await mover.act({"type": "retract"}) == "no_offer"
    assert await mover.act({"type": "concede", "points": 1}) is None
    assert await waiter.act({"type": "retract"}) == "no_offer"
    assert await mover.act({"type": "retract"}) is None
    assert mover.frame["moves"]["calls"] == ["roll", "double"]
    assert not mover.room["clock"]["running"][waiter.seat]


async def test_the_reserve_lasts_the_match_rests_between_games_and_running_out_loses_it(one_store):
    host, guest = await begin(one_store, "backgammon", MATCH)
    await guest.do_due()
    await one_store.pass_(15)
    assert await guest.act({"type": "resign"}) is None
    await one_store.pass_(100)
    assert await guest.act({"type": "next"}) is None
    await guest.do_due()
    await one_store.pass_(DELAY + 10)
    assert await loser(guest) == 0
    assert guest.frame["match"] == {"length": 5, "score": [3, 0], "over": True, "winner": 1, "next": None}
    assert await host.act({"type": "offer", "options": {"match": {"length": 0}}}) == "endless_clock"
    assert await host.act({"type": "offer", "options": {}}) is None
    assert await guest.act({"type": "accept"}) is None
    fresh = await clock(host)
    assert (fresh["reserve"], fresh["ready"], host.room["ended_by"]) == ([20_000, 20_000], NOBODY, None)


async def test_a_dice_alarm_stops_both_clocks_until_both_agree_to_go_on(one_store):
    host, guest = await begin(one_store, "backgammon")
    assert await guest.act({"type": "alarm"}) is None
    await one_store.pass_(100)
    assert await guest.act(guest.consent()) is None
    await one_store.pass_(100)
    assert await host.act((await host.catch_up()).consent()) is None
    assert ((await clock(host))["running"], (await clock(host))["reserve"]) == (HOST, [20_000, 20_000])


@pytest.mark.parametrize(
    ("pace", "options", "code"),
    [
        (Pace(TimeControl(-1, 60)), {}, "bad_pace"),
        (Pace(TimeControl(5, 9)), {}, "bad_pace"),
        (Pace(TimeControl(5, 10**30)), {}, "bad_pace"),
        (Pace(TimeControl(5, 60), any_time=True), {}, "bad_pace"),
        (PACE, {"match": {"length": 0}}, "endless_clock"),
    ],
)
async def test_a_clock_that_could_not_work_is_refused(one_store, pace, options, code):
    with pytest.raises(InputError) as refused:
        await (await one_store.start()).create("token", "backgammon", options, "", pace)
    assert refused.value.code == code
