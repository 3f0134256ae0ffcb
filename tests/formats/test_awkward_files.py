"""What other programs write: the reference files, and others of the same kinds."""

import re
from random import Random

import pytest

from tablier.formats.backgammon.mat_writer import Loss
from tablier.formats.backgammon.matches import file_text, losses, read_match, write_match
from tablier.formats.backgammon.script import Roll, script_of
from tablier.formats.errors import FileError
from tests.formats.random_games import course, random_game, session
from tests.formats.test_gnubg_import import run
from tests.formats.test_matches import SAMPLE, damaged, refusal

# Each game's winner and points, then each warning's game and line.
READ = {
    "illegal-play-in-one-game.mat": ([(0, 1), (0, 1)], [(2, 11)]),
    "illegal-play-with-board.txt": ([(0, 1)], [(1, 5)]),
    "double-in-crawford-game.mat": ([(0, 1), (1, 2)], [(2, 11)]),
    "double-without-the-cube.mat": ([(1, 2)], [(1, 7)]),
    "single-game.gam": ([(0, 1)], []),
    "sgf-post-crawford-game.sgf": ([(1, 1)], []),
    "sgf-automatic-double.sgf": ([(1, 2)], []),
    "sgf-declared-charset.sgf": ([(0, 1)], []),
    "sgf-empty-first-turn.sgf": ([(0, 1)], []),
    "sgf-result-0-1.sgf": ([(1, 1)], []),
    "bgammon-org.match": ([(0, 1)], []),
}
REFUSED = {
    "sgf-variant-in-su.sgf": ("unsupported", "Nackgammon"),
    "sgf-variant-in-su-later-move.sgf": ("unsupported", "Nackgammon"),
    "javafibs.match": ("unsupported", r"JavaFIBS.*\.mat"),
    "bgblitz-header.bgf": ("binary_file", r"BGBlitz.*\.mat"),
}


def read(data):
    return read_match(file_text(data))


def results(match):
    return [(game.winner, game.points) for game in match.games]


def sgf(root, moves=";W[31hefe];B[61lrqr]"):
    return f"(;FF[4]GM[6]{root}{moves})"


def test_the_reference_files_give_their_results(shared):
    matches = {name: read((shared / "data/awkward" / name).read_bytes()) for name in READ}
    for name, match in matches.items():
        assert (results(match), [(each.game, each.line) for each in match.warnings]) == READ[name], name
        assert match.players == (("Анна", "Борис") if "charset" in name else ("Ana", "Ben"))
        assert read_match(write_match(match, "sgf")) == read_match(write_match(match, "json")) == match
    assert "CrawfordGame" not in write_match(matches["sgf-post-crawford-game.sgf"], "sgf")
    assert Loss.STARTING_CUBE in losses(matches["sgf-automatic-double.sgf"], "mat")
    assert script_of(matches["sgf-empty-first-turn.sgf"].games[0]).events[0].seat == 1
    assert matches["bgammon-org.match"].length == 3


def test_the_reference_refusals_name_their_cause(shared):
    for name, (code, words) in REFUSED.items():
        with pytest.raises(FileError, match=words) as caught:
            read((shared / "data/awkward" / name).read_bytes())
        assert caught.value.code == code


def test_gnubgs_single_games_are_read_and_its_other_exports_are_named(gnubg, tmp_path):
    random = Random(1)
    matches = [session([random_game(random)], ("Ana Maria", "Boris")) for _ in range(4)]
    assert {script_of(match.games[0]).events[0].seat for match in matches} == {0, 1}
    commands = []
    for number, match in enumerate(matches):
        (tmp_path / f"{number}.sgf").write_text(write_match(match, "sgf"))
        commands += [f"load match {number}.sgf", f"export game gam {number}.gam"]
    run(gnubg, tmp_path, *commands, "export match text a.txt", "export game html a.html")
    for number, ours in enumerate(matches):
        theirs = read((tmp_path / f"{number}.gam").read_bytes())
        assert (theirs.players, course(theirs.games[0])) == (ours.players, course(ours.games[0]))
    text = (tmp_path / "a.txt").read_text()
    french = text.replace("The score", "Le score").replace("Position ID", "ID de position")
    for export in text, french, (tmp_path / "a.html").read_text():
        with pytest.raises(FileError, match=r"GNU Backgammon's text.*\.mat"):
            read_match(export)


@pytest.mark.parametrize(
    ("head", "names"),
    [
        (" Ana Ben", ("Ana", "Ben")),
        (" Ana Maria\t\tBen Ali", ("Ana Maria", "Ben Ali")),
        (" Ana Maria de Albuquerque Souza Ben Ali", ("Ana Maria de Albuquerque Souza", "Ben Ali")),
        ("; a remark\n Ana : 2     Ben : 1\n", ("Ana", "Ben")),
    ],
)
def test_a_single_game_needs_only_its_names(head, names):
    match = read_match(f"{head}\n  1){' ' * 29}31: 8/5 6/5\n  2) 61: 13/7 8/7\n      Wins 2 points\n")
    assert (match.players, results(match)) == (names, [(0, 2)])


def test_moves_with_no_heading_are_not_taken_for_a_single_game():
    assert refusal("  1) 31: 8/5 6/5\n") == ("unreadable", 0, 1)
    assert refusal(SAMPLE[SAMPLE.index("  1)") :]) == ("unreadable", 0, 1)


def test_a_match_that_mentions_other_programs_is_still_read():
    assert read_match(f"JavaFIBS 2001\n{SAMPLE}") == read_match(SAMPLE)


@pytest.mark.parametrize(
    ("declared", "saved", "name"),
    [
        ("KOI8-R", "koi8-r", "Ян"),
        ("ISO-8859-2", "iso8859-2", "Łukasz"),
        ("ISO-8859-7", "iso8859-7", "Νίκος"),
        ("windows-1254", "cp1254", "Işıl"),
        ("Shift_JIS", "shift_jis", "表ソ"),  # Both end in the byte of a backslash.
        ("ISO-2022-JP", "iso2022_jp", "山田"),
        ("GB2312", "gb2312", "李明"),
        ("UTF-8", "utf-8", "Ülkü"),
        ("ISO-8859-1", "cp1252", "Šárka"),
        ("windows-1251", "utf-8", "Анна"),
        ("windows-1251", "utf-16", "Анна"),
        ("UTF-8", "cp1252", "José"),
        ("UTF-16", "ascii", "Ana"),
        ("rot13", "ascii", "Ana"),
        ("no-such-thing", "cp1252", "José"),
    ],
)
def test_a_declared_charset_is_followed_where_it_can_be_true(declared, saved, name):
    assert read(sgf(f"PW[{name}]PB[Ben]CA[{declared}]").encode(saved)).players == (name, "Ben")


def test_each_form_of_a_result():
    forms = {
        (0, 1): ["1-0", "W+", "W+R", "W+Resign", "w+t", "W+Forfeit", "White+1", "W+1.0"],
        (1, 1): ["0-1", "0 - 1", "B+Time", "B+1R"],
        (1, 2): ["0-2", "B+2Resign"],
        (None, None): ["*", "?", "", "0", "Void", "Draw", "1/2-1/2", "0-0"],
    }
    for result, texts in forms.items():
        assert [results(read_match(sgf(f"RE[{text}]"))) for text in texts] == [[result]] * len(texts)
    assert refusal(sgf("RE[W+many]")) == ("unreadable", 1, 1)


def test_a_result_with_no_points_takes_them_from_the_cube_the_board_or_the_next_score():
    doubled = sgf("RE[0-1]", ";W[31hefe];B[double];W[take];B[61lrqr];W[]")
    gammon = sgf("RE[1-0]", f";PL[W]AE[a:y]AW[a]AB{'[s]' * 15};W[21az]")
    followed = sgf("RE[W+R]") + sgf("MI[length:0][ws:3][bs:0]")
    assert [results(read_match(text))[0] for text in (doubled, gammon, followed)] == [(1, 2), (0, 2), (0, 3)]


@pytest.mark.parametrize(
    ("root", "name"),
    [("SU[Hyper]", "Hypergammon"), ("RU[Crawford:nackgammon]", "Nackgammon"), ("SU[Tapa]", "Tapa")],
)
def test_an_sgf_variant_is_named(root, name):
    with pytest.raises(FileError, match=name) as caught:
        read_match(sgf(root))
    assert caught.value.code == "unsupported"


def replay_lines(game):
    """As bgammon.org writes a game's plays: in the first player's numbers."""
    for roll in script_of(game).events:
        assert isinstance(roll, Roll)
        names = {0: "off", 25: "bar"} | {point: 25 - point if roll.seat else point for point in range(1, 25)}
        legs = "".join(f" {names[source]}/{names[target]}" for source, target in roll.legs)
        yield f"{roll.seat + 1} r {max(roll.dice)}-{min(roll.dice)}{legs}"


def test_a_bgammon_replay_of_whole_games_has_their_moves_and_results():
    random = Random(6)
    ours = session([random_game(random) for _ in range(4)])
    lines = ["bgammon-replay 00000096"] * 4
    for game in ours.games:
        heading = f"i 1770000000 Ana Ben 25 {game.score[0]} {game.score[1]} {game.winner + 1} {game.points} 0"
        lines += [heading, *replay_lines(game)]
    text = "\n".join(lines) + "\n"
    assert all(re.search(f"(?m)^2 r .*{sign}", text) for sign in ("bar/", "/off"))
    assert re.search(r"(?m)r \d-\d$", text)
    match = read_match(text)
    assert list(map(course, match.games)) == list(map(course, ours.games))
    assert (match.date, match.length, match.warnings) == ("2026-02-02", 25, [])


REPLAY = """bgammon-replay 00000072
i 1770000000 Ana Ben 7 0 0 2 1 0
2 r 6-5 1/7 7/12
1 d 2 1
1 r 3-1 8/5 6/5
2 r 4-2 17/21 19/21
1 t
i 1770000100 Ana Ben 7 0 2 1 2 0
1 r 3-1 8/5 6/5
2 d 2 1
2 r 6-1 12/18 17/18
1 d 4 0
i 1770000200 Ana Ben 7 2 2 2 2 0
1 r 3-1 8/5 6/5
"""


def test_a_bgammon_replay_has_takes_passes_and_resignations():
    match = read_match(REPLAY)
    assert (results(match), match.warnings) == ([(1, 2), (0, 2), (1, 2)], [])
    assert [(cube.seat, cube.kind, cube.value) for cube in match.games[1].cube] == [
        (1, "double", 2),
        (0, "take", 2),
        (0, "double", 4),
        (1, "drop", 4),
    ]
    counted = read_match("i 0 Ana Ben 1 0 1 2 1 0\n1 r 3-1 8/5 6/5\n1 t\n")
    assert (counted.games[0].score, counted.warnings) == ((0, 0), [])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("2 1 0\n2 r", "2 1 1\n2 r", ("unsupported", 0, 2)),
        ("Ana Ben 7 2", "Ana Eve 7 2", ("unsupported", 2, 13)),
        ("1 t\n", "1 t\n2 t\n", ("game_over", 1, 8)),
        ("1 t", "1 x", ("unreadable", 1, 7)),
        ("2 2 2 2 0\n1 r 3-1 8/5 6/5\n", "2 2 2 2 0\n1 r 3-1 8/5 6/", ("cut_off", 3, 14)),
    ],
)
def test_a_bad_bgammon_replay_is_refused_with_its_place(old, new, expected):
    assert refusal(REPLAY.replace(old, new)) == expected


def test_a_damaged_replay_or_illegal_play_is_read_or_refused_with_our_error():
    random, read_whole = Random(1), 0
    slipped = read_match(SAMPLE.replace("24/13", "24/14"))
    texts = [REPLAY, write_match(slipped, "mat"), write_match(slipped, "sgf"), write_match(slipped, "json")]
    for _ in range(600):
        try:
            match = read_match(damaged(random.choice(texts), random))
        except FileError:
            continue
        read_whole += 1
        assert results(read_match(write_match(match, "json"))) == results(match)
    assert 0 < read_whole < 600
