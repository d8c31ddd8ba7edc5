#!/usr/bin/env python3
"""Times `daybook import` of a generated journal into an empty store, and of one ten times as large.

    import_speed.py ABSOLUTE/daybook [--entries 100000] [--formats db,csv,json,jrnl,daybook] [--no-tenfold]

`db` is a claude-journal-mcp file, and `daybook` another Daybook's export, which is merged.
A machine's speed drifts, so the large import is set against the mean of small ones just before and after it.
"Again" imports the small file a second time, which adds nothing. Memory is the process's peak resident size.
"""

import argparse
import csv
import json
import multiprocessing
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from corpus import journal
from mcp_stdio import scratch_env, store_path, write_journal

FORMATS = ["db", "csv", "json", "jrnl", "daybook"]
RUNS_ON_EACH_SIDE = 3


class Cost(NamedTuple):
    seconds: float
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
    return Cost(seconds, usage.ru_maxrss / 1024)


def prepare(program: str, folder: Path, size: int, formats: list[str]) -> None:
    folder.mkdir()
    # In a process of its own, since a child's peak memory starts at its parent's.
    writer = multiprocessing.Process(target=write_sources, args=(program, folder, size, formats))
    writer.start()
    writer.join()


def import_afresh(program: str, source: Path, size: int) -> Cost:
    with tempfile.TemporaryDirectory() as home:
        return run_import(program, source, Path(home), size)


def measure(program: str, small: Path, large: Path, size: int) -> str:
    with tempfile.TemporaryDirectory() as home:
        costs = [run_import(program, small, Path(home), size)]
        again = run_import(program, small, Path(home), 0)
    costs += [import_afresh(program, small, size) for _ in range(RUNS_ON_EACH_SIDE - 1)]
    tenfold = import_afresh(program, large, size * 10) if large.exists() else None
    if tenfold:
        costs += [import_afresh(program, small, size) for _ in range(RUNS_ON_EACH_SIDE)]

    times = [cost.seconds for cost in costs]
    mean = statistics.mean(times)
    line = (f"{small.name:7} {size:,} entries {mean:4.1f} s ({min(times):.1f} to {max(times):.1f})"
            f" {max(cost.megabytes for cost in costs):.0f} MB, again {again.seconds:.1f} s")
    if tenfold:
        line += f"; ten times as many {tenfold.seconds:.1f} s {tenfold.megabytes:.0f} MB: {tenfold.seconds / mean:.1f}x"
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--formats", default=",".join(FORMATS))
    parser.add_argument("--no-tenfold", action="store_true")
    args = parser.parse_args()
    formats = args.formats.split(",")

    with tempfile.TemporaryDirectory() as sources:
        small, large = Path(sources, "small"), Path(sources, "large")
        prepare(args.program, small, args.entries, formats)
        if not args.no_tenfold:
            prepare(args.program, large, args.entries * 10, formats)
        for name in formats:
            print(measure(args.program, small / name, large / name, args.entries), flush=True)


if __name__ == "__main__":
    main()
