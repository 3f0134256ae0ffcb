"""Plays and dice as players write them."""

import re
from collections import Counter
from collections.abc import Sequence

from tablier.games.backgammon.plays import Step
from tablier.games.backgammon.position import BAR, OFF, Dice
from tablier.games.errors import MalformedError


def point_name(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))


def play_text(steps: Sequence[Step]) -> str:
    """A play in the usual notation: one checker's steps are joined, and equal moves are counted.

    >>> play_text([Step(13, 10, 3, True), Step(24, 21, 3, False), Step(21, 18, 3, False)])
    '24/18 13/10*'
    """
    hits = {step.target for step in steps if step.hit}
    journeys: list[list[int]] = []
    for step in sorted(steps, reverse=True):
        journey = next((stops for stops in journeys if stops[-1] == step.source), None)
        if journey is None:
            journeys.append([step.source, step.target])
        elif step.source in hits:
            journey.append(step.target)
        else:
            journey[-1] = step.target

    words = []
    for (source, *stops), times in Counter(map(tuple, journeys)).items():
        names = [point_name(stop) + ("*" if stop in hits else "") for stop in stops]
        hits.difference_update(stops)
        words.append("/".join([point_name(source), *names]) + (f"({times})" if times > 1 else ""))
    return " ".join(words)


def read_dice(text: str) -> Dice:
    """
    >>> read_dice("31")
    (3, 1)
    """
    digits = re.fullmatch(r"([1-6])-?([1-6])", text.strip())
    if not digits:
        raise MalformedError(f"dice must be two digits from 1 to 6, such as 31, not {text[:20]!a}")
    return int(digits[1]), int(digits[2])
