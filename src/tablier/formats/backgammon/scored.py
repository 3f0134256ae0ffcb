"""A file's games as the rules of a match see them: with the score, the cube and every cube turn."""

from dataclasses import asdict, dataclass, field

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.match import CubeAction, Match, MatchGame
from tablier.games.actions import Action, Chance, End, Move
from tablier.games.backgammon.calls import breach_of_double, question
from tablier.games.backgammon.cube import Breach
from tablier.games.backgammon.game import Backgammon
from tablier.games.backgammon.score import Terms
from tablier.games.errors import InputError
from tablier.games.matches import MATCH_OPTION
from tablier.games.protocol import Options, Outcome
from tablier.games.record import MOST_ACTIONS, Record
from tablier.games.table import Table


@dataclass(frozen=True, slots=True)
class Double:
    """`value` is the cube's by the rules, if the double is taken. `breach` is the rule that it broke."""

    value: int
    breach: Breach | None


@dataclass(frozen=True, slots=True)
class ScoredGame:
    """`places` has, for each action of `record`, the number of actions before it in the file's plain record.

    `final` is the table that `record` ends at.
    """

    record: Record
    places: tuple[int, ...]
    doubles: tuple[Double, ...]
    final: Table


def scored_games(match: Match) -> list[ScoredGame]:
    """A game keeps its plain record if it has neither cube nor score, or if its cube cannot be followed."""
    if not (match.length or match.has_cube):
        return [_plain(game) for game in match.games]
    jacoby = not match.length and (match.jacoby or any(map(_shows_jacoby, match.games)))
    games = []
    for game, crawford in zip(match.games, match.crawford_flags, strict=True):
        # A game past the end of its match has nothing left to be played for but its points.
        length = match.length if max(game.score) < match.length else 0
        options = {
            **game.record.options,
            MATCH_OPTION: asdict(Terms(length, game.score, crawford, jacoby)),
            "transcript": {"cube": _starting_cube(match, game), "owner": game.cube_owner},
        }
        try:
            games.append(_scored(game, options))
        except InputError:
            games.append(_plain(game))
    return games


def _shows_jacoby(game: MatchGame) -> bool:
    """Many text files do not name the rule, but a gammon that counted as a single game shows it."""
    if game.cube or game.points != game.cube_value or isinstance(game.record.actions[-1], End):
        return False
    outcome = game.record.final().status
    return isinstance(outcome, Outcome) and outcome.points > 1


def _starting_cube(match: Match, game: MatchGame) -> int | None:
    if not match.has_cube:
        return None
    value = game.cube_value
    if value == 1 and game.cube and not match.length:
        # A text file shows an automatic double only by the value of the next one.
        value = max(1, game.cube[0].value // 2)
    return 1 << value.bit_length() - 1


def _plain(game: MatchGame) -> ScoredGame:
    return ScoredGame(game.record, tuple(range(len(game.record.actions))), (), game.record.final())


def _scored(game: MatchGame, options: Options) -> ScoredGame:
    replay = _Replay(Table.start(Backgammon(), options))
    notes = list(reversed(game.cube))
    for place, action in enumerate([*game.record.actions, None]):
        while notes and notes[-1].at <= place:
            replay.turn_cube(notes.pop(), place)
        if isinstance(action, Chance) and question(replay.table.state):
            replay.act(Move("roll"), place)
        # The plain record needs an `end` to say what a pass says here.
        if action and not (isinstance(action, End) and isinstance(replay.table.status, Outcome)):
            replay.act(action, place)
    record = Record(game.record.game, options, tuple(replay.actions))
    return ScoredGame(record, tuple(replay.places), tuple(replay.doubles), replay.table)


@dataclass(slots=True)
class _Replay:
    table: Table
    actions: list[Action] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    doubles: list[Double] = field(default_factory=list)

    def act(self, action: Action, place: int) -> None:
        if len(self.actions) >= MOST_ACTIONS:
            raise MatchFault.TOO_MANY_TURNS.error(most=MOST_ACTIONS // 2)
        self.table = self.table.retrace(action)
        self.actions.append(action)
        self.places.append(place)

    def turn_cube(self, note: CubeAction, place: int) -> None:
        before = self.table.state
        self.act(Move("pass" if note.kind == "drop" else note.kind), place)
        if note.kind == "double":
            self.doubles.append(Double(self.table.state.stakes.cube.if_taken, breach_of_double(before)))
