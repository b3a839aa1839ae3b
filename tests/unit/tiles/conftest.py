from tests.support.tiles_command import tiles_command  # noqa: F401
