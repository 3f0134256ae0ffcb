"""How a bundle is served. The files are tiny stand-ins, each holding its own name."""

import gzip

import httpx
import pytest

from tablier.server.app import create_app
from tablier.server.settings import Settings

pytestmark = pytest.mark.anyio
FILES = ["index.html", "cram.html", "404.html", "pt/index.html", "pt/cram.html", "icon.svg", "assets/a-1.js"]


@pytest.fixture
def bundle(tmp_path):
    (tmp_path / "outside.txt").write_text("outside")
    folder = tmp_path / "bundle"
    for name in FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    (folder / "assets/a-1.js.gz").write_bytes(gzip.compress(b"assets/a-1.js"))
    (folder / "assets/a-1.js.br").write_bytes(b"brotli")
    return folder


def visitor_of(bundle):
    transport = httpx.ASGITransport(create_app(Settings(bundle=bundle), store=None))
    return httpx.AsyncClient(
        transport=transport, base_url="http://localhost", headers={"Accept-Encoding": ""}
    )


@pytest.fixture
def visitor(bundle):
    return visitor_of(bundle)


@pytest.mark.parametrize(
    ("path", "file", "media_type"),
    [
        ("/", "index.html", "text/html; charset=utf-8"),
        ("/cram?mode=two", "cram.html", "text/html; charset=utf-8"),
        ("/cram/", "cram.html", "text/html; charset=utf-8"),
        ("/pt", "pt/index.html", "text/html; charset=utf-8"),
        ("/pt/cram", "pt/cram.html", "text/html; charset=utf-8"),
        ("/icon.svg", "icon.svg", "image/svg+xml"),
        ("/assets/a-1.js", "assets/a-1.js", "text/javascript; charset=utf-8"),
    ],
)
async def test_a_path_finds_its_file(visitor, path, file, media_type):
    response = await visitor.get(path)
    assert (response.status_code, response.text, response.headers["Content-Type"]) == (200, file, media_type)


@pytest.mark.parametrize(
    "path",
    [
        "/chess",
        "/404",
        "/assets",
        "/assets/a-0.js",
        "/assets/a-1.js.gz",
        "/%2e%2e/outside.txt",
        "/..%5coutside.txt",
        "/%00",
        "/%ff",
        "/icon.svg/x",
        pytest.param("/" + "x" * 5000, id="long"),
    ],
)
async def test_any_other_path_gets_the_not_found_page(visitor, path):
    response = await visitor.get(path)
    assert (response.status_code, response.text) == (404, "404.html")
    assert response.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("accepted", "coding", "suffix"),
    [
        ("gzip, deflate, br", "br", ".br"),
        ("gzip", "gzip", ".gz"),
        ("br;q=0, gzip", "gzip", ".gz"),
        ("zstd", None, ""),
    ],
)
async def test_the_best_accepted_sibling_is_sent(visitor, bundle, accepted, coding, suffix):
    async with visitor.stream("GET", "/assets/a-1.js", headers={"Accept-Encoding": accepted}) as response:
        sent = b"".join([chunk async for chunk in response.aiter_raw()])
    assert sent == (bundle / f"assets/a-1.js{suffix}").read_bytes()
    assert response.headers.get("Content-Encoding") == coding
    assert response.headers["Vary"] == "Accept-Encoding"


async def test_assets_are_kept_for_good(visitor):
    assert "immutable" in (await visitor.get("/assets/a-1.js")).headers["Cache-Control"]


async def test_a_page_is_revalidated_and_a_rebuild_shows_at_once(visitor, bundle):
    first = await visitor.get("/cram")
    cached = {"If-None-Match": first.headers["ETag"]}
    assert first.headers["Cache-Control"] == "no-cache"
    assert (await visitor.get("/cram", headers=cached)).status_code == 304
    (bundle / "cram.html").write_text("rebuilt")
    assert (await visitor.get("/cram", headers=cached)).text == "rebuilt"


async def test_a_missing_bundle_says_how_to_build_it(tmp_path):
    response = await visitor_of(tmp_path / "nothing").get("/")
    assert response.status_code == 503
    assert "node build.mjs" in response.text


@pytest.mark.parametrize("path", ["/", "/chess", "/api/nothing"])
async def test_every_answer_confines_the_page_to_its_own_site(visitor, path):
    headers = (await visitor.get(path)).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy.pop("connect-src") == "'self' ws://localhost wss://localhost"
    assert set(policy.values()) == {"'self'", "'none'"}
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "no-referrer")
