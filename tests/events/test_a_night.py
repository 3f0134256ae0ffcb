"""A night from the first scan to the final table. On PostgreSQL, requests go to two servers in turn."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.events.client import Club, create, new_token, refusal, shown
from tests.rooms.client import PATIENCE, Player, play
from tests.rooms.site import Site


def test_five_players_play_three_rounds_to_a_final_table(url):
    club = Club(url, 5, title="  Tuesday \n night ")
    with club.follow() as screen:
        assert shown(screen, bool)["stage"] == "entry"
        for number in (1, 2, 3):
            club.play_round(number)
            # Nobody asks for the night, so only its rooms can have told the screen.
            view = shown(screen, lambda v, n=number: len(v["rounds"]) == n and v["stage"] != "playing")
    assert (view["title"], view["stage"], view["planned_rounds"]) == ("Tuesday night", "finished", 3)
    tables = [table for each in view["rounds"] for table in each["tables"]]
    assert [table["result"] for table in tables] == [{"winner": 1, "by": "play", "score": [0, 1]}] * 6
    assert len({frozenset(table["players"]) for table in tables}) == 6
    assert len({each["bye"] for each in view["rounds"]}) == 3
    assert sum(place["points"] for place in view["standings"]) == 9
    assert view == club.view()
    assert refusal(club.ask("start_round", round=4)) == (409, "night_over")
    assert refusal(club.join("Too late")) == (409, "night_over")
    assert len(club.start(4, extra=True)["tables"]) == 2


def test_a_result_outlives_a_kill_that_comes_before_anybody_has_looked(database_url):
    with Site(database_url) as site:
        club = Club(site.urls, 2, rounds=2)
        club.play_round(1)
        for server in site.servers:
            server.kill()
        club.url = site.servers[0].start().url
        assert club.table(1)["result"]["by"] == "play"
        assert club.start(2)["tables"][0]["players"] == club.table(1)["players"][::-1]


def test_whatever_is_sent_twice_or_at_once_happens_once(url):
    club, token, ticket = Club(url, 3), new_token(), new_token()
    assert create(url, token=club.token).json() == {"code": club.code}
    with ThreadPoolExecutor(4) as taps:

        def four_times(request):
            return [answer.raise_for_status().json() for answer in taps.map(lambda _: request(), range(4))]

        assert four_times(lambda: club.join("Ana", token)) == [{"role": "player", "player": 4}] * 4
        added = four_times(lambda: club.ask("add_player", name="Ben", ticket=ticket))
        four_times(lambda: club.ask("start_round", round=1))
    assert [answer["player"] for answer in added] == [5] * 4
    view = club.view()
    assert (len(view["players"]), len(view["rounds"])) == (5, 1)

    club.do("set_entry", act_id="close", open=False)
    club.do("set_entry", open=True)
    assert club.do("set_entry", act_id="close", open=False)["entry_open"]


def test_players_who_all_sit_down_at_once_all_get_their_seats(url):
    club = Club(url, 12)
    club.start(1)

    def sit(token):
        return club.post("sit", token=token, round=1, table_token=token[::-1]).raise_for_status().json()

    with ThreadPoolExecutor(12) as phones:
        seats = list(phones.map(sit, club.tokens.values()))
    view = club.view()
    assert len({(seat["invite"], seat["seat"]) for seat in seats}) == 12
    assert all(table["seated"] == [True, True] for table in view["rounds"][0]["tables"])
    secrets = [club.token, *club.tokens.values(), *(seat["invite"] for seat in seats)]
    assert not [secret for secret in secrets if secret in json.dumps(view)]


def test_a_seat_is_only_for_its_player_and_its_first_table_token(url):
    club = Club(url, 5)
    first = club.start(1)
    one, other = (table["players"][0] for table in first["tables"])
    seated = club.sit(one, 1)

    def sit(token, table_token):
        return refusal(club.post("sit", token=token, round=1, table_token=table_token))

    assert club.sit(one, 1).invite == seated.invite
    assert sit(club.tokens[one], new_token()) == (409, "seat_taken")
    assert sit(club.tokens[other], seated.token) == (409, "seat_taken")
    assert sit(club.tokens[first["bye"]], new_token()) == (409, "no_table")
    assert sit(club.token, new_token()) == (403, "not_player")
    assert club.table(1, 2)["seated"] == [False, False]
    assert refusal(Player(url, seated.invite).join()) == (409, "room_full")


def test_a_no_show_is_forfeited_and_the_waiting_player_is_told(url):
    club = Club(url, 4, pace={"clock": {"delay": 5, "reserve": 60}})
    waiting = club.sit(club.start(1)["tables"][0]["players"][0], 1)
    assert refusal(club.ask("start_round", round=2)) == (409, "round_unfinished")
    club.do("forfeit", round=1, table=1, seat=1)
    waiting.until(lambda: waiting.status["kind"] == "over")
    assert (waiting.status["winner"], waiting.room["ended_by"]) == (0, "organiser")
    assert club.table(1)["result"] == {"winner": 0, "by": "forfeit", "score": None}
    assert refusal(club.ask("restore_result", round=1, table=1)) == (409, "not_played")

    view = club.do("set_result", round=1, table=2, winner=None)
    assert (view["stage"], [place["points"] for place in view["standings"]]) == ("between", [1, 0, 0, 0])


def test_an_earlier_rounds_result_is_corrected_and_put_back(url):
    club = Club(url, 2, rounds=2)
    club.play_round(1)
    club.start(2)
    played = club.table(1)
    view = club.do("set_result", round=1, table=1, winner=0)
    assert view["standings"][0]["player"] == played["players"][0]
    assert club.table(1) == played | {"result": {"winner": 0, "by": "organiser", "score": None}}
    club.do("restore_result", round=1, table=1)
    assert club.table(1) == played


def test_a_lost_seat_moves_to_a_new_phone_in_mid_game(url):
    club, ticket = Club(url, 2, options={"rows": 2, "columns": 4}), new_token()
    table = club.start(1)["tables"][0]
    lost, opponent = both = club.seat_both(1, table)
    play(both, until=lambda: lost.actions)
    player = table["players"][0]
    old_token = club.tokens[player]

    view = club.do("move_seat", player=player, ticket=ticket)
    assert view["players"][player - 1] | {"claimed": False, "moves": 1} == view["players"][player - 1]
    assert lost.close_code() == lost.hello().close_code() == 4003
    assert club.role(old_token) == "moved"
    assert refusal(club.post("sit", token=old_token, round=1, table_token=lost.token)) == (403, "seat_moved")
    assert refusal(club.claim(ticket, old_token)) == (409, "token_in_use")

    claimed = club.claim(ticket).json()
    assert claimed == club.claim(ticket, club.tokens[player]).json() == {"role": "player", "player": player}
    assert refusal(club.claim(ticket)) == (409, "bad_ticket")
    club.do("move_seat", player=player, ticket=ticket)
    moved = club.sit(player, 1)
    opponent.until(lambda: opponent.version == moved.version and all(opponent.present))
    assert (len(moved.actions), opponent.room["club"]["moved"]) == (1, [1, 0])
    play([moved, opponent])
    assert club.table(1)["result"]["by"] == "play"


def test_a_latecomer_plays_whoever_had_the_bye(url):
    club, ticket = Club(url, 3), new_token()
    bye = club.start(1)["bye"]
    assert refusal(club.ask("pair_waiting", round=1)) == (409, "nobody_waiting")
    club.do("set_entry", open=False)
    assert refusal(club.join("Ana")) == (409, "entry_closed")
    assert club.do("add_player", name="Ana", ticket=ticket)["waiting"] == [bye, 4]
    club.claim(ticket).raise_for_status()
    first = club.do("pair_waiting", round=1)["rounds"][0]
    assert (first["bye"], sorted(first["tables"][1]["players"])) == (None, [bye, 4])
    play(club.seat_both(1, first["tables"][1]))
    assert sum(place["points"] for place in club.view()["standings"]) == 1


def test_players_may_withdraw_themselves_and_do_nothing_else(url):
    club = Club(url, 2, rounds=2)
    leaver, other = club.start(1)["tables"][0]["players"]
    token = club.tokens[leaver]
    assert refusal(club.ask("withdraw", token, player=other)) == (403, "not_organiser")
    assert (
        refusal(club.ask("end", token)) == refusal(club.post("delete", token=token)) == (403, "not_organiser")
    )
    club.do("withdraw", token=token, player=leaver)
    assert club.table(1)["result"] == {"winner": 1, "by": "forfeit", "score": None}
    assert refusal(club.ask("start_round", round=2)) == (409, "too_few_players")
    club.do("bring_back", player=leaver)
    assert leaver in club.start(2)["tables"][0]["players"]


def test_a_rude_name_is_removed_before_play_and_renamed_during_it(url):
    club = Club(url, 3)
    assert len(club.do("remove", player=2)["players"]) == 2
    assert refusal(club.join("Again", club.tokens[2])) == (403, "player_removed")
    player = club.start(1)["tables"][0]["players"][0]
    seated = club.sit(player, 1)
    assert refusal(club.ask("remove", player=player)) == (409, "has_played")
    club.do("rename", player=player, name="Polite")
    seated.until(lambda: seated.room["names"][0] == "Polite")


def test_a_night_that_ends_early_counts_no_unfinished_table(url):
    club = Club(url, 2, system="round_robin")
    both = club.seat_both(1, club.start(1)["tables"][0])
    assert club.do("end")["stage"] == "finished"
    play(both)
    assert [place["rank"] for place in club.view()["standings"]] == [1, 1]
    assert [place["rank"] for place in club.do("restore_result", round=1, table=1)["standings"]] == [1, 2]


def test_a_deleted_night_takes_its_rooms_and_closes_its_sockets(url):
    club = Club(url, 2)
    club.start(1)
    seated = club.sit(1, 1)
    with club.follow() as screen:
        shown(screen, bool)
        assert club.post("delete", token=club.token).status_code == 204
        with pytest.raises(ConnectionClosed) as closed:
            screen.recv(PATIENCE)
    assert closed.value.rcvd.code == seated.close_code() == 4004
    assert refusal(club.get()) == (404, "unknown_event")


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"title": "x" * 61}, "bad_title"),
        ({"title": "a\0b"}, "bad_title"),
        ({"rounds": 0}, "bad_rounds"),
        ({"rounds": 16}, "bad_rounds"),
        ({"rounds": 3, "system": "round_robin"}, "bad_rounds"),
        ({"pace": {"any_time": True}}, "bad_pace"),
        ({"pace": {"clock": {"delay": 5, "reserve": 1}}}, "bad_pace"),
        ({"game": "backgammon", "options": {"match": {"length": 0}}}, "endless_session"),
        ({"game": "chess"}, "unknown_game"),
        ({"system": "knockout"}, "malformed"),
    ],
)
def test_a_night_that_cannot_be_played_is_refused(sqlite_site, settings, code):
    assert refusal(create(sqlite_site.urls, **settings)) == (400, code)


def test_bad_names_numbers_and_codes_are_refused_by_their_cause(url):
    club = Club(url, 2)
    assert refusal(club.join("PLAYER\u200b  1")) == (409, "name_taken")
    assert refusal(club.ask("rename", player=2, name="player 1")) == (409, "name_taken")
    assert refusal(club.join(" \u200b")) == (400, "empty_name")
    assert refusal(club.join("x" * 25)) == refusal(club.join("a\0")) == (400, "bad_name")
    assert refusal(club.join("Organiser", club.token)) == (409, "token_in_use")
    assert refusal(club.ask("withdraw", player=3)) == (409, "unknown_player")
    assert refusal(club.ask("forfeit", round=1, table=1, seat=0)) == (409, "unknown_table")
    assert refusal(club.ask("start_round", round=2)) == (409, "wrong_round")
    club.code = "a%00b"
    assert refusal(club.get()) == refusal(club.get("/games.zip")) == (404, "unknown_event")
