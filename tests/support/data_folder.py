import pytest

from tilehall.desktop.matches.saves import default_folder


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keeps each test, and any window that it starts, away from the real user's saved games."""
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    assert default_folder().is_relative_to(tmp_path)
