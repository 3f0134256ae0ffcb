"""The board themes, the marks on a board, and how a game's end looks, sounds and feels."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.friends import seat_both
from tests.browser.player import PHONE, SIDEWAYS, START, backgammon_record, cram_record, middle_of, then
from tests.browser.test_backgammon_board import BLOT

THEMES = ["walnut", "baize", "harbour", "contrast"]
# In linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "usual": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
GROUNDS = ["felt", "inlay", "inlay-other"]
# A thing stands out from its ground if its body or its edge does.
STANDS_OUT = [
    (["ivory"], ["ebony"]),
    (["ivory", "ivory-edge"], GROUNDS),
    (["ebony", "ebony-edge"], GROUNDS),
    (["mark", "mark-edge"], [*GROUNDS, "ivory", "ebony"]),
    (["moved"], ["ivory", "ebony"]),
    (["hollow"], ["felt"]),
    (["on-wood"], ["wood"]),
]
COLOURS = """(names) => Object.fromEntries(names.map((name) => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color.match(/[\\d.]+/g).map(Number)];
}))"""
SENSES = """{ window.tones = []; window.buzzes = [];
    navigator.vibrate = (ms) => buzzes.push(ms);
    window.OscillatorNode = class extends OscillatorNode {
        constructor(audio, options) { super(audio, options); tones.push(options.frequency); }
    }; }"""


def luminance(colour, vision):
    linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
    seen = [sum(weight * part for weight, part in zip(row, linear, strict=True)) for row in vision]
    return sum(
        share * min(max(part, 0), 1) for share, part in zip((0.2126, 0.7152, 0.0722), seen, strict=True)
    )


def contrast(one, other, vision):
    dark, light = sorted(luminance(colour, vision) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_in_every_theme_lightness_alone_tells_things_apart(visitor, scheme):
    page, faint = visitor(color_scheme=scheme).open("/").page, {}
    names = sorted({name for parts, grounds in STANDS_OUT for name in parts + grounds})
    for theme in THEMES:
        page.evaluate("(theme) => { document.documentElement.dataset.boardTheme = theme }", theme)
        colours = page.evaluate(COLOURS, names)
        for (parts, grounds), (kind, vision) in product(STANDS_OUT, VISIONS.items()):
            for ground in grounds:
                ratio = max(contrast(colours[part], colours[ground], vision) for part in parts)
                if ratio < (3 if theme == "contrast" else 2):
                    faint[theme, parts[0], ground, kind] = round(ratio, 2)
    assert faint == {}


def felt_of(scope):
    return scope.locator(".felt, .square.open").first.evaluate("(felt) => getComputedStyle(felt).fill")


def test_a_theme_is_picked_from_its_preview_and_holds_for_both_games(player):
    player.open("/backgammon/local").press("Menu", "Settings")
    previews = {name: felt_of(player.dialog.locator(f"[data-board-theme={name}]")) for name in THEMES}
    assert len(set(previews.values())) == 4
    player.dialog.get_by_label("Harbour").check()
    assert felt_of(player.page.locator(".stage")) == previews["harbour"]
    assert felt_of(player.open("/cram/local").page.locator(".stage")) == previews["harbour"]


@pytest.mark.parametrize(
    ("wish", "chosen", "theme"),
    [("no-preference", None, "walnut"), ("more", None, "contrast"), ("more", "baize", "baize")],
)
def test_the_systems_wish_for_contrast_holds_until_a_theme_is_picked(visitor, wish, chosen, theme):
    page = visitor(contrast=wish, settings={"board": chosen}).open("/").page
    expect(page.locator("html")).to_have_attribute("data-board-theme", theme)


@pytest.mark.parametrize(("screen", "checker", "share"), [(PHONE, 31, 0.98), (SIDEWAYS, 40, 0.72)])
def test_the_checkers_and_the_main_button_get_the_room(visitor, screen, checker, share):
    player = visitor(screen).resume(backgammon_record(START, START, 3, 1), "computer")
    assert player.page.locator(".board .checker .body").first.bounding_box()["width"] >= checker
    assert player.page.locator(".board .frame").bounding_box()["width"] >= share * screen["width"]
    main, hint = (each.bounding_box() for each in (player.main_button, player.button("Hint")))
    assert main["width"] * main["height"] > 1.5 * hint["width"] * hint["height"]


def test_the_last_move_gives_way_to_what_can_move(player):
    player.resume(then(backgammon_record(START, BLOT, 6, 2), [[13, 7], [7, 5]]))
    expect(player.page.locator(".board .hit text")).to_have_text("Hit!")
    expect(player.page.locator(".last-move:not(.old) .arrived")).to_have_count(1)
    player.resume(then(backgammon_record(START, START, 3, 1), [[8, 5], [6, 5]], (4, 2)))
    expect(player.page.locator(".source").first).to_be_visible()
    expect(player.page.locator(".dice.past, .last-move:not(.old)")).to_have_count(0)


def test_a_destination_leaves_the_blot_in_sight(player):
    player.resume(backgammon_record(START, BLOT, 6, 2)).drag(13, 5, release=False)
    marks = ('.target[data-place="7"]', '.checker.black[data-place="18"] .body')
    mark, blot = (player.page.locator(each).bounding_box() for each in marks)
    assert mark["y"] + mark["height"] < blot["y"]


@pytest.mark.parametrize(("settings", "buzzes"), [({}, 1), ({"vibration": False}, 0)])
def test_only_a_hit_vibrates(visitor, settings, buzzes):
    player = visitor(PHONE, has_touch=True, before=SENSES, settings=settings)
    player.resume(backgammon_record(START, BLOT, 6, 2)).tap(13, 24)
    player.press("Undo", "Undo")
    player.expect_checkers("black", BLOT)
    assert len(player.page.evaluate("buzzes")) == buzzes


def test_a_win_rises_and_a_loss_falls(visitor):
    player = visitor(before=SENSES).resume(backgammon_record({1: 1}, {6: 15}, 3, 1), "computer")
    player.play_action()
    expect(player.page.locator(".result.won")).to_contain_text("A gammon: 2 points")
    won = player.page.evaluate("tones.splice(0).slice(-5, -1)")
    gold = player.result.locator("header").evaluate("(head) => getComputedStyle(head).background")
    player.acts(lambda: player.press("Play again"))
    player.press("Menu", "Resign", "Resign")
    expect(player.page.locator(".result.lost header")).not_to_have_css("background", gold)
    lost = player.page.evaluate("tones")
    assert (won, lost) == (sorted(set(won)), sorted(set(lost), reverse=True))
    assert min(len(won), len(lost)) > 2


def test_play_again_keeps_the_board_and_the_card_counts_the_wins(player):
    player.resume(cram_record(2, 2, first=1), "computer")
    for text in ("New record", "2 wins in a row"):
        player.wait_for_turn()
        player.play_action()
        expect(player.result).to_contain_text(text)
        player.press("Play again")
        expect(player.result).to_have_count(0)
    expect(player.page.locator(".square")).to_have_count(4)


def test_a_player_who_keeps_tapping_presses_nothing_on_the_card(visitor):
    player = visitor(PHONE, has_touch=True).resume(backgammon_record({1: 1}, {6: 9}, 3, 1), "computer")
    player.tap(1)
    dice = middle_of(player.page.locator('.places [data-id="dice"]'))
    player.tap_twice(dice, 0.6)
    again = player.button("Play again").bounding_box()
    assert again["y"] < dice[1] < again["y"] + again["height"]
    player.page.wait_for_timeout(1000)
    expect(player.result).to_contain_text("You win")
    player.tap_at(dice)
    expect(player.result).to_have_count(0)


def test_play_again_in_a_room_needs_both_players(visitor):
    host, guest = visitor(), visitor()
    seat_both(host, guest, "cram")
    guest.press("Menu", "Resign", "Resign")
    host.press("Play again")
    expect(guest.button("Accept")).to_be_visible()
    guest.press("Play again")
    for player in (host, guest):
        expect(player.page.locator("h1")).to_contain_text("Round 2")
