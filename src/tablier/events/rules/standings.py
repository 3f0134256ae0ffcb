"""The table of a night: points, then tie-breaks. Players who are level on all of them share a rank."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tablier.events.rules.night import Night, System

TieBreak: TypeAlias = Literal["buchholz", "sonneborn_berger", "head_to_head"]

# Everybody sits out once in a round robin, so there a bye is no loss to make up for.
BYE_POINTS: dict[System, int] = {"swiss": 1, "round_robin": 0}
TIE_BREAKS: dict[System, tuple[TieBreak, ...]] = {
    "swiss": ("buchholz", "sonneborn_berger", "head_to_head"),
    "round_robin": ("head_to_head", "sonneborn_berger"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Place:
    """One line of the standings. `tie_breaks` has a figure for each of the night's, and more is better.

    `buchholz` adds up the points of the player's opponents, and `sonneborn_berger` of those beaten.
    `head_to_head` counts wins over those who are level on everything before it.
    """

    rank: int
    player: int
    points: int
    wins: int
    losses: int
    byes: int
    tie_breaks: tuple[int, ...]


def standings(night: Night) -> list[Place]:
    met: defaultdict[int, list[int]] = defaultdict(list)
    beaten: defaultdict[int, list[int]] = defaultdict(list)
    for _, _, table in night.tables():
        if (result := table.result) and result.by != "unfinished":
            for seat, player in enumerate(table.players):
                met[player].append(table.players[1 - seat])
                if seat == result.winner:
                    beaten[player].append(table.players[1 - seat])
    byes = Counter(each.bye for each in night.rounds)
    points = {p.id: len(beaten[p.id]) + byes[p.id] * BYE_POINTS[night.system] for p in night.players}
    figures: dict[int, tuple[int, ...]] = {player: (own,) for player, own in points.items()}

    def figure(tie_break: TieBreak, player: int) -> int:
        match tie_break:
            case "buchholz":
                return sum(points[other] for other in met[player])
            case "sonneborn_berger":
                return sum(points[other] for other in beaten[player])
            case "head_to_head":
                return sum(figures[other] == figures[player] for other in beaten[player])

    for tie_break in TIE_BREAKS[night.system]:
        figures = {player: (*own, figure(tie_break, player)) for player, own in figures.items()}
    return [
        Place(
            rank=1 + sum(others > figures[player] for others in figures.values()),
            player=player,
            points=points[player],
            wins=len(beaten[player]),
            losses=len(met[player]) - len(beaten[player]),
            byes=byes[player],
            tie_breaks=figures[player][1:],
        )
        for player in sorted(figures, key=figures.__getitem__, reverse=True)
    ]
