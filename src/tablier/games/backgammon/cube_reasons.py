"""The few facts that explain a cube decision. Most turn on chances that no count shows."""

from tablier.games.backgammon.calls import CallName
from tablier.games.backgammon.position import Position, pips
from tablier.games.backgammon.reasons import REAL_GAP, Reason, ReasonCode
from tablier.games.backgammon.state import Stakes
from tablier.games.protocol import Seat, other

# The players' rule of thumb for a long race, in percent of the doubler's pips.
_DOUBLING_LEAD = 8
_PASSING_LEAD = 12
_LONG_RACE = 50
_RACE_CODES: dict[CallName, ReasonCode] = {
    "double": "race_double",
    "roll": "race_wait",
    "take": "race_take",
    "pass": "race_pass",
}


def cube_reasons(
    position: Position, stakes: Stakes, doubler: Seat, best: CallName, gap: float
) -> tuple[Reason, ...]:
    """Why the `best` call is ahead of the other by `gap`. The doubler sees `position`."""
    if gap < REAL_GAP or stakes.cube is None:
        return ()
    terms, value = stakes.terms, stakes.cube.value
    if best == "double" and terms.length and terms.away(other(doubler)) <= value:
        return (Reason("nothing_to_lose", {}),)
    own, others = map(pips, position)
    # The rule of thumb is for money. Near the end of a match the score outweighs it.
    score_matters = terms.length and min(terms.away(0), terms.away(1)) <= 2 * value
    if score_matters or not position.is_race or own < _LONG_RACE:
        return ()
    lead = 100 * (others - own) / own
    by_thumb = ("double" if lead >= _DOUBLING_LEAD else "roll", "pass" if lead > _PASSING_LEAD else "take")
    return (Reason(_RACE_CODES[best], {"count": own, "instead": others}),) if best in by_thumb else ()
