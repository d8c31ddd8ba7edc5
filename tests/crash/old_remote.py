"""A sync remote that release 0.1.0 and this Daybook share."""

import json
import subprocess
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from machine import Machine, Records, expect, expect_same, make_remote


def share_remote(first: str, second: str, folder: Path) -> tuple[Machine, Machine]:
    remote = make_remote(folder / "remote.git")
    machines = Machine(first, folder / "first"), Machine(second, folder / "second")
    for machine in machines:
        machine.run("add", f"begun on {machine.home.name}")
        machine.run("sync", "--remote", remote)
    machines[0].run("sync")
    return machines


def find(machine: Machine, title: str) -> dict[str, Any]:
    return next((record for record in machine.export().values() if record.get("title") == title), {})


def shared(machine: Machine) -> Records:
    return {uid: record for uid, record in machine.export(without=["id"]).items() if not record["private"]}


def expect_equal(one: Machine, other: Machine, what: str) -> None:
    # 0.1.0's side has fewer fields, and so goes first.
    fewer, more = sorted((shared(one), shared(other)), key=lambda records: sum(map(len, records.values())))
    expect_same(fewer, more, what)


def change_by_import(machine: Machine, title: str, key: str, value: object) -> None:
    """Reaches fields that the command line has no flag for. Without a new text, the record may count as known."""
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
    record = find(machine, title) | {key: value, "body": f"with {key}", "updated_at": now}
    del record["kind"]
    path = machine.home / "change.json"
    path.write_text(json.dumps({"format": "daybook", "version": 1, "entries": [record]}))
    said = machine.run("import", path, "--private")
    expect(find(machine, title).get(key) == value, f"the import did not set {key}: {said}")


def remote_holds(folder: Path, text: str) -> bool:
    return subprocess.run(["git", "-C", folder / "remote.git", "grep", "-qF", text, "HEAD"]).returncode == 0


def check_travel(source: Machine, target: Machine, folder: Path) -> None:
    name = source.home.name

    def send(what: str) -> None:
        source.run("sync")
        target.run("sync")
        expect_equal(source, target, f"{what} from {source.program}")

    def is_in_trash(title: str) -> bool:
        return title in target.run("trash", "--private")

    for title in ("edited", "removed", "hidden"):
        source.run("add", f"{name} {title}", "text ✓", "--project", "shop", "--tag", "one,two")
    source.run("add", f"{name} excluded", "--project", f"project-{name}")
    source.run("add", f"{name} private", "--private")
    source.run("memory", "add", f"{name} memory")
    source.run("notes", "add", f"{name} note")
    send("new records")
    expect(not find(target, f"{name} private") and not remote_holds(folder, f"{name} private"), "a private one left")

    source.run("edit", find(source, f"{name} edited")["id"], "--description", "later text", "--tag", "two,three")
    target.run("edit", find(target, f"{name} edited")["id"], "--project", "moved")
    target.run("sync")
    send("edits on both sides")
    edited = find(target, f"{name} edited")
    expect((edited["body"], sorted(edited["tags"]), edited["project"]) == ("later text", ["three", "two"], "moved"),
           f"the edits did not merge: {edited}")

    removed = find(source, f"{name} removed")["id"]
    source.run("remove", removed)
    send("a removal")
    expect(is_in_trash(f"{name} removed"), "a removed entry is not in the other trash")
    source.run("trash", "restore", "entry", removed)
    send("a return from the trash")
    source.run("remove", removed)
    source.run("trash", "purge", "entry", removed, "--yes")
    send("a purge")
    expect(not is_in_trash(f"{name} removed") and not remote_holds(folder, f"{name} removed"), "a purged one stays")

    change_by_import(source, f"{name} hidden", "private", True)
    send("an entry made private")
    expect(not find(target, f"{name} hidden") and not remote_holds(folder, f"{name} hidden"), "a private one stays")

    source.run("sync", "--exclude", f"project-{name}")
    target.run("sync")
    expect(not find(target, f"{name} excluded") and not remote_holds(folder, f"{name} excluded"),
           "an excluded one stays")
    source.run("sync", "--include", f"project-{name}")
    send("a project included again")
    expect(find(target, f"{name} excluded"), "an included one did not return")


def syncs_both_ways(first: str, second: str, folder: Path) -> str:
    one, other = share_remote(first, second, folder)
    check_travel(one, other, folder)
    check_travel(other, one, folder)
    for machine in (one, other):
        machine.check_sound()
    return "edits, tags, trash, purge and privacy travel both ways"


def stops_at_new_field(program: str, old_program: str, key: str, value: str, folder: Path) -> str:
    new, old = share_remote(program, old_program, folder)
    old.run("add", "unsent before")
    change_by_import(new, "begun on first", key, value)
    new.run("sync")
    for title in ("unsent after", "unsent at last"):
        done = old.attempt("sync")
        expect(done.returncode > 0 and "Update Daybook" in done.stderr,
               f"0.1.0's sync ended with {done.returncode}: {done.stdout}{done.stderr}")
        said = done.stdout + done.stderr + old.attempt("sync", "--status").stdout + old.attempt("doctor").stdout
        expect("damage" not in said.lower(), f"0.1.0 reports damage: {said}")
        old.run("add", title)
        new.run("sync")

    upgraded = Machine(program, old.home)
    upgraded.run("sync")
    new.run("sync")
    expect_same(shared(new), shared(upgraded), "the upgraded store")
    expect_same(shared(upgraded), shared(new), "the other store")
    for title in ("unsent before", "unsent after", "unsent at last"):
        expect(find(new, title), f"the entry {title!r} is lost")
    expect(find(upgraded, "begun on first").get(key) == value, f"{key} did not arrive")
    upgraded.check_sound()
    return "0.1.0 asks for an update, and after that both stores are equal"
