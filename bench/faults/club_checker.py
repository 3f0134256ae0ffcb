"""Compares what a night's organiser, players and screen were told with what the database holds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pydantic_core import to_jsonable_python
from sqlalchemy import select

from bench.faults.checker import connected
from bench.faults.club import Club
from tablier.events.rules.night import Night, TableResult
from tablier.events.store.schema import events
from tablier.events.store.state import read_night
from tablier.rooms.rules.dice import digest
from tablier.rooms.rules.endings import result_of
from tablier.rooms.rules.state import Room
from tablier.rooms.store.schema import rooms
from tablier.rooms.store.state import read_room


@dataclass(frozen=True)
class StoredNight:
    """`rooms` are all that name the night, by invite."""

    night: Night
    version: int
    rooms: Mapping[str, Room]


def read_stored_night(url: str, code: str) -> StoredNight:
    with connected(url) as db:
        head = db.execute(select(events.c.state, events.c.version).where(events.c.code == code)).one()
        found = db.execute(select(rooms).where(rooms.c.state.contains(code))).all()
    own = {row.invite: read_room(row.state, row.version) for row in found}
    return StoredNight(read_night(head.state), head.version, own)


def night_violations(club: Club, stored: StoredNight) -> Iterator[str]:
    for check in (_entries, _views, _results):
        yield from (f"{club.name}: {violation}" for violation in check(club, stored))


def _entries(club: Club, stored: StoredNight) -> Iterator[str]:
    told = [(player, name, digest(club.tokens[player])) for player, name in sorted(club.players.items())]
    if told != [(player.id, player.name, player.token) for player in stored.night.players]:
        yield "the stored players are not those who were acknowledged"
    if Counter(stored.night.acts) != Counter(f"0:{act_id}" for act_id in club.acts):
        yield "the stored acts are not those that were acknowledged, once each"
    if len(stored.night.rounds) != sum(act["type"] == "start_round" for act in club.acts.values()):
        yield "the stored rounds are not those that were started"


def _views(club: Club, stored: StoredNight) -> Iterator[str]:
    tables = {(round_number, number): table for round_number, number, table in stored.night.tables()}
    by_version = {view["version"]: view for view in club.views}
    for view in club.views:
        version = view["version"]
        if version > stored.version or view != by_version[version]:
            yield f"version {version} was shown, but is not the one that was stored"
        for shown, kept in zip(view["rounds"], stored.night.rounds, strict=False):
            # A bye may since have been given a latecomer to play.
            later = [player for table in kept.tables[len(shown["tables"]) :] for player in table.players]
            if shown["bye"] not in (kept.bye, *later):
                yield f"round {shown['number']}'s bye has changed since version {version}"
            for table in shown["tables"]:
                now = to_jsonable_python(tables.get((shown["number"], table["number"]))) or {}
                if any(table[part] not in (None, now.get(part)) for part in ("players", "watch", "played")):
                    yield f"a table of round {shown['number']} has changed since version {version}"


def _results(club: Club, stored: StoredNight) -> Iterator[str]:
    ruled = {}
    for act in club.acts.values():
        if act["type"] == "forfeit":
            ruled[act["round"], act["table"]] = TableResult(0 if act["seat"] else 1, "forfeit")
        elif act["type"] == "set_result":
            ruled[act["round"], act["table"]] = TableResult(act["winner"], "organiser")
    if stored.rooms.keys() != {table.invite for _, _, table in stored.night.tables()}:
        yield "its rooms are not one for each table"
        return
    for round_number, number, table in stored.night.tables():
        place, own = f"round {round_number}, table {number}", result_of(stored.rooms[table.invite])
        if table.ruled != ruled.get((round_number, number)):
            yield f"{place}: the organiser's result is not the one that was acknowledged"
        if own and own.ended_by == "organiser":
            agrees = table.played is None and table.ruled and table.ruled.winner == own.winner
        else:
            agrees = own and table.played == TableResult(own.winner, "play", own.score)
        if not agrees:
            yield f"{place}: the result is not its room's"
