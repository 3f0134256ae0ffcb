"""A review, as a terminal shows it."""

from collections.abc import Iterator, Sequence

from tablier.cli.backgammon.review_report import FAULTS, Report

WEAKENED = "This host lacks bgsage, so a weaker network judged the moves."
_CUBE_WORDS = {"double": "doubles to {value}", "take": "takes", "drop": "drops"}
_NOTED_AS = {"pass": "drop"}
_FAULT_WORDS = {"too_good": "too good to double"}


def lines(report: Report) -> Iterator[str]:
    names = list(map(_harmless, report["players"]))
    totals = _cubeful_totals if report["cubeful"] else _cubeless_totals
    kind = f"a match to {report['length']}" if report["length"] else "a money session"
    yield f"{names[0]} against {names[1]}, {kind}"
    yield report["scope"]
    if report["weakened"]:
        yield WEAKENED
    for number, game in enumerate(report["games"], start=1):
        yield f"\nGame {number}, at {game['score'][0]}-{game['score'][1]}: {_result(game, names)}"
        yield from _events(game, names)
        yield from totals(game["sides"], names)
    yield "\nAll games"
    yield from totals(report["sides"], names)


def _harmless(name: str) -> str:
    """Without what could steer a terminal, break a line or turn the text around."""
    return "".join(letter if letter.isprintable() else "?" for letter in name)


def _result(game: Report, names: Sequence[str]) -> str:
    if game["winner"] is None:
        return "unfinished"
    return f"{names[game['winner']]} wins {game['points']} point{'' if game['points'] == 1 else 's'}"


def _events(game: Report, names: Sequence[str]) -> list[str]:
    """The faults and the cube actions, in the order that they happened."""
    width = max(map(len, names))
    faults = {
        (call["at"], call["seat"], _NOTED_AS.get(call["played"], call["played"])): _call_fault(call)
        for call in game["cube_decisions"]
        if call["grade"] in FAULTS
    }
    said = [
        (cube["at"], cube["seat"], _CUBE_WORDS[cube["kind"]].format(**cube) + faults.pop(_key(cube), ""))
        for cube in game["cube"]
    ]
    said += [(at, seat, f"does not double{fault}") for (at, seat, _), fault in faults.items()]
    events = [(at, f"       {names[seat]:{width}}  {words}") for at, seat, words in said]
    plays = sorted([*game["moves"], *game["illegal_plays"]], key=lambda play: play["at"])
    for number, move in enumerate(plays, start=1):
        if fault := _play_fault(move):
            events.append((move["at"], f"  {number:3}. {names[move['seat']]:{width}}  {fault}"))
    return [line for _, line in sorted(events, key=lambda event: event[0])]


def _play_fault(move: Report) -> str | None:
    if "grade" not in move:
        return f"{move['dice']}: {move['played'] or 'no move'}  (illegal play, not graded)"
    if move["grade"] in FAULTS:
        return "{dice}: {played}  ({grade}, loses {loss:.3f}; best {best})".format(**move)
    return None


def _key(cube: Report) -> tuple[int, int, str]:
    return cube["at"], cube["seat"], cube["kind"]


def _call_fault(call: Report) -> str:
    fault = _FAULT_WORDS.get(call["fault"], call["fault"].replace("_", " "))
    figures = "no double {no_double:+.3f}, take {double_take:+.3f}, pass {double_pass:+.3f}".format(**call)
    return f"  ({call['grade']}, loses {call['loss']:.3f}; {fault}: {figures})"


def _cubeless_totals(sides: Sequence[Report], names: Sequence[str]) -> Iterator[str]:
    width = max(map(len, names))
    yield f"  {'':{width}}      PR    Luck  Unforced  Doubtful  Errors  Blunders"
    for name, side in zip(names, sides, strict=True):
        counts = "{luck:+6.2f}  {unforced:8}  {doubtful:8}  {error:6}  {blunder:8}".format(**side)
        yield f"  {name:{width}}  {_pr(side['pr']):>6}  {counts}"


def _cubeful_totals(sides: Sequence[Report], names: Sequence[str]) -> Iterator[str]:
    width = max(map(len, names))
    yield f"  {'':{width}}      PR  Checkers    Cube    Luck  Decisions  Doubtful  Errors  Blunders"
    for name, side in zip(names, sides, strict=True):
        ratings = f"{_pr(side['total_pr']):>6}  {_pr(side['checker_pr']):>8}  {_pr(side['cube_pr']):>6}"
        decisions = side["checker_counted"] + side["cube_counted"]
        faults = "{:8}  {:6}  {:8}".format(*(side[grade] + side[f"cube_{grade}"] for grade in FAULTS))
        yield f"  {name:{width}}  {ratings}  {side['luck']:+6.2f}  {decisions:9}  {faults}"


def _pr(rating: float | None) -> str:
    return "-" if rating is None else f"{rating:.1f}"
