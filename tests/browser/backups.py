"""Exporting and importing on "Your data"."""


def bring(player, contents):
    file = {"name": "data.json", "mimeType": "application/json", "buffer": contents}
    player.page.locator("input[type=file]").set_input_files(file)
    return player.page.get_by_role("status")


def export(player):
    with player.open("/data").page.expect_download() as coming:
        player.press("Download my data")
    return coming.value.path().read_bytes()
