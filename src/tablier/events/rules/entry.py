"""Who is in a night, under what name, and on which phone."""

import unicodedata
from dataclasses import replace
from typing import Literal, TypeAlias

from tablier.events.errors import ForbiddenError
from tablier.events.rules.limits import MOST_PLAYERS
from tablier.events.rules.night import Night, Player, Revoked
from tablier.events.rules.progress import stage_of
from tablier.games.errors import IllegalError, MalformedError
from tablier.rooms.rules import names
from tablier.rooms.rules.dice import digest

Role: TypeAlias = Literal["organiser", "player", "moved", "removed", "stranger"]


def identify(night: Night, token: str) -> tuple[Role, int | None]:
    known: dict[str | None, tuple[Role, int | None]] = {night.organiser: ("organiser", None)}
    known |= {each.token: (each.why, each.player) for each in night.revoked}
    known |= {each.token: ("player", each.id) for each in night.players}
    return known.get(digest(token), ("stranger", None))


def player_of(night: Night, token: str) -> int:
    match identify(night, token):
        case "player", int(player):
            return player
        case "moved", _:
            raise ForbiddenError("seat_moved", "the organiser has moved this player to another phone")
        case "removed", _:
            raise ForbiddenError("player_removed", "the organiser has removed this player")
    raise ForbiddenError("not_player", "this token is not that of a player of this night")


def need_organiser(night: Night, token: str) -> None:
    if digest(token) != night.organiser:
        raise ForbiddenError("not_organiser", "only the night's organiser may do this")


def holder_of(night: Night, ticket: str) -> Player | None:
    hashed = digest(ticket)
    return next((player for player in night.players if player.ticket == hashed), None)


def join(night: Night, token: str, name: str) -> Night:
    role, _ = identify(night, token)
    if role == "organiser":
        raise IllegalError("token_in_use", "an organiser who plays joins with a second token")
    if role != "stranger":
        player_of(night, token)
        return night
    if not night.entry_open and stage_of(night) != "finished":
        raise IllegalError("entry_closed", "the organiser has closed entry to this night")
    return _entered(night, name, digest(token), None)


def add(night: Night, name: str, ticket: str) -> Night:
    return night if holder_of(night, ticket) else _entered(night, name, None, digest(ticket))


def claim(night: Night, token: str, ticket: str) -> Night:
    player = holder_of(night, ticket)
    if player is None or player.token not in (None, digest(token)):
        raise IllegalError("bad_ticket", "this link has been used or replaced; ask the organiser for another")
    if player.token is None and identify(night, token)[0] != "stranger":
        raise IllegalError("token_in_use", "a link is claimed with a token that this night has not seen")
    return night.with_player(replace(player, token=digest(token)))


def reissue(night: Night, player: Player, ticket: str) -> Night:
    if holder_of(night, ticket):
        raise IllegalError("bad_ticket", "this ticket has been given out already")
    moved = replace(player, token=None, ticket=digest(ticket), moves=player.moves + 1)
    return _revoking(night, player, "moved").with_player(moved)


def remove(night: Night, player: Player) -> Night:
    is_paired = any(player.id in table.players for _, _, table in night.tables())
    if is_paired or any(player.id in (each.bye, *each.resting) for each in night.rounds):
        raise IllegalError("has_played", "a player who has been in a round can be withdrawn, but not removed")
    others = tuple(each for each in night.players if each.id != player.id)
    return replace(_revoking(night, player, "removed"), players=others)


def rename(night: Night, player: Player, name: str) -> Night:
    return night.with_player(replace(player, name=_free_name(night, name, player.id)))


def _entered(night: Night, name: str, token: str | None, ticket: str | None) -> Night:
    if stage_of(night) == "finished":
        raise IllegalError("night_over", "this night is over")
    if len(night.players) >= MOST_PLAYERS:
        raise IllegalError("night_full", f"a night has at most {MOST_PLAYERS} players")
    number = night.entered + 1
    player = Player(number, _free_name(night, name, number), token, ticket)
    return replace(night, players=(*night.players, player), entered=number)


def _revoking(night: Night, player: Player, why: Literal["moved", "removed"]) -> Night:
    if player.token is None:
        return night
    return replace(night, revoked=(*night.revoked, Revoked(player.token, player.id, why)))


def _free_name(night: Night, given: str, player: int) -> str:
    try:
        name = names.checked(given)
    except ValueError as error:
        raise MalformedError(str(error), "bad_name") from error
    if not name:
        raise MalformedError("a player of a club night needs a name", "empty_name")
    if any(each.id != player and _likeness(each.name) == _likeness(name) for each in night.players):
        raise IllegalError("name_taken", "another player of this night has that name")
    return name


def _likeness(name: str) -> str:
    """
    >>> _likeness("ZOE\\u0308\\u200b") == _likeness("zoë")
    True
    """
    seen = "".join(sign for sign in name if unicodedata.category(sign) != "Cf")
    return names.tidied(unicodedata.normalize("NFKC", seen)).casefold()
