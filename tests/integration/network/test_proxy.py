"""examples/nginx.conf, run by a real nginx in front of two processes."""

import re
import socket
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.programs import NGINX, OPENSSL
from tests.support.servers.nginx import EXAMPLE, Nginx
from tests.support.servers.tilehall_server import Server
from tests.support.shared_table import PATIENCE, Follower, SharedTable

NAME = "hall.test"
TABLES_PER_HOUR = 5


class Outsider:
    """Reaches nginx on loopback as a browser would reach it by name, certificate and origin included."""

    def __init__(self, nginx, address="127.0.0.1"):
        self._nginx, self._host = nginx, f"{NAME}:{nginx.port}"
        self.http = httpx.Client(
            base_url=f"https://127.0.0.1:{nginx.port}",
            headers={"Host": self._host, "Origin": f"https://{self._host}"},
            transport=httpx.HTTPTransport(verify=nginx.trust, local_address=address),
            event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=NAME)]},
            timeout=PATIENCE,
            trust_env=False,
        )

    @contextmanager
    def socket(self, table, seat):
        plain = socket.create_connection(("127.0.0.1", self._nginx.port))
        url, origin = f"wss://{self._host}{table.path}/socket", f"https://{self._host}"
        with connect(url, sock=plain, ssl=self._nginx.trust, origin=origin, open_timeout=PATIENCE) as raw:
            yield Follower(raw, table.tokens[seat])

    def close(self):
        self.http.close()


@pytest.fixture(scope="module")
def upstreams(postgres, tmp_path_factory):
    folder, database = tmp_path_factory.mktemp("upstreams"), postgres.new_database()
    flags = ("--allow-host", NAME, "--limit", f"tables-per-hour={TABLES_PER_HOUR}")
    with ExitStack() as running:
        yield [running.enter_context(closing(Server(folder, *flags, database=database))) for _ in range(2)]


@pytest.fixture
def nginx(upstreams, tmp_path):
    for need in (NGINX, OPENSSL):
        if not need.find():
            pytest.skip(need.advice)
    with closing(Nginx(tmp_path, NAME, [server.port for server in upstreams])) as proxy:
        yield proxy


@pytest.fixture
def outsider(nginx):
    with closing(Outsider(nginx)) as visitor:
        yield visitor


def test_a_game_is_played_over_https_and_wss_with_no_key_in_the_proxys_logs(nginx, outsider):
    assert outsider.http.get("/").headers["Strict-Transport-Security"].startswith("max-age=")
    assert outsider.http.get("/api/hall").json()["networkUrl"] is None
    table = SharedTable(outsider)
    with outsider.socket(table, 0) as west, outsider.socket(table, 1) as east:
        version = 0
        while west.reach(version)["toMove"] is not None:
            if version % 2:
                east.send(type="play", version=version, action="end")
            else:
                table.play(outsider, 0, version).raise_for_status()
            version += 1
        assert east.reach(version)["outcome"] == west.state["outcome"]
    assert len(table.get(outsider, 1, "/record")["steps"]) == version
    logs = nginx.access_log.read_text() + nginx.error_log.read_text()
    assert table.id in logs
    assert not [key for key in (*table.tokens, table.invites[1]) if key in logs]


def test_another_sites_page_is_still_refused(outsider):
    assert outsider.http.get("/api/hall", headers={"Origin": "https://other.test"}).status_code == 403


def test_the_proxy_passes_any_file_that_the_server_takes(outsider):
    hall = outsider.http.get("/api/hall").json()
    megabytes = int(re.search(r"client_max_body_size (\d+)m;", EXAMPLE.read_text())[1])
    assert megabytes << 20 >= max(hall["maxPictureBytes"], hall["maxRecordBytes"])
    assert outsider.http.post("/api/replays", content=b"x" * (2 << 20)).status_code == 422


def test_limits_go_by_the_visitors_own_address_whatever_they_claim(nginx):
    def deal(visitor, claimed):
        headers = {"X-Forwarded-For": f"127.0.1.{claimed}"}
        return visitor.http.post("/api/tables", json={"game": "skirmish"}, headers=headers).status_code

    with closing(Outsider(nginx, "127.0.0.2")) as greedy, closing(Outsider(nginx, "127.0.0.3")) as modest:
        # Each of the two processes counts for itself, so this shows too that both are used.
        statuses = [deal(greedy, number) for number in range(2 * TABLES_PER_HOUR + 2)]
        assert statuses == [201] * 2 * TABLES_PER_HOUR + [429] * 2
        assert deal(modest, 0) == 201


def test_play_goes_on_when_one_process_is_killed(outsider, upstreams):
    table = SharedTable(outsider)
    upstreams[0].kill()
    try:
        for version in range(4):
            table.play(outsider, version % 2, version).raise_for_status()
    finally:
        upstreams[0].start()
