import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from tablier.server.process.frames import lone_frame, text_frame
from tests.rooms.client import Player, seat_two

LENGTHS = [0, 1, 125, 126, 127, 4096, 65535, 65536]


def masked(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


@pytest.mark.parametrize("length", LENGTHS)
def test_frames_are_written_and_read_as_the_library_would(length):
    payload = b"x" * length
    assert text_frame(payload.decode()) == Frame(Opcode.TEXT, payload).serialize(mask=False)
    assert lone_frame(masked(payload), 4096) == (payload if length <= 4096 else None)


@given(st.binary(max_size=300), st.data())
def test_more_or_less_than_one_frame_is_left_to_the_library(payload, data):
    frame = masked(payload)
    assert lone_frame(frame[: data.draw(st.integers(0, len(frame) - 1))], 4096) is None
    assert lone_frame(frame + frame, 4096) is None
    assert lone_frame(masked(payload, fin=False), 4096) is None


def test_messages_arrive_whole_and_in_order_however_they_are_cut(api_server):
    host, _ = seat_two(api_server.url, "cram")
    ping = json.dumps({"type": "ping"}).encode()
    fragments = masked(ping[:5], fin=False) + masked(ping[5:], Opcode.CONT)
    for pieces, pongs in (([masked(ping)], 1), ([masked(ping) * 2], 2), ([fragments[:3], fragments[3:]], 1)):
        for piece in pieces:
            host.socket.socket.sendall(piece)
        for _ in range(pongs):
            host.expect("pong")
    assert host.act({"type": "rename", "name": "Вера"})["room"]["names"][0] == "Вера"
    Player.close_all()
