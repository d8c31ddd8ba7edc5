"""The work that is cut off, and what must be true afterwards."""

import random
import shutil
import sqlite3
from abc import ABC, abstractmethod
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from machine import (RELEASED_STORE, Machine, Row, expect, expect_same, journal, make_remote, write_csv,
                     write_journal)
from mishaps import Mishap
from writer import Writer


def texts_of(rows: list[Row]) -> list[tuple[str, str]]:
    return [(row[2], row[3]) for row in rows]


class Scenario(ABC):
    """prepare() fills the folder once, and each trial gets it back as it was then."""

    def __init__(self, program: str, old_program: str, folder: Path, entries: int) -> None:
        self.folder = folder
        self.machine = Machine(program, folder / "home")
        self.old_program = old_program
        self.size = entries

    @abstractmethod
    def prepare(self) -> None: ...

    @abstractmethod
    def trial(self, mishap: Mishap, rng: random.Random) -> None: ...

    def fill(self, machine: Machine, rows: list[Row]) -> None:
        write_csv(self.folder / "fill.csv", rows)
        machine.run("import", self.folder / "fill.csv")
        (self.folder / "fill.csv").unlink()


class Writers(Scenario):
    def prepare(self) -> None:
        self.fill(self.machine, journal(50))
        self.before = self.machine.entries()

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        with ExitStack() as stack:
            writers = [Writer(self.machine, f"writer {n}", rng) for n in range(3)]
            for writer in writers:
                stack.enter_context(writer)
            mishap.disturb(self.machine, writers)
        self.machine.check_sound()
        entries = self.machine.entries()
        expect(self.before.items() <= entries.items(), "an earlier entry is gone or changed")
        for writer in writers:
            writer.check_kept(entries)
        for writer in writers[1:]:
            mishap.check_bystander(writer)
        unanswered = len(entries) - len(self.before) - sum(len(writer.texts) for writer in writers)
        expect(unanswered <= writers[0].has_lost_server, f"{unanswered} entries were never acknowledged")


class Add(Scenario):
    def prepare(self) -> None:
        self.fill(self.machine, journal(50))
        self.before = list(self.machine.entries().values())

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        entry = ("added", "word " * 10_000 + "end")
        is_done = mishap.run(self.machine, "add", *entry)
        self.machine.check_sound()
        self.machine.run("add", "later", "text")
        found = list(self.machine.entries().values())
        expect(found == [*self.before, entry, ("later", "text")]
               or (not is_done and found == [*self.before, ("later", "text")]), "entries are gone or changed")


class CsvImport(Scenario):
    """Beside another writer, for whom the import commits in slices."""

    def write_source(self, rows: list[Row]) -> Path:
        write_csv(self.folder / "source.csv", rows)
        return self.folder / "source.csv"

    def prepare(self) -> None:
        rows = journal(self.size + 50)
        self.fill(self.machine, rows[:50])
        self.source = self.write_source(rows[50:])
        self.before = Counter(texts_of(rows[:50]))
        self.after = Counter(texts_of(rows))

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        with Writer(self.machine, "bystander", rng, interval=0.01) as writer:
            is_done = mishap.run(self.machine, "import", self.source)
        self.machine.check_sound()
        mishap.check_bystander(writer)
        self.check(writer, [self.after] if is_done else [self.before, self.after])
        if rng.random() < 0.2:
            self.machine.run("import", self.source)
            self.check(writer, [self.after])

    def check(self, writer: Writer, allowed: list[Counter[tuple[str, str]]]) -> None:
        entries = self.machine.entries()
        writer.check_kept(entries)
        found = Counter(text for entry, text in entries.items() if entry not in writer.texts)
        expect(found in allowed, f"{found.total()} entries, not the {[texts.total() for texts in allowed]} expected")


class Merge(CsvImport):
    def write_source(self, rows: list[Row]) -> Path:
        other = Machine(self.machine.program, self.folder / "other")
        self.fill(other, rows)
        other.run("export", self.folder / "source.db")
        shutil.rmtree(other.home)
        return self.folder / "source.db"


class Adoption(Scenario):
    def prepare(self) -> None:
        rows = journal(self.size)
        write_journal(self.machine.store, rows)
        self.wanted = dict(enumerate(texts_of(rows), 1))

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        mishap.run(self.machine, "stats")
        self.machine.check_sound()
        expect(self.machine.entries() == self.wanted, "the entries are not those of the adopted file")
        check_migration_backup(self.machine, len(self.wanted))


class ReleasedMigration(Scenario):
    def write_store(self, old: Machine) -> None:
        shutil.copyfile(RELEASED_STORE, old.store)

    def prepare(self) -> None:
        old = Machine(self.old_program, self.machine.home)
        self.write_store(old)
        self.wanted = old.export()
        self.trash = old.json("trash", "--private")
        self.rows = old.sql("SELECT count(*) FROM journal_entries")[0][0]

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        # On a full disk the command still succeeds, through a copy, and leaves the store as it was.
        if mishap.run(self.machine, "stats") and not self.machine.sql("PRAGMA table_info(relations)"):
            mishap.note_hit(self.machine)
        self.machine.check_sound()
        expect_same(self.wanted, self.machine.export(), "the export after the migration")
        expect(len(self.machine.json("trash", "--private")) == len(self.trash), "the trash has changed")
        check_migration_backup(self.machine, self.rows)


class LargeMigration(ReleasedMigration):
    def write_store(self, old: Machine) -> None:
        super().write_store(old)
        self.fill(old, journal(self.size // 2))
        old.run("edit", 100, "--title", "edited")
        old.run("remove", 101)


def check_backup(path: Path, rows: int) -> None:
    expect(path.stat().st_size > 0, f"the backup {path.name} is an empty file")
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        expect(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], f"{path.name} is damaged")
        held = db.execute("SELECT count(*) FROM journal_entries").fetchone()[0]
    expect(held == rows, f"{path.name} holds {held} entries of {rows}")


def check_migration_backup(machine: Machine, rows: int) -> None:
    backups = machine.backups("before-migration")
    expect(backups, "there is no backup from before the migration")
    for backup in backups:
        check_backup(backup, rows)


class Purge(Scenario):
    # One word, so that it is looked for in the search index too.
    SECRET = "zqxsecretzqx"

    def prepare(self) -> None:
        rows = journal(self.size // 5)
        rows[::2] = [(row[0], "doomed", f"{self.SECRET} {row[2]}", f"{row[3]} {self.SECRET}", row[4])
                     for row in rows[::2]]
        self.fill(self.machine, rows)
        self.machine.run("backup")
        with self.machine.serve() as server:
            reply = server.call("journal_delete_by_project", project="doomed")
            expect(not server.failed, reply)
        self.kept = self.machine.entries()
        expect(len(self.kept) == len(rows) // 2, "the entries to purge did not reach the trash")

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        command = ("trash", "purge", "--all", "--yes")
        mishap.run(self.machine, *command)
        if rng.random() < 0.5:
            self.machine.check_sound()
        said = self.machine.run(*command)
        backups = self.machine.backups()
        for path in self.machine.home.rglob("*"):
            if path.is_file() and self.SECRET.encode() in path.read_bytes():
                expect(path in backups, f"{path.name} still holds the text, after: {said}")
                expect(str(path) in said, f"the backup {path.name} holds the text, and is not named in: {said}")
        self.machine.check_sound()
        expect(self.machine.entries() == self.kept, "the other entries have changed")
        expect(not self.machine.json("trash"), "the trash is not empty")


class Backup(Scenario):
    def prepare(self) -> None:
        self.fill(self.machine, journal(self.size // 5))
        self.before = self.machine.entries()

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        is_done = mishap.run(self.machine, "backup")
        expect(not is_done or self.machine.backups("manual"), "the acknowledged backup is not there")
        self.machine.check_sound()
        expect(self.machine.entries() == self.before, "the entries have changed")
        self.machine.run("backup")
        for backup in self.machine.backups():
            check_backup(backup, len(self.before))


class Restore(Scenario):
    def prepare(self) -> None:
        self.fill(self.machine, journal(self.size // 5))
        self.backup = self.machine.run("backup").strip()
        self.restored = self.machine.entries()
        self.machine.run("add", "after the backup", "text")
        self.machine.run("edit", 1, "--title", "edited after the backup")
        self.before = self.machine.entries()

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        is_done = mishap.run(self.machine, "restore", self.backup)
        self.machine.check_sound()
        if not is_done and self.machine.entries() == self.before:
            self.machine.run("restore", self.backup)
        expect(self.machine.entries() == self.restored, "the store is neither as it was nor as in the backup")
        kept = self.machine.backups("before-restore")
        expect(kept, "the replaced store was not kept")
        for backup in kept:
            check_backup(backup, len(self.before))
        left = [path.name for path in self.machine.store.parent.rglob("*.partial*")]
        expect(not left, f"partial copies are left after a later restore: {left}")


class Sync(Scenario):
    """The sync that is cut off has both much to pull and much to push."""

    def prepare(self) -> None:
        self.other = Machine(self.machine.program, self.folder / "other")
        remote = make_remote(self.folder / "remote.git")
        rows = journal(self.size // 20 + 10)
        self.fill(self.machine, rows[:10])
        self.machine.run("sync", "--remote", remote)
        self.other.run("sync", "--remote", remote)
        self.fill(self.other, rows[10::2])
        self.other.run("sync")
        self.fill(self.machine, rows[11::2])
        self.wanted = Counter(texts_of(rows))

    def trial(self, mishap: Mishap, rng: random.Random) -> None:
        mishap.run(self.machine, "sync")
        self.machine.check_sound()
        self.machine.run("sync")
        self.other.run("sync")
        ours = self.machine.export(without=["id"])
        expect_same(ours, self.other.export(without=["id"]), "the other store")
        expect(Counter((record["title"], record["body"]) for record in ours.values()) == self.wanted,
               "the stores agree, but not on what was written")
