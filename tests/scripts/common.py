"""Paths that CTest passes in, and running the built programs."""
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest
from typing import Any

ROOT = pathlib.Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
COMMAND_SECONDS = 300 * int(os.environ.get("EXODDS_TEST_SLOWDOWN", "1"))


def shell(command: str, folder: Any = DATA, **options: Any) -> "subprocess.CompletedProcess[str]":
    """Runs a command line with the programs on the path."""
    path = os.environ["EXODDS_BIN"] + os.pathsep + os.environ["PATH"]
    return subprocess.run(["bash", "-c", command], cwd=folder, env={**os.environ, "PATH": path},
                          capture_output=True, encoding="utf-8", timeout=COMMAND_SECONDS, check=False, **options)


class ProgramTest(unittest.TestCase):
    """Runs in a copy of tests/data."""

    def setUp(self) -> None:
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(DATA, self.folder, dirs_exist_ok=True)

    def output(self, command: str) -> str:
        done = shell(command, self.folder)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stderr}")
        return done.stdout

    def answer(self, command: str) -> dict[str, Any]:
        return json.loads(self.output(command + " --format json"))

    def tables(self, command: str) -> dict[str, Any]:
        return self.answer(command)["tables"]

    def write(self, name: str, text: str, encoding: str = "utf-8") -> None:
        (self.folder / name).write_bytes(text.encode(encoding))

    def assert_refused(self, command: str, words: str) -> None:
        done = shell(command, self.folder)
        self.assertEqual((done.returncode, done.stdout, done.stderr.count("\n")), (2, "", 1), f"{command}\n{done.stderr}")
        self.assertIn(words, done.stderr, command)
