"""Repeats a scenario until its mishap has hit often enough, and counts the faults."""

import random
import shutil
import sqlite3
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from machine import Fault
from mishaps import Mishap
from scenarios import Scenario

FAILURES = (Fault, sqlite3.Error, subprocess.TimeoutExpired, EOFError, TimeoutError)
MOST_FAULTS = 5


@dataclass
class Setup:
    program: str
    old_program: str
    entries: int
    seed: int


@dataclass
class Tally:
    name: str
    hits: int = 0
    midway: int = 0
    faults: int = 0
    seconds: float = 0


def run_trials(setup: Setup, name: str, kind: type[Scenario], mishap: Mishap, hits: int, disk: Path) -> Tally:
    tally = Tally(name)
    started = time.monotonic()

    def report(trial: object, failure: object) -> None:
        tally.faults += 1
        kept = Path(tempfile.mkdtemp(prefix="daybook-fault-"))
        shutil.copytree(folder, kept, dirs_exist_ok=True)
        print(f"FAULT in {name}, seed {setup.seed}, trial {trial}: {str(failure).strip()}\n  files: {kept}", flush=True)

    with tempfile.TemporaryDirectory(dir=disk) as work, tempfile.TemporaryDirectory() as prepared:
        # Always the same path, since a store remembers that of its remote.
        folder = Path(work)
        scenario = kind(setup.program, setup.old_program, folder, setup.entries)
        try:
            scenario.prepare()
        except FAILURES as failure:
            report("preparation", failure)
            return tally
        shutil.copytree(folder, prepared, dirs_exist_ok=True)

        for trial in range(hits * 4 + 20):
            shutil.rmtree(folder)
            shutil.copytree(prepared, folder)
            mishap.rng.seed(f"{setup.seed} {name} {trial}")
            mishap.has_hit = mishap.was_midway = False
            try:
                scenario.trial(mishap, random.Random(mishap.rng.random()))
            except FAILURES as failure:
                report(trial, failure)
            tally.hits += mishap.has_hit
            tally.midway += mishap.was_midway
            if tally.hits == hits or tally.faults == MOST_FAULTS:
                break
        else:
            report("limit", f"only {tally.hits} of {hits} mishaps hit")
    tally.seconds = time.monotonic() - started
    return tally


def print_table(heading: str, tallies: list[Tally]) -> None:
    total = Tally("all", sum(t.hits for t in tallies), sum(t.midway for t in tallies), sum(t.faults for t in tallies),
                  sum(t.seconds for t in tallies))
    print(f"\n{'':20}{heading:>12}{'midway':>8}{'faults':>8}{'seconds':>9}")
    for tally in (*tallies, total):
        print(f"{tally.name:20}{tally.hits:12}{tally.midway:8}{tally.faults:8}{tally.seconds:9.0f}", flush=True)
