"""usage: conda_install.py PREFIX PACKAGE...

Installs from conda-forge with py-rattler, the conda project's client on PyPI, where there is no micromamba."""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def main(prefix, *packages):
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=False)


asyncio.run(main(*sys.argv[1:]))
os._exit(0)  # rattler's threads may still be running when the interpreter would shut down
