"""What a server does with the PostgreSQL database that it is pointed at."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest
from alembic.command import upgrade
from alembic.config import Config

from tests.support.databases import connected
from tests.support.paths import SAMPLES
from tests.support.players import Device
from tests.support.servers.ports import Port
from tests.support.servers.stored_log import everything, rows
from tests.support.servers.tilehall_server import Server
from tests.support.shared_table import PATIENCE, SharedTable
from tests.support.sqlite import run_sql
from tests.support.waiting import until
from tilehall.server.store.copying import copy_rows
from tilehall.server.store.engines import postgres_engine, postgres_url
from tilehall.server.store.revisions import migrate_to
from tilehall.server.store.schema import REVISIONS
from tilehall.server.store.upgrading import MIGRATIONS


def refusal(database, *command):
    command = command or ("serve", "--no-browser", "--port", "0")
    arguments = [sys.executable, "-m", "tilehall", *command, "--database", database]
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert done.returncode
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


def test_processes_that_start_at_once_on_an_empty_database_make_it_once(postgres, tmp_path):
    database = postgres.new_database()
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with ExitStack() as running, ThreadPoolExecutor(3) as threads, psycopg.connect(database) as blocker:
        # Holds up whoever first makes a table, until all three are at the door.
        blocker.execute("CREATE TABLE alembic_version ()")
        starting = [
            threads.submit(lambda: running.enter_context(closing(Server(tmp_path, database=database))))
            for _ in range(3)
        ]
        until(lambda: rows(database, waiting) == [(3,)] or any(start.done() for start in starting))
        blocker.rollback()
        servers = [start.result() for start in starting]
        table = SharedTable(servers[0])
        assert [table.get(server, 1)["seat"] for server in servers] == [1, 1, 1]
        assert not any(postgres.password in server.log.read_text() for server in servers)
    assert len(rows(database, "SELECT * FROM alembic_version")) == 1


@pytest.mark.parametrize("revision", [REVISIONS[0], REVISIONS[-2]])
def test_a_database_of_an_earlier_schema_is_migrated_and_played_on(postgres, tmp_path, revision):
    database = postgres.new_database()
    engine = postgres_engine(postgres_url(database))
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        upgrade(config, revision)
    engine.dispose()
    with closing(Server(tmp_path, database=database)) as server:
        table = SharedTable(server)
        table.ask(server, 1, "POST", "/resign").raise_for_status()
        held = {"tables": [{"id": table.id, "token": table.tokens[0]}]}
        assert server.http.post("/api/summaries", json=held).json()[0]["result"] == "won"
    assert rows(database, "SELECT * FROM alembic_version") == [(REVISIONS[-1],)]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_last_releases_tables_are_migrated_and_become_a_players(postgres, tmp_path, kind):
    run_sql(tmp_path / "hall.db", (SAMPLES / "database-0005.sql").read_text())
    database = f"sqlite:///{tmp_path}/hall.db"
    rows(database, "UPDATE tables SET rematch = 'deleted'")
    if kind == "postgresql":
        with connected(database) as source, connected(database := postgres.new_database()) as target:
            migrate_to(target, "tilehall_5")
            copy_rows(source, target)
    with closing(Server(tmp_path, database=database)) as server:
        ann = Device(server)
        ann.ask("POST", "me/seats", tables=[{"id": "sample", "token": "sample-token"}]).raise_for_status()
        assert [(row["id"], row["result"]) for row in ann.hall()["tables"]] == [("sample", "won")]
        assert ann.get("tables/sample/company")["rematch"] is None
        rematch = ann.at("sample", "rematch").json()["id"]
        assert ann.row(rematch)["isRematch"]
    assert rows(database, "SELECT * FROM alembic_version") == [(REVISIONS[-1],)]


@pytest.mark.parametrize(
    ("made", "cause"),
    [
        ("CREATE TABLE alembic_version AS SELECT 'tilehall_999' AS version_num", "newer"),
        ("CREATE TABLE recipes AS SELECT 'soup' AS title", "another program"),
    ],
    ids=["newer", "foreign"],
)
def test_a_database_that_is_not_for_this_release_is_refused_untouched(postgres, made, cause):
    database = postgres.new_database()
    rows(database, made)
    before = everything(database)
    said = " ".join(refusal(database).split())
    assert cause in said
    assert postgres.password not in said
    assert everything(database) == before


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://tilehall:{secret}@127.0.0.1:{port}/postgres",
        "postgresql://tilehall@127.0.0.1:{port}/postgres?password={secret}",
        "postgresql://tilehall:{secret}@127.0.0.1:{closed}/postgres",
        "postgresql://tilehall:{secret}@127.0.0.1:no-port/postgres",
        "postgresqll://tilehall:{secret}@127.0.0.1:{port}/postgres",
    ],
    ids=["wrong", "in the query", "unreachable", "malformed", "misspelt"],
)
def test_a_password_is_not_printed_with_a_refusal(postgres, url):
    with closing(Port()) as closed:
        said = refusal(url.format(secret="swordfish", port=postgres.port, closed=closed.number))
    assert "swordfish" not in "".join(said.split())
