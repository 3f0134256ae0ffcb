"""Every page and dialog of the site, in any language."""

import json
import re
from functools import cache
from pathlib import Path

from tests.browser.player import START, backgammon_record, cram_record, in_match

WEB = Path(__file__).parents[2] / "web"
BLOT = {24: 2, 18: 1, 13: 4, 8: 3, 6: 5}
# An opening 3-1, wasted on 6/2.
SLIP = backgammon_record(START, START, 3, 1)
SLIP["actions"].append({"type": "move", "move": [[6, 3], [3, 2]]})
GAMES = ("backgammon", "cram")
# What the router hears from Back and Forward. It answers once the last page has gone.
GO_WITHIN_PAGE = """async (path) => {
    const last = document.querySelector("h1");
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
    while (last.isConnected) await new Promise(requestAnimationFrame);
    scrollTo(0, 0);
}"""
IS_ELSEWHERE_IN_APP = (
    "(path) => !!document.querySelector('#app h1') && location.pathname !== path.split('?')[0]"
)


@cache
def texts(language):
    files = (WEB / "src").glob(f"**/messages/{language}/**/*.json")
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


class Tour:
    """`stops` yields a name and a player whenever there is something new on the screen."""

    def __init__(self, player, friend, language, *, reloading=True):
        self.player, self.friend, self.language = player, friend, language
        self.page, self.reloading = player.page, reloading

    def open(self, path):
        if self.reloading or path.endswith("/guide") or not self.page.evaluate(IS_ELSEWHERE_IN_APP, path):
            return self.player.open(path)
        self.page.evaluate(GO_WITHIN_PAGE, path)
        self.page.locator("h1").wait_for()
        return self.player

    def press(self, *keys, who=None):
        (who or self.player).press(*(texts(self.language)[key] for key in keys))

    def dialog(self, name, *keys):
        self.press(*keys)
        self.player.dialog.wait_for()
        yield name, self.player
        self.page.keyboard.press("Escape")

    def menu(self, *keys):
        for key in keys:
            yield from self.dialog(key, "play.menu", key)

    def toggle(self, key):
        self.press("play.menu", "play.settings")
        self.player.dialog.get_by_label(texts(self.language)[key]).click()
        self.press("button.close")

    def stops(self):
        parts = (self.backgammon, self.cram, self.room, self.pages, self.review, self.files, self.match)
        for part in (*parts, self.study, self.laboratory, self.club):
            yield from part()

    def backgammon(self):
        player = self.player.resume(backgammon_record(START, BLOT, 6, 2), "computer")
        yield "backgammon", player
        player.drag(13, 5)
        yield from self.dialog("which way")
        self.page.locator(".badge").click()
        yield from self.dialog("level")
        yield from self.dialog("menu", "play.menu")
        yield from self.menu("play.newGame", "play.settings", "access.keyboard", "play.resign")
        player.resume(backgammon_record(START, START), "computer")
        self.toggle("backgammon.setting.ownDice")
        yield from self.dialog("own dice", "backgammon.roll")
        self.toggle("backgammon.setting.ownDice")
        player.resume(backgammon_record({6: 1}, {6: 15}, 6, 1), id="won")
        yield from self.menu("play.nicknames")
        yield "race", player
        player.play_action()
        player.result.wait_for()
        yield "backgammon result", player

    def match(self):
        player = self.player.resume(in_match(backgammon_record(START, BLOT), 7, (2, 4)), id="match")
        yield "roll or double", player
        self.press("play.menu", "play.newGame")
        player.dialog.get_by_role("radio").last.check()
        yield from self.dialog("a session")
        yield from self.menu("play.resign")
        player.acts(lambda: self.press("backgammon.call.double"))
        player.wait_for_turn()
        self.press("play.hint")
        self.page.locator(".cube-advice").wait_for()
        yield "take or pass", player
        self.press("backgammon.call.pass")
        player.result.get_by_role("link").wait_for()
        yield "between games", player
        self.press("play.menu")
        player.dialog.get_by_role("button").last.click()
        yield from self.dialog("leaving")
        player.result.get_by_role("link").click()
        self.page.locator('[data-reviewed="true"]').wait_for()
        self.press("review.worst")
        yield "a cube mistake", player
        self.open("/backgammon/history?match=match").page.locator('[data-reviewed="true"]').wait_for()
        yield "a past match", player

    def cram(self):
        player = self.player.resume(cram_record(2, 3, [[0, 0], [0, 1]], first=1), "computer", id="cram")
        yield "cram", player
        yield from self.menu("play.newGame", "play.moves")
        player.drag("b2", "c2")
        player.result.wait_for()
        yield "cram result", player

    def room(self):
        player, friend = self.open("/backgammon"), self.friend
        self.page.get_by_role("button", name=texts(self.language)["mode.room"]).click()
        yield from self.dialog("invite")
        yield "invitation", friend.open(self.page.url)
        self.press("room.join", who=friend)
        player.wait_for_turn()
        yield from self.dialog("fair dice", "room.dice")
        yield from self.menu("room.device", "room.rename")
        self.press("play.menu", "room.newRound", "room.offer", who=friend)
        self.page.get_by_role("alert").wait_for()
        yield "offer", player
        self.press("play.menu", "watch.link", "watch.link.make")
        link = player.dialog.get_by_label(texts(self.language)["watch.link.label"]).input_value()
        yield from self.dialog("a watch link")
        yield "watching", friend.open(link)
        self.open("/cram").page.get_by_role("button", name=texts(self.language)["mode.room"]).click()
        self.press("room.create")
        self.page.locator(".room-options button").click()
        player.dialog.get_by_role("radio").nth(-2).check()
        yield "a clock's terms", player
        player.dialog.locator("[type=submit]").click()
        self.page.locator(".clock").first.wait_for()
        friend.open(self.page.url)
        self.press("room.join", who=friend)
        self.page.locator(".presence.here").wait_for()
        yield "ready for the clock", player
        yield "no such room", self.open("/room/nothing")

    def pages(self):
        guides = "" if self.language == "en" else f"/{self.language}"
        paths = ["/", "/data", "/nothing", "/backgammon/dice", "/cram/puzzle", "/backgammon/import"]
        paths += [f"/{game}{page}" for game in GAMES for page in ("", "/lesson", "/history")]
        for path in [*paths, *(f"{guides}/{game}/guide" for game in GAMES)]:
            self.open(path)
            if re.fullmatch("/(backgammon|cram)", path):
                self.page.locator(".help").first.wait_for()
            self.page.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true })")
            yield path, self.player
            if path == "/cram/puzzle":
                yield from self.dialog("calendar", "calendar.title")
        for game in GAMES:
            self.open(f"/{game}/history").page.locator("main li a").first.click()
            self.page.locator('[data-reviewed="true"]').wait_for()
            yield f"a past game of {game}", self.player

    def files(self):
        player = self.open("/backgammon/import")
        self.page.locator("input[type=file]").set_input_files(WEB.parent / "tests/samples/match-short.mat")
        self.page.locator(".rows").wait_for()
        yield "a match", player
        self.page.locator(".rows a").first.click()
        self.page.locator('[data-reviewed="true"]').wait_for()
        yield "an imported game", player
        yield from self.menu("play.playFromHere", "play.position", "play.export")
        self.open("/backgammon/position?id=XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:1:10")
        self.press("play.hint")
        self.page.locator(".position-side .advised-play").first.wait_for()
        yield "a position", player
        self.press("coach.analyse")
        self.page.locator(".analysis .advised-play").first.wait_for()
        yield "the analysis board", player
        self.press("analysis.setUp")
        yield "a set-up", player

    def study(self):
        player = self.open("/data")
        self.page.locator("input[type=file]").set_input_files(WEB.parent / "tests/samples/data-v1-study.json")
        self.page.locator("[role=status] .banner").wait_for()
        self.open("/backgammon/history")
        yield from self.dialog("own names", "library.names.change")
        self.open("/backgammon/progress").page.locator(".progress-chart").wait_for()
        yield "progress", player
        self.page.locator(".loss-bars a").first.click()
        self.page.locator(".positions .board").first.wait_for()
        yield "positions", player
        self.open("/backgammon/drills").page.locator("main .primary").first.wait_for()
        yield "drills", player

    def laboratory(self):
        self.player.open("/cram/lab").page.locator(".working").wait_for()
        yield "the laboratory", self.player
        yield "the table of rectangles", self.player.open("/cram/lab?table")

    def club(self):
        player, friend, words = self.open("/cram/club"), self.friend, texts(self.language)
        yield "a new club night", player
        self.press("club.create")
        link = self.page.get_by_label(words["club.link"]).input_value()
        yield "joining a club night", friend.open(link)
        friend.page.get_by_label(words["club.yourName"]).fill("W" * 24)
        self.press("room.join", who=friend)
        self.press("club.add")
        player.dialog.get_by_role("textbox").fill("Late")
        self.press("club.add.confirm")
        player.dialog.locator(".qr-code").wait_for()
        yield from self.dialog("a one-time code")
        self.page.locator('.news button[aria-disabled="false"]').click()
        self.press("club.start.now")
        self.page.locator(".pairing").wait_for()
        yield "the organiser's desk", player
        self.page.locator(".pairing button").last.click()
        yield from self.dialog("a ruling")
        self.open(f"{link}/screen").page.locator(".live-board .board").wait_for()
        yield "the big screen", player

    def review(self):
        player = self.player.resume(SLIP, id="slip")
        self.press("play.menu", "play.resign", "play.resign")
        player.result.get_by_role("link").click()
        self.page.locator('[data-reviewed="true"]').wait_for()
        self.press("review.worst")
        yield "a mistake", player
        yield from self.dialog("summary", "review.summary")
        self.press("review.retry")
        self.page.locator(".retry .board").wait_for()
        yield "another try", player
        self.press("review.answer")
        self.page.locator(".advice").wait_for()
        yield "the best move", player
