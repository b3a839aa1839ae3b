from tests.demonweb.play.scenes import deal


def test_each_location_says_what_is_next_to_it():
    locations = deal().display()["locations"]
    assert [locations[f"T.{short}"]["facts"][-1] for short in ("nook", "Keep", "Fort", "path")] == [
        "Next to Keep.",
        "Next to 2 tunnels.",
        "Next to Gate and a tunnel.",
        "Next to Keep and Mine.",
    ]
