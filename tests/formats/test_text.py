"""Match files as Windows, editors and old sites save them."""

from pathlib import Path
from random import Random

import pytest

from tablier.formats.backgammon.matches import read_match
from tablier.formats.errors import FileError
from tablier.formats.text import LARGEST_FILE, decode

SAMPLE = (Path(__file__).parent.parent / "samples/match-short.mat").read_text(encoding="utf-8")
WESTERN = [("José", "Bob"), ("Müller", "Bob"), ("João", "Zoë"), ("Conceição", "O’Brien")]
RUSSIAN = [("Иван", "Bob"), ("Борис Петров", "Ольга"), ("Пётр", "Юлия")]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
NAMES = {"cp1252": WESTERN, "cp1251": RUSSIAN} | {
    encoding: [*WESTERN, *RUSSIAN, ("Al", "Bob"), ("山田", "😀")] for encoding in UNICODE
}


def misread(text, encoding):
    """The names with which this match does not come back as it was."""
    white, black = read_match(text).players
    renamed = {names: text.replace(white, names[0]).replace(black, names[1]) for names in NAMES[encoding]}
    return [names for names, saved in renamed.items() if decode(saved.encode(encoding)) != saved]


@pytest.mark.parametrize("encoding", NAMES)
def test_a_short_match_keeps_its_names(encoding):
    assert misread(SAMPLE, encoding) == []


@pytest.mark.parametrize("encoding", NAMES)
def test_real_matches_keep_their_names(shared, encoding):
    for name in "galaxy-5.txt", "gnubg-1.mat", "gnubg-2.sgf", "studio-2.txt", "xg-1.txt":
        text = (shared / "data/records" / name).read_text(encoding="utf-8-sig")
        assert misread(text, encoding) == [], name


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_match_is_kept(shared, encoding):
    text = (shared / "data/records/studio-2.txt").read_text(encoding="utf-8") + "; bien joué\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.replace("Takes", "\x1b[32mTakes\x1b[0m"),
        SAMPLE.replace(" ", "\xa0"),
        "Content-Type: text/plain; charset=windows-1251\n\n" + SAMPLE,
    ],
    ids=["colours", "hard spaces", "a mail header"],
)
def test_what_pasting_adds_does_not_change_the_reading(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (Random(1).randbytes(LARGEST_FILE), "binary_file"),
        (bytes(LARGEST_FILE), "binary_file"),
        (b"PK\3\4\x14\0\0\0\x08\0" + SAMPLE.encode(), "binary_file"),
        (b" " * (LARGEST_FILE + 1), "too_large"),
    ],
    ids=["noise", "zeros", "an archive", "too large"],
)
def test_what_is_not_a_text_file_is_refused(data, code):
    with pytest.raises(FileError) as caught:
        decode(data)
    assert caught.value.code == code
