#!/usr/bin/env python3
"""Measures long work on speed.py's journal: an import's time, another writer's waits, and the store's size.

    long_work.py DAYBOOK [--entries 100000] [--runs 3] [--old OLD_DAYBOOK] [--only ratio,import,size]

ratio   A CSV import into an empty store, over plain SQLite with FTS5 on the same file. They take turns.
size    The store with its -wal, in 10^6 bytes. With --old, also that of 0.1.0 before and after its migration.
Others  The longest round trip of an MCP server that adds an entry every 50 ms while the command runs.
        For an adoption that server starts just after the command, and its start counts as a wait.
        `sync` is a first sync that sends the journal, and `sync-pull` one that receives it.
"""

import argparse
import csv
import json
import shutil
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path

from corpus import journal
from mcp_stdio import Server, program_path, scratch_env, store_path, write_journal

WORK = ["import", "preview", "undo", "merge", "adoption", "purge", "restore", "backup", "sync", "sync-pull"]
INTERVAL = 0.05


def run(program: str, home: Path, *args: object) -> str:
    done = subprocess.run([program, *map(str, args)], cwd=home, env=scratch_env(home), capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{args[0]} failed: {done.stderr}")
    return done.stdout


def import_plainly(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(target, isolation_level=None)) as db, source.open(newline="") as file:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE journal_entries(id INTEGER PRIMARY KEY AUTOINCREMENT, created_at TEXT NOT NULL,"
            " project TEXT, title TEXT NOT NULL, description TEXT NOT NULL, tags TEXT);"
            "CREATE VIRTUAL TABLE search USING fts5(title, description, tags);"
        )
        rows = list(csv.reader(file))[1:]
        db.execute("BEGIN")
        db.executemany("INSERT INTO journal_entries VALUES(NULL,?,?,?,?,?)", rows)
        db.executemany("INSERT INTO search VALUES(?,?,?)", (row[2:] for row in rows))
        db.execute("COMMIT")


def megabytes(home: Path) -> float:
    files = store_path(home), Path(f"{store_path(home)}-wal")
    return sum(file.stat().st_size for file in files if file.exists()) / 1e6


class Bench:
    def __init__(self, program: str, folder: Path, size: int) -> None:
        self.program = program
        self.folder = folder
        self.size = size
        self.rows = journal(size)
        self.csv = folder / "journal.csv"
        with self.csv.open("w", newline="") as file:
            csv.writer(file).writerows([("date", "project", "title", "description", "tags"), *self.rows])

    @contextmanager
    def home(self, like: Path | None = None) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.folder) as home:
            if like:
                shutil.copytree(like, home, dirs_exist_ok=True)
            yield Path(home)

    @cached_property
    def imported(self) -> Path:
        """A home whose store has imported the journal."""
        home = self.folder / "imported"
        home.mkdir()
        run(self.program, home, "import", self.csv)
        return home

    def expect_entries(self, home: Path, least: int, most: int) -> None:
        found = json.loads(run(self.program, home, "stats", "--json"))["entries"]
        if not least <= found <= most:
            raise SystemExit(f"expected {least} to {most} entries, found {found}")

    def print_ratio(self, runs: int) -> None:
        pairs = []
        for _ in range(runs):
            with self.home() as home:
                started = time.perf_counter()
                import_plainly(self.csv, home / "plain.db")
                between = time.perf_counter()
                run(self.program, home, "import", self.csv)
                pairs.append((time.perf_counter() - between, between - started))
                self.expect_entries(home, self.size, self.size)
        ours, plain = (statistics.median(times) for times in zip(*pairs))
        ratios = [pair[0] / pair[1] for pair in pairs]
        print(f"CSV import {ours:.2f} s, plain SQLite with FTS5 {plain:.2f} s: {statistics.median(ratios):.2f} times"
              f" ({min(ratios):.2f} to {max(ratios):.2f} in {runs} runs)", flush=True)

    def prepare(self, work: str, stack: ExitStack) -> tuple[Path, list[object], int]:
        """Returns a home, the command to run there, and how many of the journal's entries that leaves."""
        starts_full = work in ("undo", "purge", "restore", "backup", "sync")
        home = stack.enter_context(self.home(self.imported if starts_full else None))
        if work == "import":
            return home, ["import", self.csv], self.size
        if work == "preview":
            return home, ["import", self.csv, "--dry-run"], 0
        if work == "undo":
            history = json.loads(run(self.program, home, "history", "--json"))
            return home, ["undo", next(change["change"] for change in history if change["records"] >= self.size)], 0
        if work == "merge":
            run(self.program, self.imported, "export", home / "other.db")
            return home, ["import", home / "other.db"], self.size
        if work == "adoption":
            write_journal(store_path(home), self.rows)
            return home, ["stats"], self.size
        if work == "purge":
            run(self.program, home, "remove", self.size // 2)
            return home, ["trash", "purge", "--all", "--yes"], self.size - 1
        if work == "restore":
            return home, ["restore", run(self.program, home, "backup").strip()], self.size
        if work == "backup":
            return home, ["backup"], self.size
        remote = home / "remote.git"
        subprocess.run(["git", "init", "-q", "--bare", remote], env=scratch_env(home), check=True)
        if work == "sync-pull":
            with self.home(self.imported) as other:
                run(self.program, other, "sync", "--remote", remote)
        return home, ["sync", "--remote", remote], self.size

    def print_waits(self, work: str) -> None:
        with ExitStack() as stack:
            home, args, left = self.prepare(work, stack)
            waits: list[float] = []
            refusals: list[str] = []
            server = None
            if work != "adoption":
                server = stack.enter_context(Server([self.program, "mcp"], home))
                server.call("journal_add", title="warming up", description="text")
            started = time.perf_counter()
            said = stack.enter_context((home / "said.txt").open("w"))
            process = stack.enter_context(subprocess.Popen([self.program, *map(str, args)], cwd=home,
                                                           env=scratch_env(home), stdout=said, stderr=said))
            while not waits or process.poll() is None:
                time.sleep(INTERVAL)
                start_ms = 0.0
                if not server:
                    server = stack.enter_context(Server([self.program, "mcp"], home))
                    start_ms = server.start_ms
                reply = server.call("journal_add", title=f"meanwhile {len(waits)}", description="text")
                waits.append(start_ms + server.ms)
                if server.failed:
                    refusals.append(reply)
            seconds = time.perf_counter() - started
            if process.returncode != 0:
                raise SystemExit(f"{work} ended with {process.returncode}: {Path(said.name).read_text()}")
            added = len(waits) - len(refusals) + (work != "adoption")
            # What was added before a restore is in the store that it replaced.
            self.expect_entries(home, left + (0 if work == "restore" else added), left + added)
        print(f"{work:10}{seconds:7.1f} s, longest wait {max(waits):6.0f} ms, median {statistics.median(waits):5.0f}"
              f" ms, {len(refusals)} of {len(waits)} adds refused", *refusals[:1], flush=True)

    def print_sizes(self, old: str | None) -> None:
        with self.home() as home:
            write_journal(store_path(home), self.rows)
            self.expect_entries(home, self.size, self.size)
            print(f"Store after adoption   {megabytes(home):6.1f} MB", flush=True)
        print(f"Store after CSV import {megabytes(self.imported):6.1f} MB", flush=True)
        if old:
            with self.home() as home:
                write_journal(store_path(home), self.rows)
                run(old, home, "stats")
                before = megabytes(home)
                self.expect_entries(home, self.size, self.size)
                print(f"Store after migration  {megabytes(home):6.1f} MB, from 0.1.0's {before:.1f} MB", flush=True)


def main() -> None:
    parts = ["ratio", *WORK, "size"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=program_path)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--old", type=program_path)
    parser.add_argument("--only", default=",".join(parts), help="some of: " + ", ".join(parts))
    args = parser.parse_args()
    chosen = args.only.split(",")
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(args.program, Path(folder), args.entries)
        for part in chosen:
            if part == "ratio":
                bench.print_ratio(args.runs)
            elif part == "size":
                bench.print_sizes(args.old)
            else:
                bench.print_waits(part)


if __name__ == "__main__":
    main()
