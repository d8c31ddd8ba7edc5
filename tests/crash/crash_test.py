#!/usr/bin/env python3
"""Kills Daybook at random moments and fills its disk, then checks that nothing acknowledged is lost.

    crash_test.py DAYBOOK --old OLD_DAYBOOK [--kills 1000] [--full-disks 60] [--seed 1] [--only purge,sync]

OLD_DAYBOOK is release 0.1.0; old_release.py says how to build it. A kill counts only if it hit a running process,
and a full disk only if something was refused. "Midway" counts those that left long work committed in part.
With nobody waiting, an adoption or migration commits once a second: to cut it between those, raise --entries.
The seed fixes the data and the random choices, but not how the system schedules the processes.
The full disk is a tmpfs in a mount namespace of the test's own. The files of a faulty trial are kept.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import scenarios
from machine import program_path
from mishaps import FullDisk, Kill
from trials import Setup, Tally, print_table, run_trials

# Each scenario with its shares of the kills and of the full disks.
SCENARIOS: dict[str, tuple[type[scenarios.Scenario], int, int]] = {
    "csv-import": (scenarios.CsvImport, 10, 1),
    "merge": (scenarios.Merge, 7, 0),
    "sync": (scenarios.Sync, 10, 0),
    "mcp-writers": (scenarios.Writers, 28, 1),
    "adoption": (scenarios.Adoption, 8, 0),
    "large-migration": (scenarios.LargeMigration, 7, 1),
    "purge": (scenarios.Purge, 10, 0),
    "restore": (scenarios.Restore, 8, 1),
    "fixture-migration": (scenarios.ReleasedMigration, 10, 0),
    "backup": (scenarios.Backup, 2, 1),
    "add": (scenarios.Add, 0, 1),
}


def share_out(total: int, shares: dict[str, int]) -> dict[str, int]:
    counts = {}
    for name, share in shares.items():
        if share:
            later = sum(value for key, value in shares.items() if key not in counts)
            counts[name] = round(total * share / later)
            total -= counts[name]
    return {name: count for name, count in counts.items() if count}


def kill(setup: Setup, counts: dict[str, int], jobs: int) -> list[Tally]:
    with ProcessPoolExecutor(jobs) as pool:
        started = [pool.submit(run_trials, setup, name, SCENARIOS[name][0], Kill(), count, Path(tempfile.gettempdir()))
                   for name, count in counts.items()]
        return [job.result() for job in started]


def fill_disk(setup: Setup, counts: dict[str, int], disk: Path) -> list[Tally]:
    size = 32_000_000 + setup.entries * 8_000
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", disk], check=True)
    return [run_trials(setup, name, SCENARIOS[name][0], FullDisk(disk), count, disk) for name, count in counts.items()]


def passes_in_namespace() -> bool:
    unshare = ["unshare", "--mount"] + ([] if os.geteuid() == 0 else ["--map-root-user"])
    with tempfile.TemporaryDirectory() as disk:
        probe = subprocess.run([*unshare, "mount", "-t", "tmpfs", "tmpfs", disk], capture_output=True, text=True)
        if probe.returncode != 0:
            print(f"\nThe full disks are SKIPPED, since no tmpfs may be mounted: {probe.stderr.strip()}")
            return True
        return subprocess.run([*unshare, sys.executable, *sys.argv, "--mount-at", disk]).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=program_path)
    parser.add_argument("--old", type=program_path, required=True)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--full-disks", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default=",".join(SCENARIOS), help="some of: " + ", ".join(SCENARIOS))
    parser.add_argument("--entries", type=int, default=4000, help="in an import; the other stores are in proportion")
    parser.add_argument("--jobs", type=int, default=2, help="scenarios that run at once")
    parser.add_argument("--mount-at", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    names = args.only.split(",")
    if unknown := set(names) - SCENARIOS.keys():
        parser.error(f"no such scenario: {', '.join(unknown)}")
    setup = Setup(args.program, args.old, args.entries, args.seed)
    kills = share_out(args.kills, {name: SCENARIOS[name][1] for name in names})
    full_disks = share_out(args.full_disks, {name: SCENARIOS[name][2] for name in names})

    tallies = fill_disk(setup, full_disks, args.mount_at) if args.mount_at else kill(setup, kills, args.jobs)
    if tallies:
        print_table("full disks" if args.mount_at else "kills", tallies)
    has_passed = not any(tally.faults for tally in tallies)
    if full_disks and not args.mount_at:
        has_passed &= passes_in_namespace()
    sys.exit(0 if has_passed else 1)


if __name__ == "__main__":
    main()
