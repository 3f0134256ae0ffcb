"""SGF's syntax: the nodes of each game's main line, with the properties that a match needs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tablier.formats.backgammon.faults import MatchFault
from tablier.formats.backgammon.script import check_size

MOST_TOKENS = 300_000
LONGEST_PROPERTY = 2000
_LONGEST_ROOT = 4096

_VALUE = r"\[((?:[^\]\\]++|\\.)*+)\]"
_TOKEN = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)((?:\s*+{_VALUE})++))", re.DOTALL)
_ABOUT_THE_GAME = {"GM", "MI", "PW", "PB", "RE", "RU", "SU", "DT"}
_USED = _ABOUT_THE_GAME | {"W", "B", "AE", "AW", "AB", "PL", "DI", "CV", "CP", "N"}
_CHARSET = re.compile(rb"\(\s*+;.*?(?<![A-Z])CA\s*+\[\s*+([\w.:-]{1,40})\s*+\]", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Node:
    line: int
    values: dict[str, list[str]]

    def text(self, name: str) -> str:
        return self.values.get(name, [""])[0].strip()

    def number(self, key: str) -> int:
        """One of the facts about the match, such as `length:7`."""
        found = re.search(rf"\b{key}:([0-9]{{1,4}})\b", " ".join(self.values.get("MI", [])))
        return int(found[1]) if found else 0


def declared_charset(data: bytes) -> str | None:
    found = _CHARSET.search(data, 0, _LONGEST_ROOT)
    return found[1].decode() if found else None


def main_lines(text: str, at: int) -> Iterator[list[Node]]:
    nodes: list[Node] = []
    game, line, depth, turns = 1, text.count("\n", 0, at) + 1, 0, 0
    on_main_line = True
    for _ in range(MOST_TOKENS):
        token = _TOKEN.match(text, at)
        if token is None or not (depth or token[1] == "("):
            rest = text[at:].lstrip()
            line += text.count("\n", at, len(text) - len(rest)) if rest else 0
            if not depth and not re.search(r";\s*[A-Z]{1,2}\[", rest):
                return
            if depth and re.fullmatch(r"[A-Za-z]*+\s*+(?:\[(?:[^\]\\]++|\\.?)*+)?", rest, re.DOTALL):
                raise MatchFault.CUT_OFF.at(game, line)
            raise MatchFault.NOT_SGF.at(game, line, text=rest[:20])
        line += text.count("\n", at, token.end())
        at = token.end()
        if token[1] == "(":
            depth += 1
        elif token[1] == ")":
            depth -= 1
            on_main_line = not depth
            if not depth:
                yield nodes or [Node(line, {})]
                nodes, game = [], game + 1
        elif token[1] and on_main_line:
            nodes.append(Node(line, {}))
            turns += 1
            check_size(game, turns)
        elif on_main_line and nodes and token[2] in _USED:
            if len(token[3]) > LONGEST_PROPERTY:
                raise MatchFault.LONG_PROPERTY.at(game, line, text=token[2])
            values = re.findall(_VALUE, token[3], re.DOTALL)
            nodes[-1].values[token[2]] = [re.sub(r"\\(?:\n|(.))", r"\1", value) for value in values]
        if game > 1 and not nodes:
            check_size(game - 1, turns)
    raise MatchFault.TOO_MANY_PROPERTIES.at(most=MOST_TOKENS)
