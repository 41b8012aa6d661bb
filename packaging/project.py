"""Where things are, and how to run a program or give up."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
WORK = ROOT / "target" / "packaging"
DOWNLOADS = ROOT / "target" / "downloads"

MANIFEST = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))
VERSION: str = MANIFEST["workspace"]["package"]["version"]
# Windows and macOS want three plain numbers, without an ending like "-beta.1".
PLAIN_VERSION = VERSION.replace("+", "-").partition("-")[0]
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line
)


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"packaging: {complaint}")


def run(*command: str | Path, variables: dict[str, str] | None = None) -> str:
    """Returns the program's output. Its progress and its errors go to the terminal."""
    finished = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | {"LC_ALL": "C.UTF-8"} | (variables or {}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    require(finished.returncode == 0, f"{' '.join(map(str, command))} failed\n{finished.stdout}")
    return finished.stdout
