"""Positions as inputs for the small network, many at a time."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tablier.games.backgammon.position import BAR, CHECKERS, HOME, OFF, ROLLS

# Shape (positions, 2, 26): the side that has just moved, then the side on roll.
Counts: TypeAlias = NDArray[np.int8]
Floats: TypeAlias = NDArray[np.float32]
Bits: TypeAlias = NDArray[np.int32]

_PLACES = np.arange(BAR + 1, dtype=np.float32)
_BIT_VALUES = (2.0 ** np.arange(BAR + 1)).astype(np.float64)
_POINT_BITS = (1 << BAR) - 2
_POINT_UNITS = np.array(
    [[count == 1, count >= 2, count >= 3, max(count - 3, 0) / 2] for count in range(CHECKERS + 1)], np.float32
)


def features(counts: Counts) -> Floats:
    """Four units for each point of each side, then what a small network finds hard to work out from them."""
    points = _POINT_UNITS.take(counts[:, :, 1:], axis=0).reshape(len(counts), 2 * BAR * _POINT_UNITS.shape[1])
    amounts = counts.astype(np.float32)
    pips = amounts @ _PLACES
    last = BAR - (counts[:, :, ::-1] > 0).argmax(axis=2)
    in_contact = _PLACES + last[:, ::-1, None] > BAR
    race = last.sum(axis=1, keepdims=True) < BAR
    lead = (pips[:, 1:] - pips[:, :1] - 4) / np.sqrt(pips.sum(axis=1, keepdims=True) + 1)
    closed_at_home = (counts[:, :, 1 : HOME + 1] > 1).sum(axis=2)
    summaries = [
        amounts[:, :, OFF] / 7,
        counts[:, :, OFF] > 0,
        pips / 100 - 1,
        amounts[:, :, HOME:] @ _PLACES[:-HOME] / 50,
        last / 12 - 1,
        (amounts * in_contact).sum(axis=2) / 7,
        closed_at_home**2 / 18,
        np.minimum(counts[:, :, BAR], 2) * closed_at_home[:, ::-1] ** 2 / 18,
        race,
        np.tanh(lead / 3),
        np.tanh(lead / 2) * race,
        *_tactics(counts),
    ]
    return np.concatenate([points, *summaries], axis=1, dtype=np.float32)


def _tactics(counts: Counts) -> list[NDArray[np.float64]]:
    """For each side: its chance to hit, to hit a checker that has come far, and the longest wall it faces."""
    opposing = counts[:, ::-1, ::-1]
    own = _bits(counts > 0) & ~1
    blots, closed = _bits(opposing == 1) & _POINT_BITS, _bits(opposing > 1) & _POINT_BITS
    hits, costly_hits = np.zeros(own.shape), np.zeros(own.shape)
    for (high, low), share in ROLLS:
        struck = _reach(own, ~closed, counts[:, :, BAR], high, low) & blots
        hits += share * (struck > 0)
        costly_hits += share * (struck >= 1 << 2 * HOME)
    wall = np.zeros(own.shape)
    for _ in range(HOME):
        wall += closed > 0
        closed &= closed >> 1
    return [2 * hits, 2 * costly_hits, wall**2 / 18]


def _reach(own: Bits, free: Bits, on_bar: Counts, high: int, low: int) -> Bits:
    """The points on which a roll can land, when each checker on the bar takes up one die."""
    bar = own & 1 << BAR
    if high == low:
        reach = np.zeros_like(own)
        can_enter = (on_bar == 0) | (bar >> high & free > 0)
        for used in range(4):
            front = np.where(on_bar > used, bar, own | reach) >> high & free
            reach = reach | front * can_enter
        return reach
    reach = np.zeros_like(own)
    for first, second in ((high, low), (low, high)):
        landed = np.where(on_bar > 0, bar, own) >> first & free
        reach |= landed | ((landed | own) >> second & free) * ((on_bar < 2) & (landed > 0))
    return reach


def _bits(marked: NDArray[np.bool_]) -> Bits:
    bits: Bits = (marked @ _BIT_VALUES).astype(np.int32)
    return bits
