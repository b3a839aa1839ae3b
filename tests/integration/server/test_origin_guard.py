import asyncio

import httpx
import pytest
from starlette.responses import Response
from websockets import InvalidStatus

from tests.support.tables import RemoteTable
from tilehall.server.http.hosts import Host
from tilehall.server.http.origin_guard import OriginGuard


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "LocalHost:9"}, 200),
        ({"Host": "[::1]:9"}, 200),
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),
        ({"Host": "evil.example"}, 403),
        ({"Host": "localhost.evil.example"}, 403),
        ({"Host": "evil.example@localhost"}, 403),
        ({"Host": "192.0.2.1"}, 403),
        ({"Host": "evil.example", "Origin": "http://evil.example"}, 403),
        ({"Origin": "http://evil.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, headers, status):
    assert [server.http.get(path, headers=headers).status_code for path in ("/", "/api/health")] == [
        status
    ] * 2


def test_a_socket_from_a_foreign_page_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"), RemoteTable(server).socket(origin="http://evil.example"):
        pass


@pytest.mark.parametrize(
    ("host", "status"), [("192.0.2.1:8642", 200), ("Hall.example", 200), ("evil.example", 403)]
)
def test_a_shared_server_takes_addresses_and_the_names_it_was_given(host, status):
    async def ask():
        transport = httpx.ASGITransport(OriginGuard(Response(), [Host("hall.example")], shared=True))
        async with httpx.AsyncClient(transport=transport) as client:
            return await client.get("http://localhost/", headers={"Host": host})

    assert asyncio.run(ask()).status_code == status


def test_pages_load_nothing_from_elsewhere(server):
    assert server.http.get("/").headers["content-security-policy"].startswith("default-src 'self';")


@pytest.mark.parametrize(
    ("path", "accept", "status"),
    [("/nonsense", "text/html", 307), ("/nonsense", "*/*", 404), ("/api/nonsense", "text/html", 404)],
)
def test_a_mistyped_address_leads_a_person_to_the_hall_and_tells_a_program(server, path, accept, status):
    reply = server.http.get(path, headers={"Accept": accept})
    assert reply.status_code == status
    if status == 307:
        assert reply.headers["location"] == "/#/missing"
    else:
        assert reply.json() == {"detail": "Not Found"}
