"""A server or proxy that refuses the page's script, requests or socket."""

import pytest
from playwright.sync_api import expect

# The server refuses a handshake at an address that it does not have.
_BREAK_SOCKETS = """window.broken = true;
window.WebSocket = class extends WebSocket {
  constructor(url) { super(window.broken ? `${url}/nowhere` : url); }
};"""


@pytest.fixture
def page(browser):
    """A page that may log errors, unlike those of `new_player`."""
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def cause(server):
    """What the server says of an Origin that differs from the Host."""
    detail = server.http.get("/api/hall", headers={"Origin": "http://elsewhere.example"}).json()["detail"]
    # The page gives it a capital.
    return detail[1:]


def mismatch_origin(page):
    """As a proxy that rewrites Host does: only requests that carry an Origin are refused."""

    def forward(route):
        if "origin" in route.request.all_headers():
            foreign = {"origin": "http://elsewhere.example"}
            route.fulfill(response=route.fetch(headers=foreign))
        else:
            route.continue_()

    page.route("**/*", forward)


def new_table(server):
    return server.http.post("/api/tables", json={"game": "whispers"}).json()["id"]


def test_a_game_that_cannot_be_started_behind_such_a_proxy_gives_the_cause(page, server, cause):
    mismatch_origin(page)
    page.goto(server.url)
    page.get_by_role("link", name="Quick game").first.click()
    expect(page.get_by_role("status")).to_contain_text(cause)


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        ({"status": 403, "json": {"detail": "the Host is wrong"}}, "The Host is wrong."),
        ({"status": 502, "body": "Bad gateway"}, "answered 502 for its script"),
        ({"content_type": "text/plain", "body": ""}, "sends its script as text/plain"),
    ],
)
def test_the_splash_says_why_the_script_did_not_run(page, server, reply, told):
    page.route("**/index-*.js", lambda route: route.fulfill(**reply))
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text(told)
    expect(page.get_by_role("heading", name="Tilehall has not started")).to_be_visible()


def test_the_splash_speaks_when_nothing_but_the_page_arrives(page, server):
    page.route("**/assets/*", lambda route: route.fulfill(status=404))
    page.goto(server.url)
    expect(page.get_by_text("Its script has not arrived")).to_be_visible()


def test_a_first_page_whose_code_is_refused_gives_the_cause_and_keeps_its_address(page, server, cause):
    refusal = {"status": 403, "json": {"detail": f"-{cause}"}}
    for address in ("**/assets/TablePage-*.js", "**/api/summaries"):
        page.route(address, lambda route: route.fulfill(**refusal))
    page.goto(f"{server.url}/#/watch/{new_table(server)}")
    expect(page.get_by_role("heading", name="This page did not load")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text(cause)
    page.unroute_all()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("You are watching")).to_be_visible()


def test_a_refused_socket_is_explained_by_http_and_tried_again(page, server, cause):
    page.add_init_script(_BREAK_SOCKETS)
    page.goto(f"{server.url}/#/watch/{new_table(server)}")
    expect(page.get_by_role("heading", name="The table cannot be opened")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("must pass the Upgrade")
    mismatch_origin(page)
    expect(page.get_by_role("status")).to_contain_text(cause)
    page.evaluate("broken = false")
    expect(page.get_by_text("You are watching")).to_be_visible()
