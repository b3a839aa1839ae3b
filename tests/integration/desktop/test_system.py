"""What the window asks of the operating system: processes for its bots, and the setting for motion."""

import multiprocessing
import os
import sys
import threading
from functools import partial

import pytest
from pebble import ProcessExpired

from tests.support.waiting import until
from tilehall.desktop.matches.bot_processes import run_in_process, stop_processes
from tilehall.desktop.reduced_motion import prefers_reduced_motion


@pytest.fixture(autouse=True)
def no_bot_is_left_running():
    yield
    stop_processes()


def wait_for_ever():
    threading.Event().wait()


def test_a_bot_runs_in_another_process_and_a_dead_one_is_replaced():
    assert isinstance(run_in_process(partial(os._exit, 1)).exception(), ProcessExpired)
    assert run_in_process(os.getpid).result() != os.getpid()


def test_closing_does_not_wait_for_a_bot():
    before = set(multiprocessing.active_children())
    until(run_in_process(wait_for_ever).running)
    stop_processes()
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for GNOME")
@pytest.mark.parametrize(("animations", "less"), [("false", True), ("true", False), (None, False)])
def test_motion_follows_the_desktops_setting(tmp_path, monkeypatch, animations, less):
    if animations:
        (tmp_path / "gsettings").write_text(f"#!/bin/sh\necho {animations}\n")
        (tmp_path / "gsettings").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert prefers_reduced_motion() == less
