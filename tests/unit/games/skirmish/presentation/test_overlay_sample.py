import json

from tests.support.skirmish_overlays import SAMPLE, sample_text


def test_the_clients_sample_of_layers_is_what_python_makes():
    assert json.loads(SAMPLE.read_text(encoding="utf-8")) == json.loads(sample_text())
