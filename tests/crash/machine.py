"""A Daybook program with a scratch home, and the checks that its store must always pass."""

import csv
import json
import sqlite3
import subprocess
import sys
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TESTS = Path(__file__).resolve().parent.parent
sys.path.append(str(TESTS / "bench"))

from corpus import journal  # noqa: E402
from mcp_stdio import Row, Server, program_path, scratch_env, store_path, write_journal  # noqa: E402

__all__ = ["Row", "Server", "journal", "program_path", "write_journal"]

RELEASED_STORE = TESTS / "fixtures/releases/0.1.0/journal.db"
PATIENCE = 120

# Exported records by uid.
Records = dict[str, dict[str, Any]]


class Fault(Exception):
    """Daybook did something wrong."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Fault(otherwise)


def expect_same(wanted: Records, found: Records, what: str) -> None:
    """Compares the fields in `wanted`, since a later release exports more."""
    expect(wanted.keys() == found.keys(),
           f"{what}: {len(wanted.keys() - found.keys())} records are missing, {len(found.keys() - wanted.keys())} new")
    for uid, record in wanted.items():
        changed = {key: (value, found[uid].get(key)) for key, value in record.items() if found[uid].get(key) != value}
        expect(not changed, f"{what}: {uid} differs: {changed}")


def write_csv(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("date", "project", "title", "description", "tags"), *rows])


def make_remote(path: Path) -> Path:
    subprocess.run(["git", "init", "-q", "--bare", path], env=scratch_env(path.parent), check=True)
    return path


@dataclass
class Machine:
    program: str
    home: Path

    def __post_init__(self) -> None:
        self.store.parent.mkdir(parents=True, exist_ok=True)

    @property
    def store(self) -> Path:
        return store_path(self.home)

    def backups(self, reason: str = "") -> list[Path]:
        return sorted(path for path in Path(f"{self.store}.backups").glob("*.db") if reason in path.name)

    def start(self, *args: object) -> "subprocess.Popen[str]":
        return subprocess.Popen([self.program, *map(str, args)], cwd=self.home, env=scratch_env(self.home), text=True,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def attempt(self, *args: object) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([self.program, *map(str, args)], cwd=self.home, env=scratch_env(self.home), text=True,
                              stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)

    def run(self, *args: object) -> str:
        done = self.attempt(*args)
        expect(done.returncode == 0, f"`{' '.join(map(str, args))}` ended with {done.returncode}: {done.stderr}")
        return done.stdout

    def json(self, *args: object) -> Any:
        return json.loads(self.run(*args, "--json"))

    def serve(self) -> Server:
        return Server([self.program, "mcp"], self.home)

    def sql(self, query: str) -> list[Any]:
        with closing(sqlite3.connect(f"{self.store.as_uri()}?mode=ro", uri=True, timeout=30)) as db:
            return db.execute(query).fetchall()

    def export(self, without: Iterable[str] = ()) -> Records:
        path = self.home / "export.json"
        self.run("export", path, "--private")
        exported = json.loads(path.read_bytes())
        path.unlink()
        records = {record["uid"]: record | {"kind": kind}
                   for kind in ("entries", "memories", "notes") for record in exported.get(kind, [])}
        for key in without:
            for record in records.values():
                record.pop(key, None)
        return records

    def entries(self) -> dict[int, tuple[str, str]]:
        """Title and text by id, on which the export, `stats` and claude-journal-mcp's table must agree."""
        exported = [record for record in self.export().values() if record["kind"] == "entries"]
        entries = {record["id"]: (record["title"], record["body"]) for record in exported if not record["private"]}
        counted = self.json("stats")["entries"]
        expect(counted == len(entries), f"stats counts {counted} entries, and the export holds {len(entries)}")
        table = {row[0]: row[1:] for row in self.sql("SELECT id, title, description FROM journal_entries")}
        expect(table == entries, f"journal_entries ({len(table)} rows) differs from the export ({len(entries)})")
        return entries

    def check_sound(self) -> None:
        # Daybook comes first, so that it finds the files as they were left.
        done = self.attempt("doctor", "--json")
        expect(done.stdout.startswith("["), f"doctor ended with {done.returncode}: {done.stderr}")
        findings = [finding for finding in json.loads(done.stdout) if finding["subject"] in ("Store", "Search index")]
        expect(len(findings) == 2 and all(finding["level"] == "ok" for finding in findings), f"doctor: {findings}")
        integrity = self.sql("PRAGMA integrity_check")
        expect(integrity == [("ok",)], f"integrity_check: {integrity[:3]}")
