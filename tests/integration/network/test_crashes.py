"""The short form of `make crashes`, and proof that its comparison notices what it looks for."""

import pytest

from tests.support.crashes.ledger import Entry, Findings, Ledger, Pushed, Sent, compare
from tests.support.crashes.trial import trial


def test_no_action_is_lost_or_doubled_when_a_server_on_sqlite_is_killed(tmp_path):
    findings = trial(tmp_path, kills=3, seed=1)
    assert not findings.faults
    assert findings.counts["kills"] == 3


@pytest.mark.long
def test_no_action_is_lost_or_doubled_when_two_servers_and_their_postgresql_are_killed(tmp_path, postgres):
    findings = trial(tmp_path, kills=2, seed=1, postgres=postgres)
    assert not findings.faults
    assert (findings.counts["kills"], findings.counts["database restarts"]) == (2, 1)


def row(version, action, seat=0):
    return Entry(version, "play", {"seat": seat, "action": action, "events": [{"kind": action}]}, None)


FIRST, BOTS, LAST = row(1, "draw"), row(2, "reply", seat=1), row(3, "pass")


@pytest.mark.parametrize(
    ("log", "faults"),
    [
        ([FIRST, BOTS, LAST], set()),
        ([FIRST, BOTS], set()),
        ([], {"lost", "shown and not stored"}),
        ([FIRST, BOTS, LAST, row(4, "pass")], {"doubled"}),
        ([FIRST, BOTS, row(3, "cheat")], {"sent by nobody"}),
        ([FIRST, row(2, "another reply", seat=1)], {"shown and not stored"}),
        ([FIRST, BOTS, row(4, "reply", seat=1)], {"gaps"}),
    ],
)
def test_the_comparison_names_what_is_wrong_with_a_log(log, faults):
    sent = [Sent(0, 0, "play", "draw", None, {1}), Sent(2, 0, "play", "pass", None, in_doubt=True)]
    findings = Findings()
    compare(Ledger("id", {0: "token"}, sent, [Pushed(2, "play", ["reply"])], newest=2), log, findings)
    assert {fault.partition(":")[0] for fault in findings.faults} == faults
