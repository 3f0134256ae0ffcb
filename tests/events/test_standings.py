from tablier.events.rules.night import Night, NightTable, Player, Round, TableResult
from tablier.events.rules.standings import standings
from tablier.rooms.rules.pace import PLAIN


def table_of(system, *rounds):
    """Each round is like "AB CD E": A beat B, C beat D, and E had the bye."""
    names = sorted(set("".join(rounds)) - {" "})

    def read(text):
        parts = [tuple(map(ord, part)) for part in text.split()]
        tables = [NightTable(part, "", "", played=TableResult(0, "play")) for part in parts if len(part) == 2]
        return Round(tuple(tables), next((part[0] for part in parts if len(part) == 1), None))

    players = tuple(Player(ord(name), name, None) for name in names)
    night = Night("", "", {}, PLAIN, system, None, "", "", players, tuple(map(read, rounds)))
    return [(place.rank, chr(place.player), place.points, *place.tie_breaks) for place in standings(night)]


def test_in_a_swiss_night_stronger_opponents_break_a_tie_and_a_bye_is_a_point_against_nobody():
    assert table_of("swiss", "AB CD E", "AC BE D") == [
        (1, "A", 2, 2, 2, 0),
        (2, "B", 1, 3, 1, 0),
        (2, "C", 1, 3, 1, 0),
        (4, "D", 1, 1, 0, 0),
        (4, "E", 1, 1, 0, 0),
    ]


def test_in_a_round_robin_the_game_between_two_level_players_decides():
    assert table_of("round_robin", "BA CD", "AC DB", "AD BC") == [
        (1, "B", 2, 1, 3),
        (2, "A", 2, 0, 2),
        (3, "C", 1, 1, 1),
        (4, "D", 1, 0, 2),
    ]


def test_three_who_beat_each_other_in_a_ring_share_first_place_and_their_byes_score_nothing():
    assert table_of("round_robin", "AB C", "BC A", "CA B") == [(1, name, 1, 1, 1) for name in "ABC"]
