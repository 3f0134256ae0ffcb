"""What a nickname may be."""

import unicodedata

LONGEST_NAME = 24

# Separators, invisible formatting, and marks with no letter to sit on.
_UNSEEN_KINDS = {"Zs", "Cf", "Mn"}
# Hangul fillers and the empty Braille cell are letters and symbols that draw nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidied(name: str) -> str:
    """Any run of white space is one space, and a name that would show as nothing is no name."""
    name = " ".join(name.split())
    shows = any(sign not in _FILLERS and unicodedata.category(sign) not in _UNSEEN_KINDS for sign in name)
    return name if shows else ""


def checked(name: str) -> str:
    name = tidied(name)
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a nickname has at most {LONGEST_NAME} characters")
    if any(unicodedata.category(sign) == "Cc" for sign in name):
        raise ValueError("a nickname cannot hold control characters")
    return name
