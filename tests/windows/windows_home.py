"""A Windows program under Wine, with a scratch home folder."""

import json
import os
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parent.parent / "crash"))

from machine import RELEASED_STORE, Machine, Server, expect, journal, write_journal  # noqa: E402

__all__ = ["RELEASED_STORE", "Machine", "Server", "expect", "journal", "write_journal"]


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def newest(folder: Path, pattern: str) -> Path:
    return max(folder.absolute().glob(pattern), key=lambda path: path.stat().st_mtime)


def unpack(build: Path, folder: Path) -> Path:
    """Unpacks the zip below a name with spaces and Japanese letters, and gives the folder of its programs."""
    place = folder / "My tools 日本語のフォルダー"
    with zipfile.ZipFile(newest(build, "daybook*win*.zip")) as archive:
        archive.extractall(place)
    return place / "Daybook"


@dataclass
class WindowsHome:
    """Wine sets USERPROFILE itself, so the folders are named by the variables that come before it."""

    programs: Path
    home: Path

    def __post_init__(self) -> None:
        self.store.parent.mkdir(parents=True, exist_ok=True)

    @property
    def store(self) -> Path:
        return self.home / ".claude" / "journal.db"

    @property
    def environment(self) -> dict[str, str]:
        folders = {"JOURNAL_DB_PATH": self.store, "XDG_CONFIG_HOME": self.home / "config",
                   "XDG_STATE_HOME": self.home / "state"}
        return dict(os.environ) | {name: windows_path(path) for name, path in folders.items()}

    def command(self, name: str = "daybook") -> list[str]:
        return ["wine", str(self.programs / f"{name}.exe")]

    def run(self, *args: str, given: str = "") -> str:
        done = subprocess.run([*self.command(), *args], cwd=self.home, env=self.environment, input=given.encode(),
                              capture_output=True, timeout=300)
        expect(done.returncode == 0, f"`{' '.join(args)}` ended with {done.returncode}: {done.stderr.decode()}")
        return done.stdout.decode()

    def json(self, *args: str) -> Any:
        return json.loads(self.run(*args, "--json"))

    def serve(self, *args: str) -> Server:
        return Server([*self.command(), "mcp", *args], self.home, self.environment)
