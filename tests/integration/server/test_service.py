"""The example systemd unit starts a server that the example proxy can use."""

import os
import shlex
import subprocess
import sys
from configparser import ConfigParser
from contextlib import closing
from pathlib import Path

import httpx

from tests.support.paths import ROOT
from tests.support.servers.ports import Port


def test_the_units_command_serves_its_host_from_its_state_folder_and_stops_cleanly(tmp_path):
    unit = ConfigParser(interpolation=None)
    unit.read(ROOT / "examples/tilehall.service")
    program, *flags = shlex.split(unit["Service"]["ExecStart"])
    port_at, host = flags.index("--port") + 1, flags[flags.index("--allow-host") + 1]
    proxy = (ROOT / "examples/nginx.conf").read_text()
    assert f"server 127.0.0.1:{flags[port_at]};" in proxy
    assert f"server_name {host};" in proxy

    state = f"/var/lib/{unit['Service']['StateDirectory']}"
    name, value = unit["Service"]["Environment"].split("=")
    assert value == f"sqlite:///{state}/hall.db"
    env = {**os.environ, name: value.replace(state, str(tmp_path))}
    with closing(Port()) as port:
        flags[port_at] = str(port.number)
        command = [Path(sys.executable).with_name(Path(program).name), *flags]
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as server:
            try:
                assert f"open at http://127.0.0.1:{port.number}" in server.stderr.readline()
                reply = httpx.post(
                    f"http://127.0.0.1:{port.number}/api/tables",
                    json={"game": "unscramble"},
                    headers={"Host": host, "Origin": f"https://{host}", "X-Forwarded-Proto": "https"},
                    timeout=30,
                    trust_env=False,
                )
            finally:
                server.terminate()
                server.communicate()
    assert (reply.status_code, server.returncode) == (201, 0)
    assert (tmp_path / "hall.db").is_file()
