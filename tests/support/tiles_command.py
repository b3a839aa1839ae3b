import io
import sys

import pytest

from tilehall.cli.main import run


@pytest.fixture
def tiles_command(monkeypatch, capsysbinary, tmp_path):
    """Runs `tilehall tiles` in this process, which is quick and lets a test hide moderngl."""

    def command(*args, stdin=b"", status=0):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["tilehall", "tiles", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        with pytest.raises(SystemExit) as caught:
            run()
        out, err = capsysbinary.readouterr()
        assert caught.value.code == status, err
        assert not (status and out)
        return err.decode() if status else out

    return command
