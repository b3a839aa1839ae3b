"""Entries for the bots in `bots/`, and a way to compare reports."""

from pathlib import Path

_BOTS = Path(__file__).with_name("bots")


def legal_bot(name):
    return f"{_BOTS / 'legal.py'}:{name}"


def faulty_bot(name):
    return f"{_BOTS / 'faults.py'}:{name}"


def without_timing(report):
    return {key: value for key, value in report.items() if key != "timing"}
