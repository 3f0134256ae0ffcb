"""A real hub and store, under messages that are repeated, stale, out of turn and out of order."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tablier.games.protocol import Turn
from tablier.games.record import write_record
from tablier.rooms.live.hub import Hub
from tablier.rooms.live.outbox import Outbox
from tablier.rooms.store.database import open_database
from tablier.rooms.store.history import read_history
from tablier.rooms.store.transactions import Store
from tablier.rooms.wire import Act, Hello
from tests.rooms.client import View, first_move

SEATS = st.sampled_from([0, 1])
GAMES = st.sampled_from([("backgammon", {}), ("cram", {"rows": 4, "columns": 5, "scattered": True})])
OTHER_ACTS = st.sampled_from(
    [{"type": kind} for kind in ("accept", "decline", "withdraw", "resign")]
    + [{"type": "offer", "options": {}}, {"type": "rename", "name": "Ana"}]
)


class Line(Outbox):
    """Keeps what the hub sends until the page gets round to it."""

    def __init__(self):
        super().__init__()
        self.unread = []

    def send(self, text):
        if not self.ended:
            self.unread.append(text)


class UnrulyRoom(RuleBasedStateMachine):
    def __init__(self, hub, run):
        super().__init__()
        self.hub, self.run = hub, run
        self.pages, self.connections = [View(), View()], {}
        self.written, self.applied, self.ids = [], set(), count()

    @initialize(game=GAMES)
    def open_room(self, game):
        self.invite = self.run(self.hub.create(self.pages[0].token, *game, ""))
        self.run(self.hub.presence.join(self.invite, self.pages[1].token, ""))
        for seat in (0, 1):
            self.connect(seat)

    def stored(self):
        return self.run(self.hub.store.load(self.invite))

    @rule(seat=SEATS)
    def connect(self, seat):
        hello = Hello(token=self.pages[seat].token, tab=str(next(self.ids)), resume=False)
        self.connections[seat] = self.run(self.hub.presence.enter(self.invite, hello, Line()))
        self.read(seat)

    @rule(seat=SEATS)
    def read(self, seat):
        unread = self.connections[seat].outbox.unread
        while unread:
            self.pages[seat].hear(unread.pop(0))

    def write(self, seat, act):
        message = {"id": str(next(self.ids)), "version": self.pages[seat].version, "act": act}
        self.written.append((self.connections[seat], Act.model_validate_json(json.dumps(message))))
        return self.written[-1]

    def deliver(self, connection, act):
        seat, before, told = connection.claim.seat, self.stored(), len(connection.outbox.unread)
        self.run(self.hub.acts.handle(connection, act))
        after = self.stored()
        answers = [json.loads(text) for text in connection.outbox.unread[told:]]
        accepted = any(a.get("ack") == act.id or a["type"] == "ack" for a in answers)
        assert answers or connection is not self.connections[seat], "an act was met with silence"
        if after == before:
            assert accepted == (bool(answers) and (seat, act.id) in self.applied)
            return
        assert accepted
        assert connection is self.connections[seat]
        assert (act.version, after.version) == (before.version, before.version + 1)
        assert (seat, act.id) not in self.applied
        assert act.act.type != "move" or before.table.status == Turn(seat)
        self.applied.add((seat, act.id))

    @rule(times=st.integers(1, 6))
    def play_on(self, times):
        for seat in (0, 1) * times:
            self.read(seat)
            if act := self.pages[seat].due():
                self.deliver(*self.write(seat, act))

    @rule(seat=SEATS, other=OTHER_ACTS)
    def write_and_hold_back(self, seat, other):
        self.write(seat, self.pages[seat].due() or other)

    @rule(seat=SEATS, act=OTHER_ACTS)
    def act_beside_the_game(self, seat, act):
        self.deliver(*self.write(seat, act))

    @rule(seat=SEATS)
    def make_the_others_move(self, seat):
        if moves := self.pages[1 - seat].frame["moves"]:
            self.read(seat)
            self.deliver(*self.write(seat, {"type": "move", "move": first_move(moves)}))

    @precondition(lambda self: self.written)
    @rule(data=st.data(), on_the_new_line=st.booleans(), renumbered=st.booleans())
    def deliver_any_earlier_message(self, data, on_the_new_line, renumbered):
        connection, act = data.draw(st.sampled_from(self.written[::-1]))
        if renumbered:
            act = act.model_copy(update={"version": self.stored().version})
        self.deliver(self.connections[connection.claim.seat] if on_the_new_line else connection, act)

    @invariant()
    def the_stored_state_is_what_the_record_gives(self):
        room = self.stored()
        actions = self.run(self.hub.store.actions(self.invite, room.began, room.version))
        self.record = read_history(room.table.game.name, room.options, actions).record
        assert self.record.final() == room.table

    def teardown(self):
        for seat, connection in self.connections.items():
            self.read(seat)
            assert self.pages[seat].actions == json.loads(json.dumps(write_record(self.record)))["actions"]
            self.run(self.hub.presence.leave(connection))


def test_no_act_is_applied_twice_out_of_turn_or_in_silence_and_both_pages_agree(database_url):
    with (
        Store(open_database(database_url)) as store,
        ThreadPoolExecutor(1) as rules,
        asyncio.Runner() as loop,
    ):
        hub = Hub(store, rules)
        run_state_machine_as_test(
            lambda: UnrulyRoom(hub, loop.run), settings=settings(max_examples=25, stateful_step_count=30)
        )
