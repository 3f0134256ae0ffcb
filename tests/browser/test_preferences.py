import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import BAR, START, backgammon_record


@pytest.mark.parametrize(
    ("locale", "language", "name"),
    [("pt-PT", "pt", "Gamão"), ("ru-RU", "ru", "Нарды"), ("de-DE", "en", "Backgammon")],
)
def test_the_browsers_language_is_the_default(visitor, locale, language, name):
    page = visitor(locale=locale).open("/backgammon").page
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_switching_language_keeps_a_half_made_turn_and_words_the_refusals(player):
    player.resume(backgammon_record({**START, 24: 0, BAR: 2}, START, 3, 1))
    player.tap(BAR)
    player.press("Menu", "Settings")
    player.dialog.get_by_label("Русский").check()
    player.page.get_by_role("button", name="Закрыть").click()
    expect(player.page.locator(".player.near")).to_contain_text("166 пипсов")
    player.drag(13, 12)
    expect(player.status).to_have_text("Сначала нужно войти с бара.")
    player.reload()
    expect(player.button("Назад")).to_be_enabled()


def test_a_chosen_theme_outranks_the_systems(visitor):
    player = visitor(color_scheme="dark").open("/")
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(29, 24, 20)")
    player.press("Settings")
    player.dialog.get_by_label("Light").check()
    player.reload()
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(245, 238, 226)")


def test_the_manifest_is_valid_and_its_icons_have_their_sizes(player):
    page = player.open("/cram").page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = [icon for icon in json.loads(manifest["data"])["icons"] if icon["sizes"] != "any"]
    measure = """async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(page.evaluate(measure, icon["src"]) == icon["sizes"] for icon in icons)


def test_the_styles_as_served_have_no_colour_that_the_oldest_browsers_lack(player, site):
    sheet = player.open("/").page.locator("link[rel=stylesheet]").get_attribute("href")
    styles = player.page.request.get(site.url + sheet).text()
    assert "--ivory" in styles
    assert "light-dark(" not in styles
