"""The search: does this region have the nimber n?

An option is a sum of regions. The smaller ones are solved in full, and the largest is only tested against the
one value that matters, as in Lemoine and Viennot's "Nimbers are inevitable".
"""

import numpy as np
from numpy.typing import NDArray

from tablier.engines.cram.kernel.native import Word, Words, count, entry, signed, word
from tablier.engines.cram.kernel.options import (
    FRAME,
    MAIN,
    SIDE,
    known_of,
    list_options,
    look_up_options,
    queue_options,
    reached,
    take_cheapest,
)
from tablier.engines.cram.kernel.shapes import canonical, first_region, is_mirrored, reduced
from tablier.engines.cram.kernel.table import exactly, least_possible, remember

STACK = 32 * FRAME  # A game has at most 32 moves.
UNFINISHED = 0


@entry("uint64(uint64)")
def name_of(region: Word) -> Word:
    """The form in which `settle` takes a region."""
    return canonical(reduced(region))


@entry("int64(uint64[::1], uint64[::1], int64[::1], uint64, int64)")
def settle(memo: Words, frame: Words, fuel: NDArray[np.int64], region: Word, target: int) -> int:
    """A set of ruled-out nimbers that either holds `target` or leaves only one nimber.

    Each region opened spends one unit of `fuel[0]`, and the result is UNFINISHED when that runs out. The
    memo keeps what was proved, so the same question asked again carries on from there.

    Both recursions stay in this function, so that the helpers can be inlined and cached with it.
    """
    ruled_out = known_of(memo, region)
    if ruled_out < 0 or ruled_out >> target & 1:
        return ruled_out
    if is_mirrored(region):
        remember(memo, region, exactly(0))
        return exactly(0)
    if fuel[0] <= 0:
        return UNFINISHED
    fuel[0] -= 1
    options, deeper = list_options(memo, frame, region), frame[FRAME:]

    for option in range(options):
        rest, side_nimber = frame[SIDE + option], 0
        while rest:
            part = first_region(rest) if count(rest) > 3 else rest
            rest ^= part
            known = exactly(1)
            if count(part) > 3:
                part = canonical(part)
                known = known_of(memo, part)
            while known >= 0:
                learnt = settle(memo, deeper, fuel, part, least_possible(known))
                if learnt == UNFINISHED:
                    return UNFINISHED
                known |= learnt
            side_nimber ^= least_possible(known)
        frame[SIDE + option] = word(side_nimber)
    ruled_out |= look_up_options(memo, frame, options)

    # One option with the target's nimber decides, so look for that first, and only then for each lower one.
    nimber = target
    while ruled_out >= 0 and not ruled_out >> target & 1:
        queued = queue_options(frame, options, nimber)
        while queued and not ruled_out >> nimber & 1:
            option = take_cheapest(frame, queued)
            queued -= 1
            known = settle(memo, deeper, fuel, frame[MAIN + option], nimber ^ signed(frame[SIDE + option]))
            if known == UNFINISHED:
                return UNFINISHED
            ruled_out |= reached(frame, option, known)
        if nimber == least_possible(ruled_out):
            ruled_out = exactly(nimber)
        nimber = least_possible(ruled_out)
    remember(memo, region, ruled_out)
    return ruled_out
