import json
import os
import subprocess
import sys

import pytest

from tests.support.conformance_cases import CASES, played

ELSEWHERE = """
import json, sys, tilehall
from tests.support.conformance_cases import played
case, record = json.load(sys.stdin)
match = tilehall.load(record)
print(json.dumps([match.record(), match.view(0), played(case).record()]))
"""


@pytest.mark.parametrize("case", CASES)
def test_a_record_replays_to_the_same_state_in_another_process(case):
    match = played(case)
    done = subprocess.run(
        [sys.executable, "-c", ELSEWHERE],
        input=json.dumps([case, match.record()]).encode(),
        capture_output=True,
        check=True,
        # Another hash seed shows up any set order that reaches the rules.
        env={**os.environ, "PYTHONHASHSEED": "4242"},
    )
    assert json.loads(done.stdout) == [match.record(), match.view(0), match.record()]
