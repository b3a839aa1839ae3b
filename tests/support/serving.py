from contextlib import closing, contextmanager

from tests.support.servers.tilehall_server import Server


@contextmanager
def serving(folder, *flags, **options):
    """A server that must log no traceback."""
    with closing(Server(folder, *flags, **options)) as server:
        yield server
    assert "Traceback" not in server.log.read_text(), server.log.read_text()
