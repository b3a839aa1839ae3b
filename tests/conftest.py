import os
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from scripts.hosting import Server
from scripts.postgres import Postgres
from scripts.system_packages import POSTGRES

# The tests' own game is found by its entry point, here and in every process that they start.
PLUGINS = str(Path(__file__).parent / "support" / "plugins")
sys.path.append(PLUGINS)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), PLUGINS]))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


def _serve(folder):
    server = Server(folder)
    yield server
    server.close()
    assert "Traceback" not in server.log.read_text(), server.log.read_text()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    yield from _serve(tmp_path_factory.mktemp("hall"))


@pytest.fixture
def own_server(tmp_path):
    """For a test that kills or breaks it."""
    yield from _serve(tmp_path)


@pytest.fixture(scope="session")
def postgres():
    """Each test takes a database of its own. One that stops it starts it again."""
    if not POSTGRES.find():
        pytest.skip(POSTGRES.advice)
    with closing(Postgres()) as cluster:
        yield cluster
