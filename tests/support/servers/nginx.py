"""A real nginx on loopback that runs examples/nginx.conf, with a certificate of its own making."""

import socket
import ssl
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tests.support.paths import ROOT
from tests.support.programs import NGINX, OPENSSL
from tests.support.servers.ports import Port

EXAMPLE = ROOT / "examples" / "nginx.conf"

# What a distribution's own nginx.conf does, with every path moved into one folder.
_AROUND = """daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include tilehall.conf;
}
"""


class Nginx:
    def __init__(self, folder: Path, name: str, upstreams: Sequence[int], base_path: str = "/") -> None:
        self._port = Port()
        self.port = self._port.number
        self.access_log, self.error_log = folder / "access.log", folder / "error.log"
        self.trust = _certify(folder, name)

        example = EXAMPLE.read_text()
        first, second = upstreams
        for theirs, ours in {
            "hall.example.org": name,
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8001;": f":{first};",
            ":8002;": f":{second};",
            "location / {": f"location {base_path} {{",
            "/etc/ssl/tilehall": str(folder),
        }.items():
            if theirs not in example:
                raise RuntimeError(f"{EXAMPLE.name} no longer has {theirs!r}")
            example = example.replace(theirs, ours)
        (folder / "tilehall.conf").write_text(example)
        (folder / "nginx.conf").write_text(_AROUND)

        flags = ["-p", str(folder), "-c", "nginx.conf", "-e", str(self.error_log)]
        self._process = subprocess.Popen([NGINX.find() or "nginx", *flags])
        for _ in range(6000):
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.port)):
                return
            if self._process.poll() is not None:
                break
            time.sleep(0.01)
        self.close()
        raise RuntimeError(f"nginx did not start: {self.error_log.read_text()}")

    def close(self) -> None:
        self._process.terminate()
        self._process.wait()
        self._port.close()


def _certify(folder: Path, name: str) -> ssl.SSLContext:
    """Returns a client's context that trusts the certificate."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "privkey.pem"]
    subject = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}"]
    command = [OPENSSL.find() or "openssl", "req", "-x509", *key, *subject, "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")
