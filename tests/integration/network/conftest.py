from contextlib import ExitStack

import pytest

from tests.support.servers.tilehall_server import UNHURRIED
from tests.support.serving import serving


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """Two servers on one PostgreSQL. A test that kills one starts it again."""
    folder, database = tmp_path_factory.mktemp("pair"), postgres.new_database()
    with ExitStack() as running:
        yield [running.enter_context(serving(folder, *UNHURRIED, database=database)) for _ in "ab"]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def either(request, tmp_path_factory):
    """A server on each kind of database in turn."""
    database = request.getfixturevalue("postgres").new_database() if request.param == "postgresql" else None
    with serving(tmp_path_factory.mktemp("hall"), *UNHURRIED, database=database) as server:
        yield server


@pytest.fixture(scope="module")
def unhurried(tmp_path_factory):
    """A server on SQLite that a script cannot play too fast for."""
    with serving(tmp_path_factory.mktemp("hall"), *UNHURRIED) as server:
        yield server
