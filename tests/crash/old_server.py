"""A 0.1.0 server that still has the store open while it is migrated, as after a package upgrade."""

import random
import shutil
import time
from pathlib import Path
from typing import Any

from machine import RELEASED_STORE, Machine, Server, expect, expect_same, journal, write_csv
from writer import Writer

CANARY = "canary sings in the mine"
READS = 11  # So many of calls() come first, and write nothing.


def calls(folder: Path, entry: int, note: int, change: int) -> list[tuple[str, dict[str, Any], str]]:
    """Each tool, its arguments, and a part of the right answer. For a write, that is a part of the next export."""
    return [
        ("recall", {"query": "canary"}, CANARY),
        ("journal_search", {"query": "canary"}, CANARY),
        ("journal_time_query", {"time_expression": "last 2 days", "query": "canary"}, CANARY),
        ("journal_list_recent", {"project": "aviary"}, CANARY),
        ("journal_get", {"entry_ids": [entry]}, CANARY),
        ("journal_list_projects", {}, "aviary"),
        ("journal_stats", {}, "aviary"),
        ("read_memory", {"position": ["bird"]}, CANARY),
        ("list_children", {"position": []}, "bird"),
        ("note_list", {"all": True}, CANARY),
        ("journal_export", {"file_path": str(folder / "by-server.json")}, CANARY),
        ("journal_add", {"title": "late add", "description": "text"}, "late add"),
        ("journal_auto_capture", {"title": "late capture", "description": "text"}, "late capture"),
        ("journal_edit", {"entry_id": entry, "title": "late edit"}, "late edit"),
        ("journal_import", {"file_path": str(folder / "late.csv")}, "late import"),
        ("add_memory", {"position": [], "description": "late memory"}, "late memory"),
        ("edit_memory", {"position": ["bird"], "content": "late content"}, "late content"),
        ("note_add", {"text": "late note"}, "late note"),
        ("move_memory", {"position": ["perch"], "new_parent": ["bird"]}, ""),
        ("remove_memory", {"position": ["bird"]}, ""),
        ("note_remove", {"note_id": note}, ""),
        ("undo", {"change_id": change}, ""),
        ("journal_delete", {"entry_id": entry}, ""),
        ("journal_delete_by_project", {"project": "project-1"}, ""),
    ]


def says_to_restart(message: str) -> bool:
    return "restart" in message.lower()


def check_tools(server: Server, new: Machine, planned: list[tuple[str, dict[str, Any], str]]) -> int:
    """Returns how many tools still work."""
    expect({tool["name"] for tool in server.tools} == {call[0] for call in planned}, "not every tool is tried")
    working = 0
    before = new.export()
    for number, (tool, arguments, wanted) in enumerate(planned):
        reply = server.call(tool, **arguments)
        if server.failed:
            expect(says_to_restart(reply), f"{tool} failed without saying to restart: {reply}")
            continue
        working += 1
        after = new.export()
        if tool == "journal_export":
            reply = Path(arguments["file_path"]).read_text()
        if number < READS:
            expect(wanted in reply, f"{tool} answered without {wanted!r}: {reply[:300]}")
        else:
            expect(after != before and wanted in str(after), f"{tool} was acknowledged, but did not write: {reply}")
        before = after
    expect_same(before, new.export(), "after the refused calls")
    return working


def check_late_start(old: Machine, new: Machine) -> None:
    before = new.export()
    for command in (["add", "too late"], ["search", "canary"], ["stats"]):
        done = old.attempt(*command)
        expect(done.returncode > 0 and (says_to_restart(done.stderr) or "newer Daybook" in done.stderr),
               f"0.1.0's `{command[0]}` on the migrated store ended with {done.returncode}: {done.stderr}")
    new.check_sound()
    expect_same(before, new.export(), "after 0.1.0 was refused")


def migrates_under_server(program: str, old_program: str, rng: random.Random, folder: Path) -> str:
    old, new = Machine(old_program, folder), Machine(program, folder)
    shutil.copyfile(RELEASED_STORE, old.store)
    write_csv(folder / "rows.csv", journal(rng.randrange(20, 2000)))
    write_csv(folder / "late.csv", [("2025-01-01 10:00:00", None, "late import", "text", None)])
    old.run("import", folder / "rows.csv")
    entry = old.json("add", "canary", CANARY, "--project", "aviary")["id"]

    with Writer(old, "0.1.0", rng, interval=rng.choice((0, 0.002, 0.02))) as writer, old.serve() as idle:
        for name in ("bird", "perch"):
            idle.call("add_memory", position=[], description=name, content=CANARY)
            expect(not idle.failed, f"0.1.0 did not add the memory {name}")
        idle.call("note_add", text=CANARY)
        note = next(record["id"] for record in old.export().values() if record["kind"] == "notes"
                    and record["body"] == CANARY)
        idle.call("journal_add", title="to be undone", description="text")
        change = next(item["change"] for item in old.json("history", "-n", 200) if "to be undone" in item["summary"])
        time.sleep(rng.uniform(0.05, 0.3))
        new.run("stats")
        time.sleep(0.1)
        writer.stop()

        expect(writer.texts and not writer.has_lost_server, "the 0.1.0 server wrote nothing, or ended")
        for refusal in writer.refusals:
            expect(says_to_restart(refusal), f"a write failed without saying to restart: {refusal}")
        writer.check_kept(new.entries())
        # One server was writing all along, and the other sees the change only now.
        working = check_tools(idle, new, calls(folder, entry, note, change))
        if not working:
            check_tools(writer.server, new, calls(folder, entry, note, change))
            check_late_start(old, new)
    new.check_sound()
    check_late_start(old, new)
    expect(new.backups("before-migration"), "there is no backup from before the migration")
    return f"{len(writer.texts)} acknowledged entries kept; {working} tools work, and the others say to restart"
