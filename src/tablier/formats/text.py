"""Bytes to text, however a file was saved."""

import codecs

from tablier.formats.errors import FileFault

# An analysed 25-point match in SGF is about 2 MB; in text, about 40 kB.
LARGEST_FILE = 8 * 1024 * 1024


class TextFault(FileFault):
    TOO_MANY_BYTES = "a file may have at most {most} MiB", "too_large"
    NOT_TEXT = "this is a binary file, not text", "binary_file"


def decode(data: bytes) -> str:
    """Text with no byte-order mark and with plain line ends.

    >>> decode("José\\r\\n".encode("utf-16")), decode("José\\r".encode("cp1252"))
    ('José\\n', 'José\\n')
    """
    if len(data) > LARGEST_FILE:
        raise TextFault.TOO_MANY_BYTES.at(most=LARGEST_FILE >> 20)
    try:
        text = data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise TextFault.NOT_TEXT.at()
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows as a zero beside each plain letter.
    zeros = [byte == 0 for byte in data[:4]]
    if zeros == [False, True] * 2:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False] * 2 else "utf-8"
