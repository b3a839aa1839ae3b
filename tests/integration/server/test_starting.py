"""A server works as its flags say, or stops with the cause."""

import asyncio
import mimetypes
import os
import re
import socket
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
import uvicorn

from tests.support.commands import complaint
from tests.support.serving import serving
from tests.support.sqlite import run_sql
from tilehall import BadInput
from tilehall.server.http.app import create_app
from tilehall.server.http.listening import listen
from tilehall.server.limits import Limits
from tilehall.server.serving import loop_and_limits
from tilehall.server.store.database import Database
from tilehall.server.store.engines import database_file

ALLOWED = ["Ports.example:8443", "https://secure.example/", "a.example,b.example", "bücher.example"]


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("hall"), *(f"--allow-host={text}" for text in ALLOWED)) as server:
        yield server


def ask(server, host, origin, path="/api/health"):
    return server.http.get(path, headers={"Host": host, "Origin": origin})


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("ports.example:8443", "https://ports.example:8443"),
        ("ports.example", "https://ports.example:8443"),
        ("127.0.0.1:8001", "https://ports.example:8443"),
        ("secure.example", "https://secure.example"),
        ("secure.example:443", "https://secure.example"),
        ("a.example", "http://a.example"),
        ("b.example:81", "http://b.example:81"),
        ("xn--bcher-kva.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_host_is_allowed_however_it_was_written(proxied, host, origin):
    assert ask(proxied, host, origin).status_code == 200


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("ports.example", "https://ports.example:9"),
        ("secure.example", "http://secure.example:8080"),
        ("a.example", "http://b.example"),
    ],
)
def test_another_port_or_name_is_still_another_site(proxied, host, origin):
    assert ask(proxied, host, origin).status_code == 403


def test_behind_a_proxy_that_drops_the_port_the_page_loads_and_both_sides_are_told_why(proxied):
    dropped = ("a.example", "https://a.example:8443")
    script = re.search(r'src="\.(/assets/[^"]+\.js)"', proxied.http.get("/").text)[1]
    assert ask(proxied, *dropped, script).status_code == 200
    [cause] = {ask(proxied, *dropped).json()["detail"] for _ in range(2)}
    assert "pass the Host header unchanged, with its port" in cause
    assert proxied.log.read_text().count(cause) == 1


@pytest.mark.parametrize("text", ["*.example", "games.example/hall", "games.example:port", "ftp://a.example"])
def test_an_allowed_host_that_could_never_match_is_refused(text):
    assert f"--allow-host: '{text}' is not a host name" in complaint("serve", "--allow-host", text)


def test_every_address_means_both_families():
    if not socket.has_dualstack_ipv6():
        with pytest.raises(BadInput, match="cannot listen on ::"), listen("::", 0):
            pass
        return
    with listen("::", 0) as listeners:
        [port] = {listener.getsockname()[1] for listener in listeners}
        assert [listener.family for listener in listeners] == [socket.AF_INET, socket.AF_INET6]
        socket.create_connection(("127.0.0.1", port), 10).close()


def test_a_name_is_served_at_each_of_its_addresses_that_this_machine_has(monkeypatch):
    addresses = ("127.0.0.1", "127.0.0.2", "192.0.2.77")
    found = [(socket.AF_INET, 0, 0, "", (address, 0)) for address in addresses]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
    with listen("hall.test", 0) as listeners:
        assert tuple(listener.getsockname()[0] for listener in listeners) == addresses[:2]


@pytest.mark.parametrize(("name", "cause"), [("hall.db", "readonly database"), (".", "cannot be written")])
def test_a_database_that_cannot_be_written_stops_the_server(tmp_path, name, cause):
    Database(url := f"sqlite:///{tmp_path}/hall.db").close()
    (tmp_path / name).chmod(0o500)
    # Root writes to any file, unless it gives that up.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [
        *as_user,
        sys.executable,
        "-m",
        "tilehall",
        "serve",
        "--no-browser",
        "--port=0",
        "--database",
        url,
    ]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_a_database_that_refuses_writes_stops_the_server(tmp_path):
    Database(url := f"sqlite:///{tmp_path}/hall.db").close()
    jam = "CREATE TRIGGER jam BEFORE UPDATE ON alembic_version BEGIN SELECT RAISE(ABORT, 'disk full'); END"
    run_sql(tmp_path / "hall.db", jam)
    assert "disk full" in complaint("serve", "--no-browser", "--port", 0, "--database", url)


@pytest.mark.parametrize("url", [None, "sqlite:///~/hall.db"])
def test_with_no_home_folder_the_message_names_the_flag(monkeypatch, url):
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    with pytest.raises(BadInput, match=r"no home folder.*--database"):
        database_file(url)


def test_scripts_are_scripts_whatever_the_system_calls_them(tmp_path):
    async def script_type():
        transport = httpx.ASGITransport(create_app(database))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            script = re.search(r'src="\.(/assets/[^"]+\.js)"', (await client.get("/")).text)[1]
            return (await client.get(script)).headers["content-type"]

    mimetypes.add_type("text/plain", ".js")
    with closing(Database(f"sqlite:///{tmp_path}/hall.db")) as database:
        assert asyncio.run(script_type()).startswith("text/javascript")


def test_windows_gets_the_selector_loop_and_no_more_sockets_than_it_takes():
    loop, limits = loop_and_limits("win32", Limits())
    assert uvicorn.Config(None, loop=loop, log_config=None).get_loop_factory() is asyncio.SelectorEventLoop
    assert limits.sockets_per_address < limits.sockets < 512


def test_no_file_in_the_current_folder_is_run(tmp_path, monkeypatch):
    for name in ("secrets", "pickle"):
        (tmp_path / f"{name}.py").write_text("open('was-run', 'w')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    with serving(tmp_path) as server:
        assert server.http.post("/api/tables", json={"game": "skirmish"}).status_code == 201
    assert not (tmp_path / "was-run").exists()


def test_games_are_dealt_though_the_temporary_folder_can_hold_no_socket(tmp_path, monkeypatch):
    (folder := tmp_path / ("long" * 30)).mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    with serving(tmp_path) as server:
        assert server.http.post("/api/tables", json={"game": "skirmish"}).status_code == 201
