"""Standings and results as CSV that a spreadsheet opens with every name as it was typed."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from tablier.events.rules.night import Night, TableResult
from tablier.events.rules.standings import TIE_BREAKS, standings

# Whatever has a digit may be taken for a number, a date or a time. These are the site's languages' truths.
_NOT_TEXT = re.compile(r".*\d|(true|false|verdadeiro|falso|истина|ложь)$", re.IGNORECASE)


def as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from working a cell out. An apostrophe in front does.

    >>> [as_text(name) for name in ("Zoë", "=1+1", "007", "May 5", "True")]
    ['Zoë', "'=1+1", "'007", "'May 5", "'True"]
    """
    return name if name[:1].isalpha() and not _NOT_TEXT.match(name) else f"'{name}"


def standings_csv(night: Night) -> bytes:
    head = ("rank", "name", "points", "wins", "losses", "byes", *TIE_BREAKS[night.system], "withdrawn")
    rows = []
    for place in standings(night):
        player = night.player(place.player)
        counts = (place.points, place.wins, place.losses, place.byes, *place.tie_breaks)
        rows.append((place.rank, as_text(player.name), *counts, "yes" if player.withdrawn else "no"))
    return _sheet(head, rows)


def results_csv(night: Night) -> bytes:
    head = ("round", "table", "first", "second", "winner", "first_score", "second_score", "decided_by")
    names = {player.id: as_text(player.name) for player in night.players}
    rows: list[Sequence[object]] = []
    for round_number, each in enumerate(night.rounds, start=1):
        for number, table in enumerate(each.tables, start=1):
            pair, result = [names[player] for player in table.players], table.result
            winner = "" if result is None or result.winner is None else pair[result.winner]
            score = (result and result.score) or ("", "")
            rows.append((round_number, number, *pair, winner, *score, _decided_by(result)))
        if each.bye:
            rows.append((round_number, "", names[each.bye], "", "", "", "", "bye"))
    return _sheet(head, rows)


def _decided_by(result: TableResult | None) -> str:
    if result is None:
        return "playing"
    return "absent" if result.winner is None and result.by != "unfinished" else result.by


def _sheet(head: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Every text is quoted, since some spreadsheets also split a line at a semicolon.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([head, *rows])
    # Without the byte order mark, Excel takes the file for its own code page.
    return text.getvalue().encode("utf-8-sig")
