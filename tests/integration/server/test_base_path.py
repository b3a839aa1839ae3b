import re

import httpx
import pytest

from tests.support.commands import complaint, printed
from tests.support.pictures import picture_file
from tests.support.players import Device
from tests.support.serving import serving
from tilehall.server.http.base_path import read_base_path


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("hall"), "--base-path=/club/games") as server:
        yield server


@pytest.mark.parametrize(
    ("typed", "path"), [("", ""), ("/", ""), ("games", "/games"), (" /a/b.c/ ", "/a/b.c")]
)
def test_a_base_path_is_read_as_people_type_it(typed, path):
    assert read_base_path(typed) == path


@pytest.mark.parametrize(
    "typed", ["https://hall.example/games", "/a//b", "/../x", "/a b", "/a?b", "/é", "/a;b"]
)
def test_any_other_base_path_is_refused(typed):
    assert "is not a plain path" in complaint("serve", "--base-path", typed)


def test_everything_is_served_under_the_path_with_its_limits_and_headers(games):
    page = games.http.get("/")
    files = re.findall(r'(?:src|href)="(.+?)"', page.text)
    assert {games.http.get(page.url.join(file)).status_code for file in files} == {200}
    assert games.http.get("/api/health").headers["Cache-Control"] == "no-store"
    assert games.http.post("/api/pictures", content=picture_file() + bytes(100_000)).status_code == 201
    assert games.http.get("/openapi.json").json()["servers"] == [{"url": "/club/games"}]
    assert (
        games.http.get("/lost", headers={"Accept": "text/html"}).headers["Location"]
        == "/club/games/#/missing"
    )


def test_nothing_is_served_outside_it(games):
    with httpx.Client(base_url=f"http://127.0.0.1:{games.port}", trust_env=False) as outside:
        assert [outside.get(path).headers["Location"] for path in ("/", "/club/games")] == [
            "/club/games/"
        ] * 2
        for path in ("/api/health", "/club/gamesx/api/health", "/assets/splash.js"):
            assert "is under /club/games/" in outside.get(path).json()["detail"]


def test_the_cookie_the_sockets_and_the_hosts_links_have_the_path(games):
    ann = Device(games)
    assert "Path=/club/games/;" in ann.ask("GET", "me").headers["Set-Cookie"]
    with ann.socket(ann.make()["id"]) as socket:
        assert socket.first["state"]["seat"] == 0
    assert printed("recover", ann.me["id"], "--database", games.database)["link"].startswith(
        f"{games.url}/#/"
    )
