import json

from websockets.frames import Frame, Opcode

from tests.rooms.client import Player, seat_two


def masked(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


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
