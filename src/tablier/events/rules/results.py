"""How a table comes by its result: from its room, or from the organiser."""

from collections.abc import Mapping
from dataclasses import replace

from tablier.events.rules.night import Night, TableResult
from tablier.events.rules.steps import Step
from tablier.games.errors import IllegalError
from tablier.games.protocol import other
from tablier.rooms.rules.endings import RoomResult
from tablier.rooms.rules.rulings import Forfeit


def take_in(night: Night, ended: Mapping[str, RoomResult | None]) -> Night:
    """`ended` is by invite. It has None for a room that is damaged, which is left to the organiser."""
    for round_number, number, table in night.tables():
        if table.invite in ended:
            played = _played(result) if (result := ended[table.invite]) else None
            night = night.with_table(round_number, number, replace(table, played=played, closed=True))
    return night


def _played(result: RoomResult) -> TableResult:
    return TableResult(result.winner, "time" if result.ended_by == "time" else "play", result.score)


def decide(night: Night, round_number: int, number: int, result: TableResult) -> Step:
    table = night.table(round_number, number)
    # A room cannot end without a winner. Pages show the night's result instead.
    ending = Forfeit(0 if result.winner is None else other(result.winner))
    decided = night.with_table(round_number, number, replace(table, ruled=result, closed=True))
    return Step(decided, () if table.closed else ((table.invite, ending),))


def restore(night: Night, round_number: int, number: int) -> Night:
    table = night.table(round_number, number)
    if table.played is None:
        raise IllegalError("not_played", "this table was not played to its end")
    return night.with_table(round_number, number, replace(table, ruled=None))


def end(night: Night) -> Night:
    for round_number, number, table in night.tables():
        if table.result is None:
            night = night.with_table(
                round_number, number, replace(table, ruled=TableResult(None, "unfinished"))
            )
    return replace(night, ended=True)
