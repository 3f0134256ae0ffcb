"""One game at one moment: the single path from an action to the next state."""

import base64
import json
from dataclasses import dataclass, field
from typing import Any

from tablier.games import illegal, reading
from tablier.games.actions import Action, Chance, End, Illegal, Move, Offer, read_action, write_action
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.matches import MatchRules, Standing, match_rules
from tablier.games.protocol import Draw, Game, Outcome, Status, Turn, other

TOKEN_VERSION = "1"
LONGEST_TOKEN = 2000

_compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True, slots=True)
class Table:
    game: Game[Any, Any]
    state: Any
    ended: End | None = None
    # Every step, view and save asks for these, so each is worked out once.
    status: Status = field(init=False, compare=False)
    _token: str = field(init=False, compare=False, repr=False, default="")

    def __post_init__(self) -> None:
        end = self.ended
        status = Outcome(end.winner, end.points, end.reason) if end else self.game.status(self.state)
        object.__setattr__(self, "status", status)

    @classmethod
    def start(cls, game: Game[Any, Any], options: object) -> "Table":
        return cls(game, game.start(options))

    @property
    def is_slow(self) -> bool:
        return self.game.is_slow(self.state)

    @property
    def standing(self) -> Standing | None:
        """None in a single game."""
        rules, status = match_rules(self.game), self.status
        return rules.standing(self.state, status if isinstance(status, Outcome) else None) if rules else None

    @property
    def matches(self) -> MatchRules[Any]:
        """The rules of the match that this game is part of, or IllegalError."""
        rules = match_rules(self.game)
        if rules is None or self.standing is None:
            raise IllegalError("no_match", "this is a single game, not part of a match")
        return rules

    def step(self, action: Action) -> "Table":
        """The table after an action, or IllegalError."""
        match self.status, action:
            case Outcome(), _:
                raise IllegalError("game_over", "the game is over")
            case Turn(), Illegal():
                raise illegal.refusal()
            case Turn(), Move(move):
                return Table(self.game, self.game.play(self.state, move))
            case Draw() as draw, Chance(values):
                _check_fit(draw, values)
                return Table(self.game, self.game.draw(self.state, values))
            case _, End() as end:
                if end.reason == "leave":
                    self.matches.check_leaving(self.state, other(end.winner))
                return Table(self.game, self.state, end)
            case _, Offer() as offer:
                return Table(self.game, self.matches.offer(self.state, offer))
            case Draw(), Move(move) if rules := match_rules(self.game):
                return Table(self.game, rules.before_draw(self.state, move))
            case Draw(), _:
                raise IllegalError("roll_first", "the game waits for a roll or a draw, not for a move")
            case _:
                raise IllegalError("move_first", "the game waits for a move, not for a roll or a draw")

    def retrace(self, action: Action) -> "Table":
        """As `step`, for an action of a record, which may be a file's and hold an illegal play."""
        if isinstance(action, Illegal) and isinstance(self.status, Turn):
            return Table(self.game, illegal.illegal_plays(self.game).after(self.state, action.board))
        return self.step(action)

    def to_token(self) -> str:
        """The table as versioned text, which callers hand back without reading it."""
        if not self._token:
            parts = [
                self.game.name,
                self.game.write_state(self.state),
                self.ended and write_action(self.ended),
            ]
            body = base64.urlsafe_b64encode(_compact_json(parts).encode()).decode()
            object.__setattr__(self, "_token", f"{TOKEN_VERSION}.{body}")
        return self._token

    @classmethod
    def from_token(cls, game: Game[Any, Any], token: str) -> "Table":
        version, _, body = token.partition(".")
        if version != TOKEN_VERSION or len(token) > LONGEST_TOKEN:
            raise MalformedError("this is not a state that this server gave; replay the record", "bad_state")
        try:
            parts = json.loads(base64.urlsafe_b64decode(body).decode())
        except (ValueError, RecursionError) as error:
            raise MalformedError("the state is damaged; replay the record", "bad_state") from error
        name, state, ended = reading.items(parts, "a state", 3, 3)
        if name != game.name:
            raise MalformedError(f"this is not a state of {game.name}", "bad_state")
        table = cls(game, game.read_state(state))
        if ended is None:
            return table
        end = read_action(game, ended)
        if not isinstance(end, End) or isinstance(table.status, Outcome):
            raise MalformedError("the state has an impossible ending; replay the record", "bad_state")
        return table.step(end)


def _check_fit(draw: Draw, values: tuple[int, ...]) -> None:
    fits = len(values) == draw.count and all(1 <= value <= draw.sides for value in values)
    if not fits or (draw.distinct and len(set(values)) < len(values)):
        different = "different " if draw.distinct else ""
        raise IllegalError(
            "bad_draw", f"the game needs {draw.count} {different}numbers from 1 to {draw.sides}"
        )
