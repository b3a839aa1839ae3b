import json
from xml.etree import ElementTree

import pytest

from tests.support.commands import complaint, printed, tilehall_command
from tests.support.demonweb.maps import hexes
from tests.support.demonweb.scenes import card, do, pack
from tests.support.paths import SAMPLES

PACK = SAMPLES / "pack-1.yaml"


def test_map_prints_a_line_for_each_seed():
    lines = tilehall_command(
        "demonweb", "map", "--players", 4, "--seed", 10, "--count", 3
    ).stdout.splitlines()
    maps = [json.loads(line) for line in lines]
    assert [(made["seed"], made["layout"], len(made["hexes"])) for made in maps] == [
        (s, "4-player", 15) for s in (10, 11, 12)
    ]
    assert maps[2] == printed("demonweb", "map", "--layout", "4-player", "--seed", 12)
    assert maps[0]["hexes"] != maps[1]["hexes"]
    assert set(maps[0]["gems"]) <= maps[0]["locations"].keys()


def test_map_draws_a_file(tmp_path):
    done = tilehall_command(
        "demonweb", "map", "--map-type", "static", "--players", 4, "-o", tmp_path / "map.svg"
    )
    assert (done.returncode, done.stdout) == (0, b"")
    assert len(ElementTree.parse(tmp_path / "map.svg").findall(".//*[@data-location]")) == 68


def test_a_given_rotation_is_kept_and_one_left_out_is_chosen():
    given = json.dumps(hexes(("A1", 0, 0, 3), ("B1", -1, 0))).encode("utf-16")
    made = printed("demonweb", "map", "--pack", PACK, "--hexes", "-", stdin=given)
    assert [laid["rotation"] for laid in made["hexes"]] == [3, 5]


def test_a_saved_map_that_is_cut_off_is_rebuilt_with_a_word_of_warning():
    given = json.dumps(hexes(("A1", 0, 0, 0), ("B1", 1, 0, 0))).encode()
    done = tilehall_command("demonweb", "map", "--pack", PACK, "--hexes", "-", stdin=given)
    assert json.loads(done.stdout)["cutOff"] == [["B1.camp", "B1.edge-se-mid"]]
    assert b"cut off from the rest: B1.camp" in done.stderr


@pytest.mark.parametrize(
    ("args", "stdin", "cause"),
    [
        (["--layout", "4-players"], b"", "did you mean '4-player'"),
        (["--players", 7], b"", "no layout for 7 players"),
        (["--players", 2, "--layout", "2-player"], b"", "only one of --players"),
        (["--rotation", "worst"], b"", "--rotation"),
        (["--count", 2, "-o", "map.svg"], b"", "-o draws one map"),
        (["-o", "map.png"], b"", "should end in .svg"),
        (["-o", "no/such/folder.svg"], b"", "folder.svg: no such file"),
        (["--hexes", "-"], b"- {tileId: A1, position: {q: 0, r: 0}, rotaton: 1}", "did you mean 'rotation'"),
        (["--pack", "absent.yaml"], b"", "absent.yaml: no such file"),
        (["--pack", "-"], b"tiels: []", "standard input: tiels: there is no key"),
        (
            ["--pack", PACK, "--hexes", "-"],
            json.dumps(hexes(("A1", 0, 0, 1), ("B1", 1, 0))).encode(),
            "B1.camp",
        ),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(args, stdin, cause):
    assert cause in complaint("demonweb", "map", *args, stdin=stdin)


def test_the_shipped_pack_prints_and_checks_clean():
    shipped = tilehall_command("demonweb", "pack").stdout
    assert printed("demonweb", "check", "-", stdin=shipped) == {"ok": True, "faults": [], "warnings": []}


def test_check_lists_faults_and_warnings_for_people_and_programs(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        PACK.read_text().replace("neutrals: 2", "neutrals: 5").replace("location: camp", "location: cmap")
    )
    done = tilehall_command("demonweb", "check", path)
    report, lines = json.loads(done.stdout), done.stderr.decode().splitlines()
    assert (done.returncode, report["ok"], len(report["warnings"])) == (2, False, 1)
    assert [(fault["tile"], fault["field"]) for fault in report["faults"]] == [
        ("A1", "locations[0].neutrals"),
        ("B1", "edgeConnections[0].location"),
    ]
    assert [line.removeprefix(f"{path}: ")[:8] for line in lines] == ["tile A1,", "tile B1,", "warning:"]


def test_check_lists_all_the_faulty_cards_at_once(tmp_path):
    path = tmp_path / "mine.json"
    cards = (
        card("Ant", do("assassinate", where="there")),
        card("Bee", do("draw"), cost=-1),
        card("Cat", do("drwa")),
        card("Dog", do("draw")),
    )
    path.write_text(json.dumps(pack(*cards)))
    done = tilehall_command("demonweb", "check", path)
    report = json.loads(done.stdout)
    assert (done.returncode, sorted(fault["card"] for fault in report["faults"])) == (
        2,
        ["Ant", "Bee", "Cat"],
    )
    for fault in report["faults"]:
        assert f"card {fault['card']}, {fault['field']}: {fault['cause']}" in done.stderr.decode()


def test_check_refuses_a_windows_code_page_with_the_way_to_save_the_file():
    done = tilehall_command("demonweb", "check", "-", stdin="name: Крот".encode("cp1251"))
    assert done.returncode == 2
    assert b"line 1: the file is not UTF-8; in your editor, choose Save As" in done.stderr
