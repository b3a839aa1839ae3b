import pytest

from tilehall.server.limiters import RateLimit
from tilehall.tables.errors import TooMany


def test_a_rate_limit_refills_with_time_and_each_key_has_its_own(monkeypatch):
    monkeypatch.setattr("tilehall.server.limiters.time.monotonic", lambda: now)
    now, limit = 50, RateLimit(0.5, 3, "too fast")
    for key in "aaab":
        limit.spend(key)
    with pytest.raises(TooMany) as refusal:
        limit.spend("a")
    now += refusal.value.seconds
    limit.spend("a")
    assert now == 52
    with pytest.raises(TooMany):
        limit.spend("a")
