"""What the lessons and the puzzle have in common."""

from playwright.sync_api import expect


def card(player):
    return player.page.locator(".coach")


def expect_card(player, text):
    expect(card(player)).to_contain_text(text)


def lay(player, domino):
    expect(player.table).to_have_attribute("data-active", "true")
    player.acts(lambda: player.tap(*domino.split()))
