"""A hall moves from SQLite to PostgreSQL, behind nginx and under a path, and its players lose nothing."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.hall import add_device, part, rows
from tests.support.browser.pages import give_file
from tests.support.browser.screens import PHONE
from tests.support.browser.skirmish import SkirmishDriver
from tests.support.browser.unscramble import known_puzzle
from tests.support.commands import printed
from tests.support.pictures import picture_file
from tests.support.programs import NGINX, OPENSSL
from tests.support.servers.nginx import Nginx
from tests.support.serving import serving

CODE, SOLUTION = known_puzzle(cells=40, moves=2)


def end_turn(player):
    version = player.settle()["version"]
    player.press(player.button("End turn"))
    anyway = player.page.get_by_role("button", name="anyway")
    player.past_version(str(version)).or_(anyway).first.wait_for()
    if anyway.count():
        player.press(anyway)
    player.past_version(str(version)).wait_for()


def open_waiting_table(player, text):
    player.page.goto(f"{player.url}/#/")
    player.press(part(player, "Your turn").get_by_role("link").filter(has_text=text))
    player.page.wait_for_url("**/table/*")


def test_two_players_with_two_devices_each_find_everything_again(new_player, own_server, postgres, tmp_path):
    for need in (NGINX, OPENSSL):
        if not need.find():
            pytest.skip(need.advice)
    options = {"reduced_motion": "reduce", "ignore_https_errors": True}
    browsers = [new_player(own_server, **options, **screen) for screen in ({}, PHONE, {}, PHONE)]
    ann, ann_phone, bo, bo_phone = devices = [
        SkirmishDriver(it.page, it.url, touch=bool(number % 2)) for number, it in enumerate(browsers)
    ]
    browsers[0].start(position=CODE)
    for action in SOLUTION:
        browsers[0].click(action)
    expect(ann.page.get_by_text("personal best").first).to_be_visible()
    ann.page.goto(f"{ann.url}/#/")
    ann.button("choose a photo").wait_for()
    give_file(ann.page, "drop", "photo.png", picture_file())
    ann.page.wait_for_url("**/table/*")
    bo.page.goto(f"{bo.url}/#/skirmish/decks")
    bo.press(bo.button("New deck"))
    bo.press(bo.button("Start building"))

    bo.join(*ann.invite("Ann"), "Bo")
    add_device(ann, ann_phone)
    add_device(bo, bo_phone)
    for player, other in ((ann_phone, "Bo"), (bo_phone, "Ann")):
        open_waiting_table(player, f"With {other}")
        end_turn(player)
    open_waiting_table(ann, "With Bo")
    for name in ("Players and links", "Resign", "Yes, resign", "Rematch"):
        ann.press(ann.button(name))
    bo.page.goto(f"{bo.url}/#/")
    bo.press(bo.button("Accept"))
    bo.page.wait_for_url("**/table/*")
    assert bo.settle()["seat"] == 0
    end_turn(bo)
    for device in devices:
        device.page.evaluate("localStorage.clear(); indexedDB.deleteDatabase('tilehall')")
        device.page.goto("about:blank")

    database, backup = postgres.new_database(), tmp_path / "backup.db"
    printed("backup", backup, "--database", own_server.database)
    own_server.kill()
    printed("restore", backup, "--database", database)
    with ExitStack() as running:
        ports = [
            running.enter_context(serving(tmp_path, "--base-path=/games", database=database)).port
            for _ in "ab"
        ]
        nginx = running.enter_context(closing(Nginx(tmp_path, "127.0.0.1", ports, "/games")))
        for device in devices:
            device.url = f"https://127.0.0.1:{nginx.port}/games"
            device.page.goto(device.url)
            is_ann = device in (ann, ann_phone)
            expect(rows(device)).to_have_count(4 if is_ann else 2)
            expect(part(device, "Play again")).to_contain_text("Bo leads 1" if is_ann else "You lead 1")
        moved = [it for it in ann.page.context.cookies() if it["path"] == "/games/"]
        assert [(it["secure"], it["httpOnly"]) for it in moved] == [(True, True)]
        photo = rows(ann_phone).filter(has_text="Your picture").locator("img")
        expect(photo).not_to_have_js_property("naturalWidth", 0)
        ann_phone.press(rows(ann_phone).filter(has_text="Solved").get_by_role("link").first)
        expect(ann_phone.page.get_by_text("personal best").first).to_be_visible()
        bo_phone.page.goto(f"{bo.url}/#/skirmish/decks")
        expect(bo_phone.page.get_by_role("link", name="0 of 30 cards")).to_be_visible()

        open_waiting_table(ann_phone, "With Bo")
        end_turn(ann_phone)
        expect(part(bo, "Your turn")).to_contain_text("With Ann")
        ann.page.goto(f"{ann.url}/#/start/skirmish?seats=me,invite")
        assert ann.invitations()[0].startswith(f"{ann.url}/#/join/")
