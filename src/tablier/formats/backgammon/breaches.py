"""Where a file breaks a rule of play, the cube or a match. It is read all the same, with warnings."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import TypeAlias

from tablier.formats.backgammon.match import FileWarning, Match, MatchGame
from tablier.formats.backgammon.scored import ScoredGame, scored_games
from tablier.formats.backgammon.script import CubeEvent, Flaw, Script
from tablier.games.actions import Illegal
from tablier.games.backgammon.cube import Breach, worth
from tablier.games.backgammon.score import Terms, standing
from tablier.games.backgammon.state import Stakes
from tablier.games.protocol import Outcome


class Oddity(Enum):
    """What is wrong with a file, apart from a `Breach`. The name, in lower case, is the warning's code."""

    WRONG_SCORE = "the score does not follow from the game before"
    AFTER_THE_MATCH = "the match was already won before this game"
    WRONG_POINTS = "the cube and the board cannot give these points"
    WRONG_CUBE_VALUE = "the cube cannot have this value here, so a review goes by the doubles"
    CUBE_NOT_FOLLOWED = "the cube cannot be followed through this game, so a review ignores cube and score"


# Beavers are not offered in play, but are a usual part of money games.
WARNED_BREACHES = (Breach.NO_CUBE, Breach.CRAWFORD_GAME, Breach.NOT_YOUR_CUBE)

Flaws: TypeAlias = Sequence[tuple[Flaw, int | None]]


@dataclass(frozen=True, slots=True)
class _Lines:
    """Where a file says each thing about a game. JSON has no lines."""

    score: int | None = None
    result: int | None = None
    doubles: Sequence[int] = ()
    flaws: Flaws = ()

    def double(self, index: int) -> int | None:
        return self.doubles[index] if self.doubles else None


def with_warnings(
    match: Match,
    scripts: Sequence[Script] = (),
    *,
    says_no_cube: bool = False,
    flaws: Mapping[int, Flaws] | None = None,
) -> Match:
    """`scripts` give the lines and flaws. Without them, `flaws` are those found earlier, by a game's number.

    A file that `says_no_cube` is not `cubeless` if it has a double anyway.
    """
    lines = [_lines_of(script) for script in scripts if not script.is_empty] or [
        _Lines(flaws=(flaws or {}).get(number, ())) for number in range(1, len(match.games) + 1)
    ]
    warnings = []
    for index, (game, scored, at) in enumerate(zip(match.games, scored_games(match), lines, strict=True)):
        found = [
            *_check_score(match, index, at),
            *_check_plays(game, at),
            *_check_cube(game, scored, at, says_no_cube),
            *_check_points(game, scored, at),
        ]
        warnings += [FileWarning(index + 1, line, fault.name.lower(), fault.value) for fault, line in found]
    return replace(match, warnings=warnings)


def _lines_of(script: Script) -> _Lines:
    doubles = [
        event.line for event in script.events if isinstance(event, CubeEvent) and event.kind == "double"
    ]
    return _Lines(script.score_line, script.result_line or script.line, doubles, script.flaws)


def _check_score(match: Match, index: int, at: _Lines) -> Iterator[tuple[Oddity, int | None]]:
    game = match.games[index]
    before = standing(Terms(match.length, match.games[index - 1].score), match.games[index - 1].outcome)
    if 0 < match.length <= max(game.score) or (index and before.over):
        yield Oddity.AFTER_THE_MATCH, at.score
    elif index and before.score != game.score:
        yield Oddity.WRONG_SCORE, at.score


def _check_plays(game: MatchGame, at: _Lines) -> Flaws:
    """The record shows which plays are illegal, but only the file showed which were guessed at."""
    held = sum(isinstance(action, Illegal) for action in game.record.actions)
    found = Counter(flaw for flaw, _ in at.flaws)
    fits = found[Flaw.ILLEGAL_PLAY] + found[Flaw.IMPOSSIBLE_PLAY] == held and found[Flaw.REST_LEFT_OUT] <= 1
    return at.flaws if fits else [(Flaw.ILLEGAL_PLAY, None)] * held


def _check_cube(
    game: MatchGame, scored: ScoredGame, at: _Lines, says_no_cube: bool
) -> Iterator[tuple[Oddity | Breach, int | None]]:
    stated = [note.value for note in game.cube if note.kind == "double"]
    if len(scored.doubles) < len(stated):
        yield Oddity.CUBE_NOT_FOLLOWED, at.double(0)
        return
    if game.cube_value.bit_count() > 1:
        yield Oddity.WRONG_CUBE_VALUE, at.score
    for index, double in enumerate(scored.doubles):
        if says_no_cube and double.breach is not Breach.NO_BEAVERS:
            yield Breach.NO_CUBE, at.double(index)
        elif double.breach in WARNED_BREACHES:
            yield double.breach, at.double(index)
        if stated[index] != double.value:
            yield Oddity.WRONG_CUBE_VALUE, at.double(index)


def _check_points(game: MatchGame, scored: ScoredGame, at: _Lines) -> Iterator[tuple[Oddity, int | None]]:
    outcome = scored.final.status
    if game.points is None or not isinstance(outcome, Outcome) or (game.cube and not scored.doubles):
        return
    if any(flaw is Flaw.REST_LEFT_OUT for flaw, _ in at.flaws):
        return  # The cube may have been turned in what is left out.
    stakes: Stakes = scored.final.state.stakes or Stakes(Terms(0), None)
    cube, needed = stakes.cube, stakes.terms.away(outcome.winner)
    possible = {outcome.points}
    if scored.final.ended:
        # A player may also resign the whole match, or lose it on time.
        possible = {needed, *(worth(cube, stakes.terms, points) for points in (1, 2, 3))}
        if cube and cube.doubles:
            possible.add(cube.if_passed)
    # Some sites cut the last game's points to what the match needed.
    possible |= {min(points, needed) for points in possible}
    if cube and not (game.cube or stakes.terms.length):
        # With no later double, only the points show an automatic one.
        possible |= {points << doubles for points in possible for doubles in range(game.points.bit_length())}
    if game.points not in possible:
        yield Oddity.WRONG_POINTS, at.result
