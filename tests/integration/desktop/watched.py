"""The real command, which also keeps a file saying what its window holds: `watched.py FILE ARGUMENTS`."""

import json
import os
import sys
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from tilehall.cli.main import run
from tilehall.desktop import wording
from tilehall.desktop.window import Window

frame = Window.frame


def watched_frame(window):
    frame(window)
    controls, table = window.controls, window.controls.table
    state = {
        "played": [step.action for step in table.match.steps],
        "actions": list(table.actions),
        "hand": table.hand,
        "selected": controls.pointer.selected,
        "cell": controls.pointer.cell,
        "at": controls.at and list(map(round, controls.at)),
        "prompt": wording.prompt(controls)[0],
        "size": window.canvas.size if window.canvas.sharp else None,
        "dialog": controls.dialog and controls.dialog.title,
        "notices": wording.notices(controls),
        "ready": all(map(controls.is_ready, filter(controls.enabled, controls.buttons))),
        "resting": window.resting,
    }
    report.with_suffix(".new").write_text(json.dumps(state))
    report.with_suffix(".new").replace(report)


# A bot's process imports this file too.
if __name__ == "__main__":
    report, Window.frame = Path(sys.argv.pop(1)), watched_frame
    run()
