import itertools

import pytest

from tests.support.databases import sample_file


@pytest.fixture(params=["sqlite", "postgresql"])
def target(request, tmp_path):
    """The URL of a new database of each kind in turn. SQLite's is alone in the folder `target`."""
    (tmp_path / "target").mkdir()
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/target/hall.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def sample(tmp_path):
    """Makes backups from the sample halls."""
    names = (tmp_path / f"backup-{number}.db" for number in itertools.count())
    return lambda number=5, then="": sample_file(next(names), number, then)
