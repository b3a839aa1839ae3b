from pathlib import Path

_BOTS = Path(__file__).with_name("bots")


def mannered(name):
    return f"{_BOTS / 'manners.py'}:{name}"


def faulty(name):
    return f"{_BOTS / 'faults.py'}:{name}"


def untimed(report):
    return {key: value for key, value in report.items() if key != "timing"}
