#!/usr/bin/env python3
"""Times `daybook import` of a generated journal into an empty store, and of one ten times as large.

    import_speed.py ABSOLUTE/daybook [--entries 100000] [--formats db,csv,json,jrnl,daybook] [--no-tenfold]

`db` is a claude-journal-mcp file, and `daybook` another Daybook's export, which is merged.
Each file is imported twice: the second time adds nothing. Memory is the process's peak resident size.
"""

import argparse
import csv
import json
import multiprocessing
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from corpus import journal
from mcp_stdio import scratch_env, store_path, write_journal

FORMATS = ["db", "csv", "json", "jrnl", "daybook"]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def write_sources(program: str, folder: Path, size: int, formats: list[str]) -> None:
    rows = journal(size)
    if "db" in formats:
        write_journal(folder / "db", rows)
    if "daybook" in formats:
        write_journal(store_path(folder), rows)
        command = [program, "export", str(folder / "out.db")]
        subprocess.run(command, env=scratch_env(folder), check=True, capture_output=True)
        (folder / "out.db").rename(folder / "daybook")
    if "csv" in formats:
        with (folder / "csv").open("w", newline="") as file:
            csv.writer(file).writerows([("date", "project", "title", "description", "tags"), *rows])
    if "json" in formats:
        entries = [dict(zip(("created_at", "project", "title", "body", "tags"), row)) for row in rows]
        (folder / "json").write_text(json.dumps({"format": "daybook", "version": 1, "entries": entries}))
    if "jrnl" in formats:
        (folder / "jrnl").write_text("".join(f"[{row[0]}] {row[2]}\n{row[3]} @{row[1]}\n\n" for row in rows))


def run_import(program: str, source: Path, home: Path, expected: int) -> Cost:
    started = time.perf_counter()
    command = [program, "import", str(source), "--json"]
    with subprocess.Popen(command, env=scratch_env(home, TZ="Europe/Berlin"), stdout=subprocess.PIPE) as process:
        assert process.stdout
        reply = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status != 0 or json.loads(reply)["added"]["entries"] != expected:
        raise SystemExit(f"{source.name}: expected {expected} new entries, got {reply[:500]!r}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(program: str, size: int, formats: list[str]) -> dict[str, Cost]:
    costs = {}
    with tempfile.TemporaryDirectory() as sources:
        # In a process of its own, since a child's peak memory starts at its parent's.
        writer = multiprocessing.Process(target=write_sources, args=(program, Path(sources), size, formats))
        writer.start()
        writer.join()
        for name in formats:
            with tempfile.TemporaryDirectory() as home:
                first = costs[name] = run_import(program, Path(sources, name), Path(home), size)
                again = run_import(program, Path(sources, name), Path(home), 0)
            print(f"{name:7} {size:>9,} entries  {first.seconds:6.1f} s ({first.cpu_seconds:.1f} s of CPU)"
                  f"  {first.megabytes:4.0f} MB  again {again.seconds:5.1f} s", flush=True)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--formats", default=",".join(FORMATS))
    parser.add_argument("--no-tenfold", action="store_true")
    args = parser.parse_args()
    formats = args.formats.split(",")

    small = measure(args.program, args.entries, formats)
    if not args.no_tenfold:
        large = measure(args.program, args.entries * 10, formats)
        for name in formats:
            print(f"{name:7} ten times as many take {large[name].seconds / small[name].seconds:.1f} times as long"
                  f" ({large[name].cpu_seconds / small[name].cpu_seconds:.1f} times the CPU)")


if __name__ == "__main__":
    main()
