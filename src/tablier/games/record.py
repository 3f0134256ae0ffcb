"""A whole game as data. Saves, rooms and exports all hold this, and the state is what replaying it gives."""

from collections.abc import Iterator
from dataclasses import dataclass

from tablier.games import reading
from tablier.games.actions import Action, Illegal, read_action, write_action
from tablier.games.errors import IllegalError, MalformedError
from tablier.games.matches import MATCH_OPTION
from tablier.games.protocol import Options
from tablier.games.registry import find_game
from tablier.games.table import Table

# Version 2 is for a game of a match, or with an illegal play. Others stay at 1, which every release reads.
RECORD_VERSION = 1
MATCH_RECORD_VERSION = 2
# A long game, with its dice, has about 500 actions.
MOST_ACTIONS = 5000


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    options: Options
    actions: tuple[Action, ...] = ()
    version: int = RECORD_VERSION  # It follows from the options and the actions.

    def __post_init__(self) -> None:
        is_later = self.is_in_match or self.has_illegal_play
        object.__setattr__(self, "version", MATCH_RECORD_VERSION if is_later else RECORD_VERSION)

    @property
    def is_in_match(self) -> bool:
        return self.options.get(MATCH_OPTION) is not None

    @property
    def has_illegal_play(self) -> bool:
        return any(isinstance(action, Illegal) for action in self.actions)

    def replay(self) -> Iterator[Table]:
        """The table at the start and after each action. An error says which action broke the rules."""
        table = Table.start(find_game(self.game), self.options)
        yield table
        for number, action in enumerate(self.actions, start=1):
            try:
                table = table.retrace(action)
            except IllegalError as error:
                located = IllegalError(error.code, f"action {number}: {error}")
                located.values = {"action": number}
                raise located from error
            yield table

    def final(self) -> Table:
        *_, table = self.replay()
        return table


def read_record(data: object, most_actions: int = MOST_ACTIONS) -> Record:
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is int and version > MATCH_RECORD_VERSION:
        raise MalformedError("this record was written by a newer release of Tablier", "newer_version")
    record = reading.fields(data, "a record", "version", "game", "options", "actions")
    reading.whole(version, "a record's version", 1, MATCH_RECORD_VERSION)
    game = find_game(record.get("game"))
    options = record.get("options")
    if not isinstance(options, dict):
        raise MalformedError("a record's options must be an object")
    actions = []
    for number, action in enumerate(reading.items(record.get("actions"), "actions", 0, most_actions), 1):
        try:
            actions.append(read_action(game, action))
        except MalformedError as error:
            raise MalformedError(f"action {number}: {error}") from error
    return Record(game.name, options, tuple(actions))


def write_record(record: Record) -> dict[str, object]:
    return {
        "version": record.version,
        "game": record.game,
        "options": dict(record.options),
        "actions": [write_action(action) for action in record.actions],
    }
