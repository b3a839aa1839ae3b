"""Helpers for the front page, and for the player that a browser is."""

from playwright.sync_api import expect


def part(player, name):
    """One of the hall's lists: Offers, Your turn, Play again or Your tables."""
    return player.page.get_by_role("region", name=name, exact=True)


def rows(player):
    """Every table that the hall shows."""
    return player.page.get_by_role("main").get_by_role("listitem")


def ask_as(player, path):
    """What the API tells this browser's player."""
    return player.page.evaluate("async (path) => (await fetch(`api/${path}`)).json()", path)


def become(player, device):
    """Gives the browser the cookie of a `Device`, so that a test can set its tables up by HTTP."""
    name, _, value = device.cookie.partition("=")
    player.page.context.add_cookies(
        [{"name": name, "value": value, "url": f"{player.url}/", "httpOnly": True}]
    )
    return player


def add_device(player, other):
    page = player.page
    page.goto(f"{player.url}/#/you")
    page.get_by_role("button", name="Add a device").click()
    other.page.goto(page.get_by_label("Link for your other device").input_value())
    other.page.get_by_role("button", name="Add this device").click()
    expect(other.page.get_by_role("heading", name="Choose a game")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("now has your games too")
    page.keyboard.press("Escape")
