"""Rows are copied exactly, whatever the schema."""

import pytest
import sqlalchemy as sa

from tests.support.databases import connected, every_row
from tests.support.serving import serving
from tilehall import BadInput
from tilehall.server.store.backup import back_up
from tilehall.server.store.copying import copy_rows
from tilehall.server.store.restore_checks import check_empty
from tilehall.server.store.revisions import migrate_to, revision_of
from tilehall.server.store.schema import REVISIONS

OTHER = sa.MetaData()
HALL = sa.Table("hall", OTHER, sa.Column("id", sa.Text, primary_key=True))
THINGS = sa.Table(
    "things",
    OTHER,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("next", sa.Integer, sa.ForeignKey("things.id")),
    sa.Column("json", sa.JSON),
    sa.Column("order", sa.Float),
    sa.Column("over", sa.Boolean),
    sa.Column("words", sa.Text),
    sa.Column("big", sa.BigInteger),
    sa.Column("data", sa.LargeBinary),
)
AWKWARD = [
    (1, 2, None, None, None, None, None, None),
    (2, 3, "null", 0.1 + 0.2, True, "", 2**63 - 1, b""),
    (
        3,
        1,
        r'{"z": 1.0,"a":"\u0000 \ud800 é 🐉","n":1e400}',
        5e-324,
        False,
        "\\N",
        -(2**63),
        bytes(range(256)),
    ),
    (4, 4, "7", 1798281823.8044944, True, "Zoë\t龍\r\n🐉 e\u0301 \\. %s '", 0, b"\\x00"),
    (5, 4, '"7"', 1e300, False, "007", 1, b"\0"),
]


def make_other_schema(connection, hall):
    OTHER.create_all(connection)
    connection.execute(HALL.insert().values(id=hall))


def test_awkward_values_go_to_postgresql_and_back_unchanged(postgres, tmp_path):
    first, middle, last = f"sqlite:///{tmp_path}/a", postgres.new_database(), f"sqlite:///{tmp_path}/b"
    with connected(first) as connection:
        make_other_schema(connection, "original")
        connection.exec_driver_sql("INSERT INTO things VALUES (?, ?, ?, ?, ?, ?, ?, ?)", AWKWARD)
    for old, new in ((first, middle), (middle, last)):
        with connected(old) as source, connected(new) as target:
            make_other_schema(target, "replaced")
            copy_rows(source, target)
    assert every_row(first) == every_row(middle) == every_row(last)
    assert every_row(last)["hall"] == [{"id": "original"}]
    with connected(last) as connection:
        assert connection.exec_driver_sql("SELECT json FROM things WHERE id < 3").all() == [
            (None,),
            ("null",),
        ]
    with connected(middle) as connection:
        assert connection.execute(THINGS.insert()).inserted_primary_key == (len(AWKWARD) + 1,)


def test_the_halls_own_row_does_not_count_as_data(target):
    with connected(target) as connection:
        migrate_to(connection, "tilehall_5")
        HALL.create(connection)
        connection.execute(HALL.insert().values(id="random"))
        check_empty(connection)
        connection.exec_driver_sql("INSERT INTO pictures VALUES ('a', 1, 1, 'image/png', 0, '', '')")
        with pytest.raises(BadInput, match="holds games"):
            check_empty(connection)


def test_an_older_postgresql_is_backed_up_as_it_is_and_upgraded_by_a_server(postgres, sample, tmp_path):
    old, database = f"sqlite:///{sample(5)}", postgres.new_database()
    with connected(old) as source, connected(database) as target:
        migrate_to(target, "tilehall_5")
        copy_rows(source, target)
    assert back_up(database, tmp_path / "copy")["revision"] == "tilehall_5"
    assert every_row(database) == every_row(f"sqlite:///{tmp_path}/copy") == every_row(old)

    with serving(tmp_path, database=database) as server:
        state = server.http.get("/api/tables/sample", headers={"Authorization": "Bearer sample-token"}).json()
        assert (state["seat"], state["version"], state["outcome"]["winners"]) == (0, 2, [0])
        held = {"tables": [{"id": "sample", "token": "sample-token"}]}
        [row] = server.http.post("/api/summaries", json=held).json()
        assert (row["over"], row["result"]) == (True, "won")
    with connected(database) as connection:
        assert revision_of(connection) == REVISIONS[-1]
