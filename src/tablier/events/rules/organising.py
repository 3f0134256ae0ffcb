"""The rules of a night: one function from an act to the next state."""

from dataclasses import replace
from typing import assert_never

from tablier.events.rules import acts, entry, results, rounds, seats
from tablier.events.rules.limits import MOST_ACTS
from tablier.events.rules.night import Night, TableResult
from tablier.events.rules.rounds import Supplies
from tablier.events.rules.steps import Step
from tablier.games.errors import IllegalError
from tablier.games.protocol import other


def apply(night: Night, token: str, act_id: str, act: acts.NightAct, supplies: Supplies) -> Step:
    """The step that an act makes, or an InputError. One that has been applied makes none."""
    _, player = entry.identify(night, token)
    if not (player and isinstance(act, acts.WithdrawPlayer) and act.player == entry.player_of(night, token)):
        entry.need_organiser(night, token)
    # With the sender's number in it, no player can use up an id of the organiser's.
    own_id = f"{player or 0}:{act_id}"
    if own_id in night.acts:
        return Step(night)
    after, orders = _judged(night, act, supplies)
    # Nor can a player use up the night, by withdrawing over and over.
    if player and after == night:
        return Step(night)
    if len(night.acts) >= MOST_ACTS and (night.ended or not isinstance(act, acts.EndNight)):
        raise IllegalError("night_used_up", f"a night takes at most {MOST_ACTS} acts, and then can only end")
    return Step(replace(after, acts=(*night.acts, own_id)), orders)


def _judged(night: Night, act: acts.NightAct, supplies: Supplies) -> Step:
    match act:
        case acts.StartRound():
            return rounds.start_round(night, act.round, supplies, extra=act.extra)
        case acts.PairWaiting():
            return rounds.pair_waiting(night, act.round, supplies)
        case acts.EndNight():
            return Step(results.end(night))
        case acts.SetResult():
            return results.decide(night, act.round, act.table, TableResult(act.winner, "organiser"))
        case acts.ForfeitSeat():
            return results.decide(night, act.round, act.table, TableResult(other(act.seat), "forfeit"))
        case acts.RestoreResult():
            return Step(results.restore(night, act.round, act.table))
        case acts.AddPlayer():
            return Step(entry.add(night, act.name, act.ticket))
        case acts.MoveSeat():
            return seats.move(night, night.player(act.player), act.ticket)
        case acts.WithdrawPlayer():
            return seats.withdraw(night, night.player(act.player))
        case acts.BringBack():
            return Step(night.with_player(replace(night.player(act.player), withdrawn=False)))
        case acts.RemovePlayer():
            return Step(entry.remove(night, night.player(act.player)))
        case acts.RenamePlayer():
            return seats.rename(night, night.player(act.player), act.name)
        case acts.SetEntry():
            return Step(replace(night, entry_open=act.open))
    assert_never(act)
