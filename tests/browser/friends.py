"""Two people in a room, and ways to spoil the line between a page and the server."""

import json

from playwright.sync_api import expect

from tests.serving import wait_until

# Runs in the page. A `dead` socket loses all, with no close frame; `line.lose` picks a direction.
FAULTY_LINE = """{
    window.line = { lose: () => false, sockets: [] };
    const Real = WebSocket;
    window.WebSocket = class extends Real {
        constructor(url) {
            super(url);
            line.sockets.push(this);
            this.addEventListener("message", (event) => {
                if (this.dead || line.lose("in")) event.stopImmediatePropagation();
            });
        }
        send(text) { if (!this.dead && !line.lose("out")) super.send(text); }
        close() { if (!this.dead) super.close(); }
    };
}"""

STATE = '() => document.querySelector(".result") ? "over" : document.querySelector(".table")?.dataset.active'


def host_a_room(host, game, *choices):
    """Gives the invite, as the dialog shows it."""
    host.open(f"/{game}").page.get_by_role("button", name="Play a friend").click()
    if game == "cram":
        for label in choices:
            host.dialog.get_by_label(label).check()
        host.press("Create room")
    return host.page.get_by_label("The first person to join").input_value()


def join(guest, invite, nickname=""):
    guest.open(invite).page.get_by_label("Your nickname").fill(nickname)
    guest.press("Join")


def seat_both(host, guest, game, *choices):
    invite = host_a_room(host, game, *choices)
    join(guest, invite)
    expect_together(host, guest)
    return invite


def expect_together(*players):
    for player in players:
        expect(player.page.locator(".presence")).to_have_text("Here")


def mover(*players):
    """Whoever can act next; None once the game is over."""

    def next_up():
        states = [player.page.evaluate(STATE) for player in players]
        if set(states) == {"over"}:
            return [None]
        return [player for player, state in zip(players, states, strict=True) if state == "true"]

    return wait_until(next_up, "a player to be on turn", seconds=30)[0]


def play_on(*players, actions=10_000):
    for _ in range(actions):
        if not (player := mover(*players)):
            return
        player.play_action()


def expect_same_game(host, guest):
    wait_until(lambda: host.turn == guest.turn, "both pages to catch up")
    host_moves, guest_moves = (
        [text.split(": ", 1)[1] for text in p.move_list.all_text_contents()] for p in (host, guest)
    )
    assert host_moves == guest_moves


def download_record(player, folder):
    with player.page.expect_download() as coming:
        player.press("Menu", "Download the record")
    path = folder / coming.value.suggested_filename
    coming.value.save_as(path)
    return path


def cheat_on(player, change):
    """Puts a dishonest server before the real one: `change` may alter each message to the page."""

    def relay(socket):
        def altered(text):
            message = json.loads(text)
            change(message)
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(altered)

    player.page.route_web_socket("**/socket", relay)


def private_link(player):
    player.press("Menu", "Continue on another device")
    link = player.dialog.get_by_label("Your private link").input_value()
    player.press("Close")
    return link


def logged_winners(player):
    games = sorted(player.stored("history", "getAll"), key=lambda game: game["finishedAt"])
    return [game["outcome"]["winner"] for game in games]
