"""What a night may be set up as."""

import unicodedata

from tablier.events.rules.limits import LONGEST_TITLE, MOST_SWISS_ROUNDS
from tablier.events.rules.night import Night, System
from tablier.games.errors import MalformedError
from tablier.games.registry import find_game
from tablier.games.table import Table
from tablier.rooms.rules.dice import digest
from tablier.rooms.rules.names import tidied
from tablier.rooms.rules.pace import PLAIN, Pace
from tablier.rooms.rules.rounds import checked_options


def open_night(
    token: str,
    title: str,
    game: str,
    options: object,
    pace: Pace,
    system: System,
    rounds: int | None,
    seed: str,
) -> Night:
    title, rules = tidied(title), find_game(game)
    if len(title) > LONGEST_TITLE or any(unicodedata.category(sign) == "Cc" for sign in title):
        message = f"a title has at most {LONGEST_TITLE} characters, and no control character"
        raise MalformedError(message, "bad_title")
    if rounds is not None and system != "swiss":
        raise MalformedError("a round robin has as many rounds as its players need", "bad_rounds")
    if rounds is not None and not 1 <= rounds <= MOST_SWISS_ROUNDS:
        raise MalformedError(f"a Swiss night has from 1 to {MOST_SWISS_ROUNDS} rounds", "bad_rounds")
    if pace.any_time:
        raise MalformedError("a club night is played at one sitting, not at any time", "bad_pace")
    standing = Table.start(rules, checked_options(rules, options, PLAIN)).standing
    if standing and not standing.length:
        raise MalformedError("a session has no result; choose a single game or a match", "endless_session")
    return Night(
        title, game, checked_options(rules, options, pace), pace, system, rounds, digest(token), seed
    )
