"""The games that have position ids, and perhaps files."""

from tablier.formats.backgammon.formats import BACKGAMMON_FORMATS
from tablier.formats.cram.formats import CRAM_FORMATS

FORMATS = {
    "backgammon": BACKGAMMON_FORMATS,
    "cram": CRAM_FORMATS,
}
