#!/usr/bin/env python3
"""Times `daybook sync` of 10 changes on a small and a large journal, through local bare repositories.

    sync_speed.py ABSOLUTE/daybook [--small 1000] [--large 100000]

One machine sends five new entries and five edits, and another receives them. The sizes take turns, so both meet the
same load. It fails if the large journal costs more than twice what the small one does.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from corpus import ROUNDS, journal
from mcp_stdio import Server, scratch_env, store_path, write_journal

MOST_RATIO = 2.0


class Pair:
    """Two machines and their remote."""

    def __init__(self, program: str, folder: Path, size: int) -> None:
        self.program = program
        self.size = size
        self.sender, self.receiver = folder / "sender", folder / "receiver"
        self.remote = str(folder / "remote.git")
        self.times: dict[str, list[float]] = {"send": [], "receive": [], "nothing new": []}
        self.receiver.mkdir(parents=True)
        write_journal(store_path(self.sender), journal(size))
        subprocess.run(["git", "init", "-q", "--bare", self.remote], env=scratch_env(folder), check=True)
        subprocess.run([program, "stats"], env=scratch_env(self.sender), stdout=subprocess.DEVNULL, check=True)

    def sync(self, home: Path, expected: str, *arguments: str) -> float:
        started = time.perf_counter()
        done = subprocess.run([self.program, "sync", *arguments], env=scratch_env(home), capture_output=True, text=True)
        elapsed = (time.perf_counter() - started) * 1000
        if done.returncode != 0 or expected not in done.stdout.replace(",", ""):
            sys.exit(f"Expected '{expected}', got: {done.stdout}{done.stderr}")
        return elapsed

    def set_up(self) -> None:
        send = self.sync(self.sender, f"sent {self.size} records", "--remote", self.remote)
        receive = self.sync(self.receiver, f"Received {self.size} records", "--remote", self.remote)
        print(f"first sync of {self.size:,} entries: {send / 1000:.1f} s to send, {receive / 1000:.1f} s to receive")

    def exchange(self, turn: int) -> None:
        with Server([self.program, "mcp"], self.sender) as server:
            for i in range(5):
                server.call("journal_add", title=f"new {turn} {i}", description="Written for the benchmark.")
                server.call("journal_edit", entry_id=1 + (turn * 5 + i) * self.size // (ROUNDS * 5), title="edited")
        self.times["send"].append(self.sync(self.sender, "sent 10 records"))
        self.times["receive"].append(self.sync(self.receiver, "Received 10 records"))
        self.times["nothing new"].append(self.sync(self.receiver, "up to date"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--small", type=int, default=1_000)
    parser.add_argument("--large", type=int, default=100_000)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        small = Pair(args.program, Path(folder) / "small", args.small)
        large = Pair(args.program, Path(folder) / "large", args.large)
        small.set_up()
        large.set_up()
        for turn in range(ROUNDS):
            small.exchange(turn)
            large.exchange(turn)

    print(f"{'median ms':<12}{small.size:>10,}{large.size:>10,}{'ratio':>8}")
    ratios = []
    for step in small.times:
        low, high = statistics.median(small.times[step]), statistics.median(large.times[step])
        ratios.append(high / low)
        print(f"{step:<12}{low:>10.0f}{high:>10.0f}{high / low:>8.2f}")
    return 0 if max(ratios) <= MOST_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
