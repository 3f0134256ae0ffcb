"""Bytes to text, however a file was saved."""

import codecs
import math
from contextlib import suppress
from string import printable

from charset_normalizer import from_bytes

from tablier.formats.errors import FileFault

# An analysed 25-point match in SGF is about 2 MB; in text, about 40 kB.
LARGEST_FILE = 8 * 1024 * 1024
# Without ASCII in the list, the library would go on guessing after it found sound UTF-8.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_WINDOWS = ["cp1252", "cp1251"]


class TextFault(FileFault):
    TOO_MANY_BYTES = "a file may have at most {most} MiB", "too_large"
    NOT_TEXT = "this is a binary file, not text", "binary_file"


def decode(data: bytes, declared: str | None = None) -> str:
    """Text with no byte-order mark and with plain line ends. A format may have `declared` its charset.

    >>> decode("José\\r\\n".encode("utf-16")), decode("José\\r".encode())
    ('José\\n', 'José\\n')
    """
    if len(data) > LARGEST_FILE:
        raise TextFault.TOO_MANY_BYTES.at(most=LARGEST_FILE >> 20)
    text = _as_declared(data, declared) if declared else None
    text = _guessed(data) if text is None else text
    if text is None or "\0" in text:
        raise TextFault.NOT_TEXT.at()
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _as_declared(data: bytes, charset: str) -> str | None:
    """None where the declaration cannot be true. An editor that saves as UTF-8 leaves the old one."""
    with suppress(LookupError, ValueError):
        if not data.isascii():
            with suppress(UnicodeDecodeError):
                return data.decode()
        # The declaration was read as ASCII, and what says Latin-1 is in practice Windows-1252.
        if printable.encode(charset) == printable.encode():
            return data.decode("cp1252" if codecs.lookup(charset).name == "iso8859-1" else charset)
    return None


def _guessed(data: bytes) -> str | None:
    found = from_bytes(
        data,
        cp_isolation=_UNICODE + _WINDOWS,
        steps=1,  # The names are at the top. Samples from further down hold only moves, and mislead.
        chunk_size=4096,
        threshold=math.inf,  # Moves and a terminal's colours are not prose, but they are text.
        preemptive_behaviour=False,  # A pasted mail header may name a charset that is no longer the file's.
    ).best()
    return None if found is None else str(found)
