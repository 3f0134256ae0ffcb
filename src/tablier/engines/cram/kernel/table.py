"""The memo, or transposition table: what is known of each region's nimber, in a fixed amount of memory.

Knowledge is a set of ruled-out nimbers, as the bits of an int; an exact nimber rules out all others.
A region's hash is a bijection. Its top bits pick a bucket, which is one cache line, and its low 48 bits are
kept beside 16 bits of knowledge. With at least 2**16 buckets no two regions can be confused, and as an
entry is a single word it cannot be read half written. That nimbers above 14 are ruled out is not kept.
"""

from tablier.engines.cram.kernel.native import Word, Words, count, high_zeros, inner, low_zeros, signed, word

BUCKET = 8
FEWEST_ENTRIES = BUCKET << 16

_SCRAMBLE = word(0x9E3779B97F4A7C15)
_UNSCRAMBLE = word(pow(int(_SCRAMBLE), -1, 1 << 64))
_KNOWLEDGE = word(0xFFFF)
_EXACT = 0x8000


@inner
def exactly(nimber: int) -> int:
    return ~(1 << nimber)


@inner
def least_possible(ruled_out: int) -> int:
    return low_zeros(word(~ruled_out))


@inner
def bucket_of(memo: Words, region: Word) -> Word:
    return region * _SCRAMBLE >> high_zeros(word(len(memo))) + 1 & ~word(BUCKET - 1)


@inner
def recall(memo: Words, region: Word) -> int:
    """The nimbers ruled out for a region. The result is negative when only one is left."""
    bucket, tag = bucket_of(memo, region), region * _SCRAMBLE << 16
    found = word(0)
    for way in range(BUCKET):  # No early exit, so that it compiles to a few vector instructions.
        held = memo[bucket + word(way)]
        found |= held if held ^ tag <= _KNOWLEDGE else word(0)
    knowledge = signed(found & _KNOWLEDGE)
    return exactly(knowledge & 63) if knowledge & _EXACT else knowledge


@inner
def remember(memo: Words, region: Word, ruled_out: int) -> None:
    """In a full bucket the smallest region gives way, as the cheapest to work out again."""
    hashed = region * _SCRAMBLE
    bucket, tag = bucket_of(memo, region), hashed << 16
    place, smallest = bucket, 65
    for way in range(BUCKET):
        held = memo[bucket + word(way)]
        if not held or held ^ tag <= _KNOWLEDGE:
            place = bucket + word(way)
            break
        size = count((hashed >> 48 << 48 | held >> 16) * _UNSCRAMBLE)
        if size < smallest:
            place, smallest = bucket + word(way), size
    memo[place] = tag | word(_EXACT | least_possible(ruled_out) if ruled_out < 0 else ruled_out & _EXACT - 1)
