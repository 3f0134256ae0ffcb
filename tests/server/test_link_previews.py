"""What a chat app or a search engine reads in the built pages."""

import re

import httpx
import pytest

from tablier.server.app import create_app
from tablier.server.settings import Settings
from tests.rooms.client import Player

pytestmark = pytest.mark.anyio


def preview_of(page):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', page.text))


async def fetched(path, public_url=None, **headers):
    transport = httpx.ASGITransport(create_app(Settings(public_url=public_url), store=None))
    async with httpx.AsyncClient(transport=transport, base_url="http://club.test:8000") as site:
        return await site.get(path, headers=headers)


@pytest.mark.parametrize(
    ("public_url", "origin"), [(None, "http://club.test:8000"), ("https://games.test", "https://games.test")]
)
async def test_a_guide_gives_whole_addresses_for_itself_and_its_translations(public_url, origin):
    page = await fetched("/ru/cram/guide?from=chat", public_url)
    preview = preview_of(page)
    assert (preview["url"], preview["image"]) == (f"{origin}/ru/cram/guide", f"{origin}/preview.jpg")
    assert re.search("[а-я]", preview["title"])
    assert dict(re.findall(r'<link rel="alternate" hreflang="([^"]*)" href="([^"]*)"', page.text)) == {
        "en": f"{origin}/cram/guide",
        "pt": f"{origin}/pt/cram/guide",
        "ru": f"{origin}/ru/cram/guide",
        "x-default": f"{origin}/cram/guide",
    }


async def test_a_host_that_is_no_name_stays_out_of_the_page():
    page = await fetched("/cram/guide", Host='a"><b')
    assert preview_of(page)["url"] == "/cram/guide"


async def test_a_page_is_compressed_and_revalidated_for_its_own_address():
    first = await fetched("/cram/guide")
    cached = {"If-None-Match": first.headers["ETag"]}
    assert first.headers["Content-Encoding"] == "gzip"
    assert (await fetched("/cram/guide", **cached)).status_code == 304
    assert (await fetched("/cram/guide", "https://games.test", **cached)).status_code == 200


def test_an_invite_has_a_preview_that_tells_nothing_of_its_room(api_server):
    host = Player(api_server.url)
    host.create("cram", name="Vera").raise_for_status()
    page, other = (httpx.get(f"{api_server.url}/room/{invite}") for invite in (host.invite, "unknown"))
    assert page.text == other.text
    assert preview_of(page)["title"] == "You are invited to play · Tablier"
    assert "url" not in preview_of(page)
    assert httpx.get(preview_of(page)["image"]).headers["Content-Type"] == "image/jpeg"
