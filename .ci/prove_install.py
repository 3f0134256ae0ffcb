"""Run with the Python of a clean install: its `tablier` must serve each page and play, with no Node."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

OPENINGS: dict[str, list[object]] = {"backgammon": [{"type": "chance", "values": [3, 1]}], "cram": []}


def fetch(url: str, body: object = None) -> bytes:
    request = Request(url, None if body is None else json.dumps(body).encode())
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return bytes(response.read())


def prove_page(site: str, game: str) -> None:
    page = fetch(f"{site}/{game}").decode()
    scripts = re.findall(r'<script[^>]* src="(/[^"]+)"', page)
    assert scripts, f"the {game} page names no script"
    for script in scripts:
        assert fetch(site + script), f"{script} is empty"
    print(f"{game}: served the page and {', '.join(scripts)}")


def prove_move(site: str, game: str) -> None:
    def call(route: str, **body: object) -> bytes:
        return fetch(f"{site}/api/v1/games/{game}/{route}", body)

    record = {"version": 1, "game": game, "options": {}, "actions": OPENINGS[game]}
    state = json.loads(call("replay", record=record))["frames"][-1]["state"]
    move = json.loads(call("choose", state=state, level="hard"))["move"]
    frame = json.loads(call("step", state=state, action={"type": "move", "move": move}))["frame"]
    print(f"{game}: the computer played {frame['played']['text']}")


def main() -> None:
    programs = Path(sys.executable).parent
    command = [str(programs / "tablier"), "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        bare = {"PATH": str(programs), "HOME": home}
        with subprocess.Popen(command, cwd=home, env=bare, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout and re.search(r"http://\S+", server.stdout.readline())
                assert address, "the server printed no address"
                assert b"<html" in fetch(address[0]), "the home page is not HTML"
                for game in OPENINGS:
                    prove_page(address[0], game)
                    prove_move(address[0], game)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
