import csv
import io
from zipfile import ZipFile

from tablier.formats.registry import FORMATS
from tablier.rooms.rules.proof import check, read_proof
from tests.events.client import Club, new_token
from tests.rooms.client import play


def rows_of(answer):
    assert answer.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert answer.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


def test_names_stay_text_in_a_spreadsheet(sqlite_site):
    plain = ["Жанна", 'Ana "A", B;=C']
    risky = ["=1+1", "+1", "-x", "@SUM(A1)", "＝1", "007", "1/2", "TRUE", "Mar 3", "#N/A", "'quoted"]
    club = Club(sqlite_site.urls, title='Клуб "1"/\r\n2')
    for name in plain + risky:
        club.join(name).raise_for_status()
    club.start(1)
    club.do("forfeit", round=1, table=1, seat=0)
    club.do("set_result", round=1, table=2, winner=None)
    expected = {*plain, *(f"'{name}" for name in risky)}

    answer = club.get("/standings.csv")
    assert {row["name"] for row in rows_of(answer)} == expected
    assert [row["points"] for row in rows_of(answer)[:3]] == ["1", "1", "0"]
    assert answer.headers["Content-Disposition"].endswith("''%D0%9A%D0%BB%D1%83%D0%B1-1-2-standings.csv")
    results = rows_of(club.get("/results.csv"))
    assert {row[seat] for row in results for seat in ("first", "second")} == expected | {""}
    assert [row["decided_by"] for row in results] == ["forfeit", "absent", *["playing"] * 4, "bye"]
    assert results[0]["winner"] == results[0]["second"]


def act_for_both(both, player, act):
    assert player.act(act)["type"] in ("update", "ack")
    player.settle()
    for each in both:
        each.until(lambda each=each: each.version == player.version)


def test_the_archive_has_every_game_of_a_match_with_dice_that_can_be_checked(url, tablier, tmp_path):
    club, ticket = Club(url, game="backgammon", options={"match": {"length": 7}}), new_token()
    for name in ("../Zoë", "a:b*?", "Never", "Came"):
        club.join(name)
    table = next(table for table in club.start(1)["tables"] if 1 in table["players"])
    host, guest = both = club.seat_both(1, table)
    play(both, until=lambda: len(host.links) >= 3)

    # The first game goes on with fresh chains, which only its acts remember.
    club.do("move_seat", player=table["players"][1], ticket=ticket)
    club.claim(ticket)
    host, guest = both = club.seat_both(1, table)
    for each in both:
        act_for_both(both, each, each.consent())
    play(both, until=lambda: len(host.links) >= 6)
    act_for_both(both, guest, {"type": "resign"})
    played = [list(host.actions)]
    act_for_both(both, host, {"type": "next"})
    play(both, until=lambda: len(host.links) >= 2)
    act_for_both(both, host, {"type": "resign"})
    played.append(list(host.actions))
    club.do("forfeit", round=1, table=table["number"], seat=1)

    archive = ZipFile(io.BytesIO(club.get("/games.zip").raise_for_status().content))
    own = [name for name in archive.namelist() if name.startswith(f"round-01/table-0{table['number']}-")]
    *records, match_file = own
    assert all("Zoë" in name and not set(name[9:]) & set("/:*?") for name in own)
    proofs = [read_proof(archive.read(name).decode()) for name in records]
    for proof in proofs:
        check(proof)
    assert [len(proof.record.actions) for proof in proofs] == [*map(len, played), 1]
    assert [len(proof.stretches) for proof in proofs] == [2, 1, 1]
    assert tablier("backgammon", "verify", archive.extract(records[0], tmp_path)).returncode == 0
    files = FORMATS["backgammon"].files
    assert match_file.endswith(".mat")
    assert len(files.records(files.read(archive.read(match_file)))) >= 2
    assert [name for name in archive.namelist() if name.endswith(".mat")] == [match_file]
    assert {"standings.csv", "results.csv"} < set(archive.namelist())


def test_a_game_with_no_match_files_has_its_records_alone(sqlite_site):
    club = Club(sqlite_site.urls, 2)
    club.play_round(1)
    archive = ZipFile(io.BytesIO(club.get("/games.zip").content))
    (name,) = (name for name in archive.namelist() if name.startswith("round-"))
    assert read_proof(archive.read(name).decode()).record.final().status.winner == 1
