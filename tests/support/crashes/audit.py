"""After the crash trial: reads the database without the server's code, and checks every table against it."""

import json
from collections.abc import Iterable

import httpx

import tilehall
from tests.support.crashes.ledger import Entry, Findings, Ledger, compare
from tests.support.edits import apply_edits
from tests.support.servers.stored_log import rows
from tilehall.core.events import Json
from tilehall.core.match import Match


def stored_log(database: str, table_id: str) -> list[Entry]:
    query = "SELECT version, kind, CAST(step AS TEXT), request FROM log WHERE table_id = :id ORDER BY version"
    found = rows(database, query, id=table_id)
    return [
        Entry(version, kind, step and json.loads(step), request) for version, kind, step, request in found
    ]


def _replayed(header: Json, log: Iterable[Entry]) -> Match:
    match = tilehall.load({**header, "steps": [], "snapshot": header["start"]})
    for entry in log:
        if entry.kind == "play" and entry.step:
            match.play(entry.step["action"])
        else:
            getattr(match, entry.kind)()
    return match


def audit(database: str, http: httpx.Client, ledger: Ledger, findings: Findings) -> None:
    """The table must be at rest, and `http` lead to a server that has not yet opened it."""
    log = stored_log(database, ledger.id)
    compare(ledger, log, findings)
    findings.counts["tables"] += 1

    held = "SELECT seat FROM seats JOIN holdings USING (table_id, token_hash) WHERE table_id = :id"
    if {seat for (seat,) in rows(database, held, id=ledger.id)} != set(ledger.tokens):
        findings.fault("lost", f"a seat at table {ledger.id} is not in its player's hall")

    seat, token = min(ledger.tokens.items())
    path, headers = f"/api/tables/{ledger.id}", {"Authorization": f"Bearer {token}"}
    query = "SELECT CAST(header AS TEXT) FROM headers WHERE table_id = :id"
    try:
        state, replay = (
            http.get(path + route, headers=headers).raise_for_status().json() for route in ("", "/replay")
        )
        match = _replayed(json.loads(rows(database, query, id=ledger.id)[0][0]), log)
    except (httpx.HTTPStatusError, tilehall.IllegalAction, tilehall.BadInput) as error:
        findings.fault("unreadable", f"table {ledger.id}: {error}")
        return
    end = apply_edits(replay["state"], (edit for frame in replay["frames"] for edit in frame["edits"]))
    if not (state["version"] == len(log) and state["view"] == end["view"] == match.view(seat)):
        findings.fault("unreadable", f"table {ledger.id} is not where its log leads")
