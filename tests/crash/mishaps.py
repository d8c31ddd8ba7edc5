"""What goes wrong while a command runs: it is killed, or its disk fills up."""

import os
import random
import re
import signal
import sqlite3
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from machine import PATIENCE, Machine, expect
from writer import Writer


class Mishap(ABC):
    """Its first run is left alone, and measured to choose the random points of the later ones."""

    def __init__(self) -> None:
        self.rng = random.Random()
        self.has_hit = False
        self.was_midway = False  # Long work had committed a part of itself.

    @abstractmethod
    def run(self, machine: Machine, *args: object) -> bool:
        """Returns whether the command said that it was done."""

    @abstractmethod
    def disturb(self, machine: Machine, writers: list[Writer]) -> None:
        """Strikes writers that are running."""

    @abstractmethod
    def check_bystander(self, writer: Writer) -> None:
        """Checks how another writer was served meanwhile."""

    def note_hit(self, machine: Machine) -> None:
        self.has_hit = True
        with suppress(sqlite3.Error):  # It may be too early for the table.
            self.was_midway = bool(machine.sql("SELECT 1 FROM long_work"))


class Kill(Mishap):
    seconds: float | None = None

    def run(self, machine: Machine, *args: object) -> bool:
        with machine.start(*args) as process:
            started = time.perf_counter()
            try:
                said = process.communicate(timeout=self.rng.uniform(0, self.seconds) if self.seconds else PATIENCE)[0]
            except subprocess.TimeoutExpired:
                process.kill()
                said = process.communicate()[0]
                expect(self.seconds, f"`{args[0]}` hung")
        if process.returncode == -signal.SIGKILL:
            self.note_hit(machine)
            return False
        expect(process.returncode == 0, f"`{args[0]}` ended with {process.returncode}: {said}")
        taken = time.perf_counter() - started
        # A first run that happened to be slow would make most kills come too late.
        self.seconds = (self.seconds * 3 + taken * 1.1) / 4 if self.seconds else taken * 1.1
        return True

    def disturb(self, machine: Machine, writers: list[Writer]) -> None:
        time.sleep(self.rng.uniform(0.005, 0.1))
        victim = writers[0].server.process
        victim.kill()
        expect(victim.wait() == -signal.SIGKILL, f"a server had ended by itself, with {victim.returncode}")
        self.has_hit = True
        time.sleep(0.02)

    def check_bystander(self, writer: Writer) -> None:
        writer.check_served()


class FullDisk(Mishap):
    """For a file system that is small and the test's own."""

    needed: int | None = None

    def __init__(self, disk: Path) -> None:
        super().__init__()
        self.disk = disk

    def free_bytes(self) -> int:
        state = os.statvfs(self.disk)
        return state.f_bavail * state.f_frsize

    @contextmanager
    def leaving(self, room: int) -> Iterator[None]:
        ballast = self.disk / "ballast"
        with ballast.open("wb", buffering=0) as file, suppress(OSError):
            while (excess := self.free_bytes() - room) > 0:
                file.write(bytes(min(excess, 1 << 20)))
        try:
            yield
        finally:
            ballast.unlink()

    def measure(self, machine: Machine, *args: object) -> None:
        before = least = self.free_bytes()
        with machine.start(*args) as process:
            while process.poll() is None:
                least = min(least, self.free_bytes())
                time.sleep(0.001)
            expect(process.returncode == 0, f"`{args[0]}` failed with room to spare: {process.communicate()[0]}")
        self.needed = before - least

    def run(self, machine: Machine, *args: object) -> bool:
        if self.needed is None:
            self.measure(machine, *args)
            return True
        # Half the time cubed, to reach the first small writes too.
        room = int(self.needed * self.rng.random() ** self.rng.choice((1, 3)))
        with self.leaving(room):
            done = machine.attempt(*args)
        if done.returncode != 0:
            self.note_hit(machine)
            expect(done.returncode > 0 and blames_disk(done.stderr),
                   f"with {room} bytes free, `{args[0]}` ended with {done.returncode}: {done.stderr}")
        return done.returncode == 0

    def disturb(self, machine: Machine, writers: list[Writer]) -> None:
        with self.leaving(self.rng.randrange(300_000)):
            deadline = time.monotonic() + 2
            while not all(writer.refusals for writer in writers) and time.monotonic() < deadline:
                time.sleep(0.01)
            for writer in writers:
                writer.stop()
        self.has_hit = any(writer.refusals for writer in writers)
        for writer in writers:
            writer.write()
            expect(not writer.server.failed, f"with room again, a server still refuses: {writer.refusals[-1:]}")
        self.check_bystander(writers[0])

    def check_bystander(self, writer: Writer) -> None:
        expect(not writer.has_lost_server, f"the server of {writer.name} ended or hung")
        for refusal in writer.refusals:
            expect(blames_disk(refusal), f"on a full disk, a server said: {refusal}")


def blames_disk(message: str) -> bool:
    return bool(re.search(r"\b(full|space|room)\b", message, re.IGNORECASE))
