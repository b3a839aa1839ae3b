"""No request gets a 5xx. FUZZ_EXAMPLES and FUZZ_SEED ask for a longer run, or another."""

import json
import os
from random import Random
from urllib.parse import quote

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode

from tests.support.pictures import picture_file
from tests.support.players import Device
from tests.support.shared_table import PATIENCE, SharedTable

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "6"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))

# What databases and their drivers disagree about, which generated data seldom or never has.
AWKWARD = (
    "\0",
    "a\0b" * 8,
    "\ud800",
    "a\udfffb" * 8,
    "é" * 20,
    2**31,
    2**53 - 1,
    2**63,
    -(2**63) - 1,
    10**400,
)


class Stage:
    """A new table, and for each operation a request about it that the server accepts."""

    def __init__(self, server, method, path):
        last = path.rpartition("/")[2]
        alone = last in ("undo", "redo", "restart", "par", "hint", "prepare")
        table = SharedTable(server, "unscramble", ["me"]) if alone else SharedTable(server, claimed=False)
        version = 0
        if alone:
            table.play(server, 0, 0, table.get(server, 0)["actions"][0])
            version = 1 + (last == "redo" and table.ask(server, 0, "POST", "/undo", version=1).is_success)
        elif last in ("record", "rematch", "replays", "review", "reviews", "branches"):
            table.ask(server, 0, "POST", "/resign")

        self.headers = {"Authorization": f"Bearer {table.tokens[0]}"}
        player_bodies, device = {}, ""
        if path.startswith("/api/me") or last == "offer":
            player_bodies, device = self._add_player(server, table)
        self.names = {
            "table_id": table.id,
            "seat": 1,
            "game": "skirmish",
            "name": "hover.wav",
            "picture_id": "reef",
            "tool": "demonweb-pack",
            "device_id": device,
            "search": "a",
            "show": "all",
            "page": 1,
            "start": 0,
            "step": 0,
            "level": "random",
        }
        new_table = {"game": "unscramble", "options": {"picture": "reef"}, "seats": ["me"], "name": "Ann"}
        bodies = {
            "tables": new_table,
            "previews": new_table,
            "summaries": {"tables": [{"id": table.id, "token": table.tokens[0]}]},
            "actions": {"version": 0, "clock": 5, "action": "end"},
            **{kind: {"version": version, "clock": 5} for kind in ("undo", "redo", "restart")},
            "invitation": {"invite": table.invites[-1]},
            "claim": {"invite": table.invites[-1], "name": "Bo", "retry": "sixteen characters"},
            "name": {"name": "Ann"},
            "bot": {"level": "random"} if method == "put" else None,
            "{tool}": {},
            **(player_bodies if method != "get" else {}),
        }
        self.body = bodies.get(last)
        if method == "post" and path in ("/api/pictures", "/api/replays", "/api/reviews", "/api/branches"):
            self.body = (
                picture_file() if last == "pictures" else table.ask(server, 0, "GET", "/record").content
            )

    def _add_player(self, server, table):
        """Returns the bodies of the player's routes, and the id of a device."""
        player, other = Device(server), Device(server)
        player.meet(other)
        held = {"tables": [{"id": table.id, "token": table.tokens[0]}]}
        player.ask("POST", "me/seats", **held)
        self.headers["Cookie"] = player.cookie
        bodies = {
            "me": {"device": "A phone"},
            "seats": held,
            "hide": {"tables": [table.id], "hidden": True},
            "remove": {"tables": [table.id]},
            "items": {"changes": [{"collection": "decks", "key": "one", "value": {"name": "A", "size": 1}}]},
            "offer": {"player": other.me["id"]},
            **{route: {"code": player.link()} for route in ("preview", "use")},
        }
        return bodies, player.me["devices"][0]["id"]


@pytest.fixture(scope="module")
def operations(either):
    schema = schemathesis.openapi.from_dict(either.http.get("/openapi.json").json())
    return [found.ok() for found in schema.get_all_operations()]


@pytest.mark.parametrize(
    "either", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)], indirect=True
)
def test_schemathesis_finds_no_server_error(either, operations):
    errors, random = [], Random(SEED)

    def fuzz(operation, mode, session):
        @seed(SEED)
        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(generation_mode=mode))
        def attempt(case):
            # Mostly a real table and token, and some real fields, to get past 404, 401 and 409.
            stage = Stage(either, operation.method, operation.path)
            if isinstance(case.body, dict) and isinstance(stage.body, dict):
                case.body = case.body | {key: it for key, it in stage.body.items() if random.random() < 0.5}
            real = {name: stage.names[name] for name in case.path_parameters if random.random() < 0.85}
            case.path_parameters = {**case.path_parameters, **real}
            headers = stage.headers if random.random() < 0.9 else {}
            reply = case.call(either.url, session, headers, timeout=PATIENCE)
            if reply.status_code >= 500:
                errors.append(f"{reply.status_code}: {case.as_curl_command()}")

        attempt()

    with requests.Session() as session:
        session.trust_env = False
        for operation in operations:
            fuzz(operation, GenerationMode.POSITIVE, session)
            # Nothing breaks the schema of a file, or of a tool's free-form object.
            if any({"$ref", "properties"} & body.definition["schema"].keys() for body in operation.body):
                fuzz(operation, GenerationMode.NEGATIVE, session)
    assert not errors


def spoilt(value, awkward):
    """Copies with one leaf replaced, or one key added."""
    if isinstance(value, dict):
        if isinstance(awkward, str):
            yield {**value, awkward: 1}
        for key in value:
            yield from ({**value, key: part} for part in spoilt(value[key], awkward))
    elif isinstance(value, list):
        yield from ([part, *value[1:]] for part in spoilt(value[0], awkward))
    elif isinstance(value, str) == isinstance(awkward, str):
        yield awkward


def send(server, operation, stage, names, body):
    quoted = {name: quote(str(value), errors="surrogatepass") for name, value in names.items()}
    sent = [it.name for it in operation.query if it.is_required or names is not stage.names]
    query = "&".join(f"{name}={quoted[name]}" for name in sent)
    headers = {**stage.headers, "Content-Type": "application/json"}
    content = json.dumps(body) if isinstance(body, dict) else body
    url = f"{operation.path.format(**quoted)}?{query}"
    return server.http.request(operation.method, url, headers=headers, content=content)


@pytest.mark.parametrize(
    "either", [pytest.param("sqlite", marks=pytest.mark.long), "postgresql"], indirect=True
)
def test_a_good_request_with_one_awkward_value_gets_no_server_error(either, operations):
    errors = []
    for operation in operations:
        stage = Stage(either, operation.method, operation.path)
        asked = [it.name for it in (*operation.path_parameters, *operation.query)]
        for awkward in AWKWARD:
            tries = [(name, None) for name in asked]
            if isinstance(stage.body, dict):
                tries += [(None, number) for number, _ in enumerate(spoilt(stage.body, awkward))]
            for name, number in tries:
                names = {**stage.names, name: awkward}
                body = stage.body if name else list(spoilt(stage.body, awkward))[number]
                reply = send(either, operation, stage, names, body)
                if reply.is_server_error:
                    errors.append(
                        f"{reply.status_code}: {operation.label} {name and names[name]!r} {body!r:.200}"
                    )
                if reply.status_code < 400:
                    stage = Stage(either, operation.method, operation.path)
        # Without this, the refusals above might all have come before the value was looked at.
        send(either, operation, stage, stage.names, stage.body).raise_for_status()
    assert not errors
