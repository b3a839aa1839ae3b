import json
import subprocess
import sys


def tilehall_command(*args, stdin=b"", env=None):
    command = [sys.executable, "-m", "tilehall", *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, env=env, timeout=120, check=False)


def run_script(name, *args):
    command = [sys.executable, "-m", f"scripts.{name}", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=240, check=False)


def printed(*args, **kwargs):
    done = tilehall_command(*args, **kwargs)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def complaint(*args, **kwargs):
    done = tilehall_command(*args, **kwargs)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"Traceback" not in done.stderr
    return done.stderr.decode()
