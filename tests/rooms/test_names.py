import pytest

from tests.rooms.client import Player


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("   ", ""),
        ("\u200b\u3164\u00a0", ""),
        ("Ana\tMaria\n", "Ana Maria"),
        (" " * 30 + "Rui", "Rui"),
        ("\U0001f469\u200d\U0001f680 Вера", "\U0001f469\u200d\U0001f680 Вера"),
    ],
)
def test_a_nickname_is_tidied_wherever_it_is_given(sqlite_site, given, kept):
    host = Player(sqlite_site.urls)
    host.create("cram", name=given)
    Player(sqlite_site.urls, host.invite).join(given)
    assert host.preview().json()["names"] == [kept, kept]
    host.connect().act({"type": "rename", "name": "Other"})
    assert host.act({"type": "rename", "name": given})["room"]["names"] == [kept, kept]


@pytest.mark.parametrize(("name", "why"), [("x" * 25, "at most 24"), ("a\0b", "control characters")])
def test_a_refused_nickname_is_told_why(sqlite_site, name, why):
    assert why in Player(sqlite_site.urls).create("cram", name=name).json()["message"]
