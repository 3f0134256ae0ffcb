"""A player's seat at a table: taking it, and what follows for it when the player changes."""

from collections.abc import Iterator
from dataclasses import replace

from tablier.events.rules import entry, results
from tablier.events.rules.night import Night, NightTable, Player, TableResult
from tablier.events.rules.steps import Sit, Step
from tablier.games.errors import IllegalError
from tablier.games.protocol import Seat, other
from tablier.rooms.rules.chains import with_seat
from tablier.rooms.rules.rulings import Relabel, Unseat


def place_of(night: Night, token: str, round_number: int) -> tuple[int, NightTable, Seat]:
    """The number of the player's table in that round, the table, and the seat."""
    for in_round, number, table, seat in _seats_of(night, entry.player_of(night, token)):
        if in_round == round_number:
            return number, table, seat
    raise IllegalError("no_table", f"this player has no table in round {round_number}")


def sit(night: Night, token: str, round_number: int, table_token: str) -> Step:
    number, table, seat = place_of(night, token, round_number)
    taken = replace(table, seated=with_seat(table.seated, seat, True))
    return Step(night.with_table(round_number, number, taken), ((table.invite, Sit(seat, table_token)),))


def move(night: Night, player: Player, ticket: str) -> Step:
    if entry.holder_of(night, ticket) == player:
        return Step(night)
    night, orders = entry.reissue(night, player, ticket), []
    for round_number, number, table, seat in _seats_of(night, player.id):
        # The new phone is led to the present round's table even if that is over.
        if table.seated[seat] and (not table.closed or round_number == len(night.rounds)):
            freed = replace(table, seated=with_seat(table.seated, seat, False))
            night = night.with_table(round_number, number, freed)
            orders.append((table.invite, Unseat(seat)))
    return Step(night, tuple(orders))


def withdraw(night: Night, player: Player) -> Step:
    night = night.with_player(replace(player, withdrawn=True))
    for round_number, number, table, seat in _seats_of(night, player.id):
        if table.result is None:
            return results.decide(night, round_number, number, TableResult(other(seat), "forfeit"))
    return Step(night)


def rename(night: Night, player: Player, name: str) -> Step:
    night = entry.rename(night, player, name)
    orders = tuple(
        (table.invite, Relabel(seat, night.player(player.id).name))
        for round_number, _, table, seat in _seats_of(night, player.id)
        if round_number == len(night.rounds)
    )
    return Step(night, orders)


def _seats_of(night: Night, player: int) -> Iterator[tuple[int, int, NightTable, Seat]]:
    for round_number, number, table in night.tables():
        if player in table.players:
            yield round_number, number, table, table.seat_of(player)
