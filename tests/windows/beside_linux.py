#!/usr/bin/env python3
"""beside_linux.py BUILD LINUX_DAYBOOK: the zip under Wine beside the Linux program. packages.sh sets that up.

It moves a store and its exports both ways, kills one of eight writers 100 times, and times searches in both programs.
"""

import random
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from windows_home import RELEASED_STORE, Machine, WindowsHome, expect, journal, unpack, write_journal

from corpus import ROUNDS
from speed import calls
from writer import Writer

WRITERS = 8
KILLS = 100


def check_moves(windows: WindowsHome, linux: Machine) -> str:
    def files_in(folder: Path) -> dict[Path, bytes]:
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    shutil.copyfile(RELEASED_STORE, linux.store)
    linux.run("add", "From Linux: 行1", "Two\nlines")
    shutil.copyfile(linux.store, windows.store)
    windows.run("add", "From Windows: 行2", "Two\nlines", "--file", "src\\main.c")
    shutil.copyfile(windows.store, linux.store)
    for name in ("out/all.csv", "out/folder"):
        linux.run("export", name, "--private")
        windows.run("export", name, "--private")
    expect(files_in(linux.home / "out") == files_in(windows.home / "out"), "the two systems' exports differ")
    linux.check_sound()
    return f"A store moved both ways, and its {len(files_in(linux.home / 'out'))} exported files are the same bytes."


def check_kills(windows: WindowsHome, linux: Machine) -> str:
    rng = random.Random(1)
    everyone = [Writer(windows, f"writer {number}", rng).__enter__() for number in range(WRITERS)]
    running = list(everyone)
    for kill in range(KILLS):
        time.sleep(rng.uniform(0.05, 0.3))
        victim = running.pop(rng.randrange(WRITERS))
        expect(victim.server.process.poll() is None, "a server ended by itself")
        victim.server.process.kill()
        victim.__exit__()
        running.append(Writer(windows, f"writer {WRITERS + kill}", rng).__enter__())
        everyone.append(running[-1])
    for writer in running:
        writer.__exit__()
        writer.check_served()
    windows.run("export", "checked.db", "--private")
    shutil.copyfile(windows.home / "checked.db", linux.store)
    entries = linux.entries()
    for writer in everyone:
        writer.check_kept(entries)
        expect(not writer.refusals, f"{writer.name} was refused: {writer.refusals[:1]}")
    integrity = Machine(linux.program, windows.home).sql("PRAGMA integrity_check")
    expect(integrity == [("ok",)], f"integrity_check: {integrity[:3]}")
    kept = sum(len(writer.texts) for writer in everyone)
    return f"{WRITERS} writers, {KILLS} kills: all {kept} acknowledged entries have their last acknowledged text."


def time_searches(windows: WindowsHome, linux: Machine) -> str:
    rows = journal(100_000)
    write_journal(linux.store, rows)
    linux.run("backup")
    shutil.copyfile(linux.store, windows.store)
    windows.run("backup")
    times: dict[str, list[list[float]]] = defaultdict(lambda: [[], []])
    with windows.serve() as under_wine, linux.serve() as native:
        for turn in range(ROUNDS):
            for name, tool, arguments, _ in calls(turn, rows):
                for server, samples in zip((under_wine, native), times[name]):
                    reply = server.call(tool, **arguments)
                    expect(not server.failed, reply)
                    samples.append(server.ms)
    medians = {name: [statistics.median(samples) for samples in both] for name, both in times.items()}
    return "\n".join(f"{name:20}{wine:7.2f} ms under Wine, {own:6.2f} on Linux: {wine / own:.1f}x"
                     for name, (wine, own) in medians.items())


def main() -> None:
    for step in (check_moves, check_kills, time_searches):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            windows = WindowsHome(unpack(Path(sys.argv[1]), folder), folder / "windows")
            print(step(windows, Machine(sys.argv[2], folder / "linux")), flush=True)


if __name__ == "__main__":
    main()
