import json

from tablier.games.cram.notation import read_board


def test_a_hint_gives_a_legal_move_in_a_lost_and_in_an_unproved_position(tablier):
    boards = ["4x4", "7x8"]
    answers = tablier("cram", "hint", "-", stdin="\n".join(boards)).stdout.splitlines()
    for board, answer in zip(boards, answers, strict=True):
        assert tuple(map(tuple, json.loads(answer)["move"])) in read_board(board).dominoes()
