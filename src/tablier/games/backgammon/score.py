"""A match's score, and how one game leads to the next."""

from dataclasses import asdict, dataclass, replace

from tablier.games import reading
from tablier.games.errors import MalformedError
from tablier.games.matches import MATCH_OPTION, Standing
from tablier.games.protocol import Outcome, Seat

LONGEST_MATCH = 25
HIGHEST_SCORE = 1 << 30


@dataclass(frozen=True, slots=True)
class Terms:
    """What a game is played for. A `length` of 0 is a session. `crawford` means that this is that game."""

    length: int
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    jacoby: bool = False

    def away(self, seat: Seat) -> int:
        """The points that a player still needs; 0 in a session."""
        return self.length and self.length - self.score[seat]


def read_terms(data: object, longest: int) -> Terms:
    given = reading.fields(data, "match", "length", "score", "crawford", "jacoby")
    length = reading.whole(given.get("length"), "a match's length", 0, longest)
    terms = Terms(
        length,
        reading.pair(given.get("score", (0, 0)), "the score", 0, length - 1 if length else HIGHEST_SCORE),
        reading.flag(given.get("crawford", False), "crawford"),
        reading.flag(given.get("jacoby", False), "jacoby"),
    )
    if terms.crawford and length - 1 not in terms.score:
        raise MalformedError("in the Crawford game a player is one point from the match")
    if terms.jacoby and length:
        raise MalformedError("the Jacoby rule is for a session, not for a match")
    return terms


def standing(terms: Terms, outcome: Outcome | None) -> Standing:
    """
    >>> standing(Terms(5, (2, 2)), Outcome(0, 2, "gammon")).next
    {'match': {'length': 5, 'score': (4, 2), 'crawford': True, 'jacoby': False}}
    """
    length, (white, black) = terms.length, terms.score
    if outcome is None:
        return Standing(length, terms.score)
    if outcome.reason == "leave":
        leader: Seat | None = None if white == black else 0 if white > black else 1
        return Standing(length, terms.score, over=True, winner=outcome.winner if length else leader)
    score = (white, black + outcome.points) if outcome.winner else (white + outcome.points, black)
    if length and max(score) >= length:
        return Standing(length, score, over=True, winner=outcome.winner)
    following = replace(terms, score=score, crawford=max(terms.score) < max(score) == length - 1)
    return Standing(length, score, next={MATCH_OPTION: asdict(following)})
