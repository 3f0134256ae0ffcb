"""A region's options (the positions one move away), and the order in which the search tries them.

They live in a frame of the search's stack, as four columns of `_MOST_MOVES` words.
"""

from tablier.engines.cram.kernel.native import Word, Words, count, inner, prefetch, signed, word
from tablier.engines.cram.kernel.shapes import (
    NOTHING,
    across,
    canonical,
    dead_ends,
    euler,
    is_mirrored,
    largest_region,
    mobility,
    reduced,
)
from tablier.engines.cram.kernel.table import bucket_of, exactly, least_possible, recall

_LANES = 8
_MOST_MOVES = 112
MAIN = 0  # The option's largest region, in canonical form.
SIDE = _MOST_MOVES  # Its other regions: first their squares, and once solved their nimber.
_KNOWN = 2 * _MOST_MOVES  # The nimbers that the memo ruled out for the largest region.
_QUEUE = 3 * _MOST_MOVES  # The options still to try, each as cost << 8 | index.
FRAME = 4 * _MOST_MOVES


@inner
def known_of(memo: Words, region: Word) -> int:
    """What can be said of a region's nimber without a search."""
    return recall(memo, region) if count(region) > 3 else exactly(1 if region else 0)


@inner
def _in_lanes(options: int) -> int:
    """Loops without branches become vector instructions, and are quickest with no odd options left over."""
    return options + _LANES - 1 & -_LANES


@inner
def list_options(memo: Words, frame: Words, region: Word) -> int:
    """Fill in MAIN and SIDE, and start fetching the memo's entries so that their cache misses overlap."""
    options = 0
    for upright in range(2):
        starts = region & region >> 8 if upright else across(region)
        domino = word(0x101 if upright else 0b11)
        while starts:
            start = starts & (NOTHING - starts)
            starts ^= start
            frame[word(SIDE + options)] = region ^ start * domino
            options += 1
    whole = euler(region)
    for option in range(_in_lanes(options)):
        left = reduced(frame[word(SIDE + option)])
        # A move that cuts the region makes no hole, so it raises the Euler number. Most moves do not.
        main = left if euler(left) <= whole else NOTHING
        frame[word(MAIN + option)], frame[word(SIDE + option)] = main, left ^ main
    for option in range(options):
        rest = frame[word(SIDE + option)]
        if rest:
            main = largest_region(rest)
            frame[word(MAIN + option)], frame[word(SIDE + option)] = main, rest ^ main
    for option in range(_in_lanes(options)):
        frame[word(MAIN + option)] = canonical(frame[word(MAIN + option)])
    for option in range(options):
        prefetch(memo, bucket_of(memo, frame[word(MAIN + option)]))
    return options


@inner
def reached(frame: Words, option: int, known: int) -> int:
    """The option's nimber as a set, empty unless `known` is exact. No position has an option's nimber."""
    return 1 << (least_possible(known) ^ signed(frame[SIDE + option])) if known < 0 else 0


@inner
def look_up_options(memo: Words, frame: Words, options: int) -> int:
    """The nimbers that options are already known to have."""
    nimbers = 0
    for option in range(options):
        known = known_of(memo, frame[MAIN + option])
        frame[_KNOWN + option] = word(known)
        nimbers |= reached(frame, option, known)
    return nimbers


@inner
def _cost(region: Word, known: int, wanted: int) -> int:
    """A guess at the work of proving this nimber. The weights were fitted to boards of 28 to 32 squares."""
    if is_mirrored(region):
        return 0
    size = count(region)
    shape = (
        4 * mobility(region) + 2 * size - 4 * (size & 1) + 2 * count(dead_ends(region)) - 8 * euler(region)
    )
    lower_still_possible = count(word(~known & (1 << wanted) - 1))
    return 1000 + shape + 5 * lower_still_possible - 8 * count(word(known))


@inner
def queue_options(frame: Words, options: int, nimber: int) -> int:
    """Queue the unsolved options that may have this nimber, and say how many there are."""
    queued = 0
    for option in range(options):
        known, wanted = signed(frame[_KNOWN + option]), nimber ^ signed(frame[SIDE + option])
        if known >= 0 and not known >> wanted & 1:
            frame[_QUEUE + queued] = word(_cost(frame[MAIN + option], known, wanted) << 8 | option)
            queued += 1
    return queued


@inner
def take_cheapest(frame: Words, queued: int) -> int:
    """Remove an option from the queue. The first few usually decide, so sorting them all would be a waste."""
    best, least = 0, frame[_QUEUE]
    for place in range(1, queued):
        held = frame[word(_QUEUE + place)]
        best, least = place if held < least else best, min(held, least)
    frame[_QUEUE + best] = frame[_QUEUE + queued - 1]
    return signed(least) & 0xFF
