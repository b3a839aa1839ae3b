"""Installs the programs that tests need, when run as root on Debian. Otherwise it says how to."""

import os
import shutil
import subprocess
import sys

from tests.support.programs import NEEDS


def main() -> None:
    missing = [need for need in NEEDS if not need.find()]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        packages = [package for need in missing for package in need.debian]
        print(f"Installing {', '.join(packages)}", file=sys.stderr)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        # One unreachable source fails the update, and the install may well work without it.
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
        subprocess.run(install, check=False, env=quiet, stdout=subprocess.DEVNULL)
    for need in missing:
        if not need.find():
            print(f"{need.advice}\nThe tests that need it will be skipped.", file=sys.stderr)


if __name__ == "__main__":
    main()
