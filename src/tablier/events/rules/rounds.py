"""How a round starts, and gets its rooms."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from tablier.events.pairing.past import Pair, Pairing, Past
from tablier.events.pairing.round_robin import pair_round_robin
from tablier.events.pairing.swiss import pair_swiss
from tablier.events.rules.limits import FEWEST_PLAYERS, MOST_ROUNDS, MOST_SWISS_ROUNDS
from tablier.events.rules.night import Night, NightTable, Round
from tablier.events.rules.progress import planned_rounds, stage_of, waiting_pairs
from tablier.events.rules.standings import standings
from tablier.events.rules.steps import Lay, Step
from tablier.games.errors import IllegalError
from tablier.games.registry import find_game
from tablier.rooms.rules.rounds import Nonce, admit, open_room
from tablier.rooms.rules.state import ClubTable


@dataclass(frozen=True, slots=True)
class Supplies:
    """What a new table needs from outside the rules: the night's code, and random keys and nonces."""

    code: str
    key: Callable[[], str]
    nonce: Nonce


def start_round(night: Night, number: int, supplies: Supplies, *, extra: bool) -> Step:
    if number <= len(night.rounds):
        return Step(night)
    _check_start(night, number, extra=extra)
    night, past = replace(night, ended=False), _past_of(night)
    if night.system == "swiss":
        planned = max(planned_rounds(night), number)
        points = {place.player: place.points for place in standings(night)}
        lots = Random(f"{night.seed}:{number}")
        pairing, reserve = pair_swiss(past, points, planned - number, night.reserve, lots)
        night = replace(night, swiss_rounds=planned, reserve=reserve)
    else:
        pairing = pair_round_robin(past)
    if not pairing.pairs:
        raise IllegalError("no_more_rounds", "everybody has met everybody")
    empty = Round((), pairing.bye, pairing.resting)
    return _laid(replace(night, rounds=(*night.rounds, empty)), pairing.pairs, supplies)


def pair_waiting(night: Night, number: int, supplies: Supplies) -> Step:
    if number != len(night.rounds):
        raise IllegalError("wrong_round", f"round {number} is not the present one")
    if not (pairs := waiting_pairs(night)):
        raise IllegalError("nobody_waiting", "no two players are free who have yet to meet")
    present, paired = night.rounds[-1], {player for pair in pairs for player in pair}
    present = replace(
        present,
        bye=None if present.bye in paired else present.bye,
        resting=tuple(player for player in present.resting if player not in paired),
    )
    seated = map(_past_of(night).seated, pairs)
    return _laid(replace(night, rounds=(*night.rounds[:-1], present)), seated, supplies)


def _check_start(night: Night, number: int, *, extra: bool) -> None:
    if number != len(night.rounds) + 1:
        raise IllegalError("wrong_round", f"the next round is round {len(night.rounds) + 1}")
    stage = stage_of(night)
    if stage == "playing":
        raise IllegalError("round_unfinished", "a table of the present round has no result yet")
    if stage == "finished" and not extra:
        raise IllegalError("night_over", "this night is over")
    if len(night.field) < FEWEST_PLAYERS:
        raise IllegalError("too_few_players", f"a round needs {FEWEST_PLAYERS} players")
    if number > (most := MOST_SWISS_ROUNDS if night.system == "swiss" else MOST_ROUNDS):
        raise IllegalError("no_more_rounds", f"a night of this kind has at most {most} rounds")


def _past_of(night: Night) -> Past:
    rounds = [Pairing(tuple(t.players for t in r.tables), r.bye, r.resting) for r in night.rounds]
    return Past(rounds, night.field)


def _laid(night: Night, pairs: Iterable[Pair], supplies: Supplies) -> Step:
    """With a table for each pair added to the last round."""
    game, tables, orders = find_game(night.game), list(night.rounds[-1].tables), []
    for pair in pairs:
        tables.append(table := NightTable(pair, supplies.key(), supplies.key()))
        host, guest = (night.player(player).name for player in pair)
        room = admit(open_room(game, night.options, host, supplies.nonce(), night.pace), guest, night.pace)
        place = ClubTable(supplies.code, len(night.rounds), len(tables))
        orders.append((table.invite, Lay(table.watch, room._replace(club=place))))
    present = replace(night.rounds[-1], tables=tuple(tables))
    return Step(replace(night, rounds=(*night.rounds[:-1], present)), tuple(orders))
