"""A game's stakes, read from its options or from a state's token."""

from dataclasses import asdict, astuple

from tablier.games import reading
from tablier.games.actions import MOST_POINTS, Offer
from tablier.games.backgammon.cube import HIGHEST_CUBE, Cube
from tablier.games.backgammon.score import HIGHEST_SCORE, LONGEST_MATCH, read_terms
from tablier.games.backgammon.state import Stakes
from tablier.games.errors import MalformedError
from tablier.games.protocol import Outcome

_MOST_DOUBLES = HIGHEST_CUBE.bit_length()


def stakes_at_start(match: object, transcript: object) -> Stakes | None:
    """From the options of those names."""
    if match is None:
        if transcript is not None:
            raise MalformedError("a transcript needs a match")
        return None
    if transcript is None:
        return Stakes(read_terms(match, LONGEST_MATCH), Cube())
    given = reading.fields(transcript, "transcript", "cube", "owner")
    value = given.get("cube", 1)
    cube = None if value is None else _read_cube((value, given.get("owner"), 0))
    return Stakes(read_terms(match, HIGHEST_SCORE), cube, transcribed=True)


def write_stakes(stakes: Stakes) -> object:
    offer, result = stakes.offer, stakes.result
    return [
        asdict(stakes.terms),
        stakes.cube and astuple(stakes.cube),
        stakes.transcribed,
        stakes.settled,
        offer and (offer.seat, offer.points),
        stakes.declined,
        result and (result.winner, result.points, result.reason),
    ]


def read_stakes(data: object) -> Stakes:
    terms, cube, transcribed, settled, offer, declined, result = reading.items(data, "the stakes", 7, 7)
    return Stakes(
        read_terms(terms, HIGHEST_SCORE),
        None if cube is None else _read_cube(cube),
        reading.flag(transcribed, "transcribed"),
        reading.flag(settled, "settled"),
        None if offer is None else _read_offer(offer),
        reading.pair(declined, "the declined offers", 0, 2),
        None if result is None else _read_result(result),
    )


def _read_cube(data: object) -> Cube:
    value, owner, doubles = reading.items(data, "the cube", 3, 3)
    cube = Cube(
        reading.whole(value, "the cube's value", 1, HIGHEST_CUBE),
        None if owner is None else reading.seat(owner, "the cube's owner"),
        reading.whole(doubles, "the doubles", 0, _MOST_DOUBLES),
    )
    if cube.value.bit_count() > 1 or cube.if_taken > HIGHEST_CUBE:
        raise MalformedError(f"the cube's value must be a power of 2, up to {HIGHEST_CUBE}")
    return cube


def _read_offer(data: object) -> Offer:
    seat, points = reading.items(data, "an offer", 2, 2)
    return Offer(reading.seat(seat, "seat"), reading.whole(points, "an offer's points", 1, 2))


def _read_result(data: object) -> Outcome:
    match data:
        case [winner, points, "drop" | "resign" as reason]:
            return Outcome(
                reading.seat(winner, "winner"), reading.whole(points, "points", 1, MOST_POINTS), reason
            )
    raise MalformedError("a result has a winner, points and a reason")
