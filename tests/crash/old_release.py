#!/usr/bin/env python3
"""Runs release 0.1.0 beside this Daybook: on one store while that is migrated, and on one sync remote.

    old_release.py DAYBOOK OLD_DAYBOOK [--rounds 10] [--seed 1]

To get OLD_DAYBOOK, run `git worktree add ../daybook-0.1.0 e137f95`, and there `cmake --preset release` and
`cmake --build --preset release --target daybook`; it is then build/release/bin/daybook.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from machine import program_path
from old_remote import stops_at_new_field, syncs_both_ways
from old_server import migrates_under_server
from trials import FAILURES


def passes(name: str, check: Callable[[Path], str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        try:
            print(f"ok     {name}: {check(Path(folder))}", flush=True)
        except FAILURES as failure:
            print(f"FAULT  {name}: {str(failure).strip()}", flush=True)
            return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=program_path)
    parser.add_argument("old", type=program_path)
    parser.add_argument("--rounds", type=int, default=10, help="migrations under a running server")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    new, old, rng = args.program, args.old, random.Random(args.seed)

    checks = {f"open server {n + 1}": partial(migrates_under_server, new, old, rng) for n in range(args.rounds)}
    checks["remote begun by 0.1.0"] = partial(syncs_both_ways, old, new)
    checks["remote begun by this one"] = partial(syncs_both_ways, new, old)
    checks["a field of this release"] = partial(stops_at_new_field, new, old, "status", "open")
    checks["a field of a later one"] = partial(stops_at_new_field, new, old, "mood", "calm")
    results = [passes(name, check) for name, check in checks.items()]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
