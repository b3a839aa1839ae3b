"""Runs `tilehall ARGUMENTS`, and writes the window's state to a file after every frame.

Usage: `reporting_window.py FILE ARGUMENTS`.
"""

import json
import os
import sys
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from tilehall.cli.main import run
from tilehall.desktop import status
from tilehall.desktop.window import Window

frame = Window.frame


def reporting_frame(window):
    frame(window)
    controls, local = window.controls, window.controls.local
    state = {
        "played": [step.action for step in local.match.steps],
        "actions": list(local.actions),
        "hand": local.hand,
        "help": controls.help_tab,
        "opening": controls.opening.is_open,
        "selected": controls.selection.key,
        "cell": controls.pointer.target.cell,
        "at": controls.at and list(map(round, controls.at)),
        "prompt": status.prompt(controls).text,
        "size": window.canvas.size if window.canvas.sharp else None,
        "dialog": controls.dialog and controls.dialog.title,
        "notices": status.notices(controls),
        "ready": all(map(controls.is_ready, filter(controls.enabled, controls.buttons))),
        "is_idle": window.is_idle,
    }
    report.with_suffix(".new").write_text(json.dumps(state))
    report.with_suffix(".new").replace(report)


# A bot's process imports this file too.
if __name__ == "__main__":
    report, Window.frame = Path(sys.argv.pop(1)), reporting_frame
    run()
