"""Tokens and invitation codes are kept only as hashes, and are logged nowhere."""

import json

from websockets.sync.client import connect

from tests.support.servers.stored_log import everything
from tests.support.shared_table import PATIENCE, SharedTable


def use_keys_in_every_way(server):
    table, retry = SharedTable(server, claimed=False), "a-secret-of-the-clients"
    keys = [table.tokens[0], table.invites[1], retry]
    table.ask(server, None, "POST", "/invitation", invite=table.invites[1]).raise_for_status()
    for seat, asker in ((1, 0), (0, 0)):
        invite = table.ask(server, asker, "POST", f"/seats/{seat}/invite").json()["invite"]
        for _ in range(2):
            claimed = table.ask(server, None, "POST", "/claim", invite=invite, retry=retry)
        table.tokens[seat] = claimed.json()["token"]
        keys += [invite, table.tokens[seat]]
    keys.append(table.ask(server, 1, "POST", "/seats/1/invite").json()["invite"])
    with table.socket(server, 0) as socket:
        socket.send(type="play", version=0, action="end")
        socket.reach(1)
    table.ask(server, 1, "POST", "/resign").raise_for_status()
    table.ask(server, 0, "POST", "/rematch").raise_for_status()

    # Refusals are what a server is most tempted to log.
    for key in keys:
        server.http.get(table.path, headers={"Authorization": f"Bearer {key}"})
        server.http.post("/api/summaries", json={"tables": [{"id": table.id, "token": key}]})
        assert table.ask(server, None, "POST", "/claim", invite=key, name=7).status_code == 422
        with connect(f"ws://127.0.0.1:{server.port}{table.path}/socket", proxy=None) as raw:
            raw.send(json.dumps({"type": "join", "token": key}))
            raw.recv(PATIENCE)
    return table, keys


def test_no_token_or_invitation_is_in_a_log_a_row_or_a_database_file(either, request):
    table, keys = use_keys_in_every_way(either)
    files = list(either.log.parent.iterdir())
    if either.database.startswith("postgresql"):
        files += request.getfixturevalue("postgres").files(either.database)
    on_disk = b"".join(file.read_bytes() for file in files)
    in_rows = repr(everything(either.database)).encode()
    for haystack in (on_disk, in_rows):
        assert table.id.encode() in haystack
        assert not [key for key in keys if key.encode() in haystack]
