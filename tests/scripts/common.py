"""Paths that CTest passes in, and running the built programs."""
import os
import pathlib
import subprocess
from typing import Any

ROOT = pathlib.Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"


def shell(command: str, folder: Any = DATA, **options: Any) -> "subprocess.CompletedProcess[str]":
    """Runs a command line with the programs on the path."""
    path = os.environ["EXODDS_BIN"] + os.pathsep + os.environ["PATH"]
    return subprocess.run(["bash", "-c", command], cwd=folder, env={**os.environ, "PATH": path},
                          capture_output=True, encoding="utf-8", timeout=300, check=False, **options)
