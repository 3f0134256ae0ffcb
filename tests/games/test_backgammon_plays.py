"""The rule book for moving. Points are numbered from the mover's side."""

import pytest

from tablier.games.actions import Move
from tablier.games.backgammon.plays import legal_plays
from tablier.games.backgammon.position import BAR, OFF, START
from tests.games.boards import BACKGAMMON, drawn, placed, plays, rolled

FAR_AWAY = {24: 2}


def test_each_die_moves_one_checker_and_one_checker_may_take_both():
    assert plays(placed({13: 2}, FAR_AWAY), 31) == {"13/9", "13/12 13/10"}


def test_the_order_of_the_dice_does_not_matter():
    assert legal_plays(START, (1, 3)) == legal_plays(START, (3, 1))


def test_a_double_is_four_moves():
    assert plays(placed({20: 1}, FAR_AWAY), 33) == {"20/8"}
    assert plays(placed({13: 4}, {1: 2}), 66) == {"13/7(4)"}


def test_a_blocked_double_is_played_as_far_as_it_goes():
    assert plays(placed({20: 1}, {8: 2}), 33) == {"20/11"}


def test_a_play_that_uses_both_dice_is_compulsory():
    assert plays(drawn("----b-M-A-------b-cdd---A-"), 62) == {"24/22 8/2"}


def test_when_either_die_can_be_played_but_not_both_it_is_the_larger():
    assert plays(drawn("-N-----------b-----ed-d-A-"), 65) == {"24/18"}


def test_the_smaller_die_is_played_when_only_it_can_be():
    assert plays(placed({24: 1}, {18: 2, 13: 2}), 65) == {"24/19"}


def test_when_one_order_of_the_dice_is_blocked_the_other_is_played():
    (play,) = legal_plays(drawn("-Mb--b---Ab---A----i------"), (4, 3))
    assert [(step.source, step.target) for step in play.steps] == [(14, 11), (11, 7)]


def test_a_checker_cannot_jump_two_closed_points_to_an_open_one():
    assert plays(placed({13: 1}, {10: 2, 9: 2}), 43) == set()


def test_routes_to_the_same_result_count_once():
    results = [play.result for play in legal_plays(drawn("------K----BbB-----m------"), (1, 1))]
    assert len(results) == len(set(results)) == 17


@pytest.mark.parametrize("defenders", [2, 3, 15])
def test_two_or_more_opposing_checkers_close_a_point(defenders):
    assert plays(placed({13: 2}, {10: defenders}), 31) == {"13/9"}


def test_landing_on_a_lone_checker_sends_it_to_the_bar():
    after = rolled(placed({13: 1}, {9: 1, 24: 2}), 31).step(Move(((13, 10), (10, 9))))
    assert after.state.sides == placed({9: 1}, {0: 1, 24: 2})


def test_touching_down_on_a_lone_checker_hits_it_and_passing_over_does_not():
    assert plays(placed({13: 1}, {10: 1}), 31) == {"13/10*/9", "13/9"}


def test_a_checker_on_the_bar_enters_before_anything_else_moves():
    assert plays(drawn("-b----E-C---eE---c-e-----B"), 63) == {"bar/22"}


def test_entry_is_in_the_opponents_home_and_frees_the_other_die():
    assert plays(placed({BAR: 1, 13: 1}, {1: 2}), 61) == {"bar/18", "bar/24 13/7", "bar/19 13/12"}


def test_a_closed_board_is_a_pass_and_the_game_goes_on():
    table = rolled(drawn("------N-----c------bbbbbbA"), 66)
    moves = BACKGAMMON.legal_moves(table.state)
    assert (moves.nodes, moves.forced) == ([[]], ())
    after = table.step(Move(()))
    assert (after.status.kind, after.status.seat, after.state.sides) == ("draw", 1, table.state.sides)


def test_bearing_off_needs_every_checker_at_home():
    assert plays(placed({13: 1, 2: 1}, FAR_AWAY), 21) == {"13/10", "13/11 2/1"}


def test_bearing_off_may_begin_in_the_turn_that_brings_the_last_checker_home():
    assert "8/2 3/off" in plays(placed({8: 1, 3: 1}, FAR_AWAY), 63)


def test_a_checker_hit_during_the_bear_off_must_come_round_first():
    assert plays(placed({BAR: 1, 2: 2}, {12: 2}), 62) == {"bar/17"}


def test_an_exact_die_bears_off_from_its_point():
    assert "4/off 2/off" in plays(placed({6: 1, 4: 1, 2: 1}, FAR_AWAY), 42)


def test_a_larger_die_bears_off_only_from_the_farthest_point():
    assert plays(placed({4: 1, 3: 1, 1: 1}, FAR_AWAY), 65) == {"4/off 3/off"}


def test_a_blocked_farther_checker_still_stops_a_larger_die_bearing_off():
    assert plays(placed({6: 1, 3: 1}, {1: 2}), 55) == set()


def test_the_smaller_die_may_go_first_and_waste_pips():
    assert plays(drawn("--A--A-------------e------"), 42) == {"5/1 2/off", "5/off"}


def test_the_last_checker_comes_off_in_one_step_with_no_die_left_waiting():
    table = rolled(drawn("------A------------e------"), 61)
    moves = BACKGAMMON.legal_moves(table.state)
    assert moves.forced == ((6, OFF),)
    assert [moves.nodes[node] for _, target, _, _, node in moves.nodes[0] if target == OFF] == [[]]
    assert table.step(Move(moves.forced)).status.kind == "over"
    assert table.step(Move(((6, 5), (5, OFF)))) == table.step(Move(moves.forced))


def test_the_last_checker_must_hit_on_its_way_off_when_that_uses_both_dice():
    assert plays(drawn("-----aA------------n------"), 61) == {"6/5*/off"}


def test_the_graph_offers_no_step_that_would_strand_a_die():
    moves = BACKGAMMON.legal_moves(rolled(drawn("----b-M-A-------b-cdd---A-"), 62).state)
    assert {edge[:2] for edge in moves.nodes[0]} == {(24, 22), (8, 2)}


def test_a_turn_with_a_choice_is_not_forced():
    assert BACKGAMMON.legal_moves(rolled(START, 31).state).forced is None
