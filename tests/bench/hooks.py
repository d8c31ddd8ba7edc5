#!/usr/bin/env python3
"""Times each hook, through the plugin's launcher, on a generated journal and beside a bare `node -e 0`.

    hooks.py ABSOLUTE/daybook [--entries 100000] [--opt-out]

Fails if a hook is not quicker than Node, or one that searches takes more than 0.7 of its time. With --opt-out
another project has capture turned off, which makes every hook look its own project up.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from corpus import ROUNDS, journal
from mcp_stdio import Row, Server, scratch_env, store_path, write_journal

LAUNCHER = Path(__file__).resolve().parents[2] / "resources/plugin/scripts/launch.sh"
NODE = "node -e 0"
ERROR = "ValueError: the ledger checksum of shard {} does not match its manifest"


def conversation(turn: int, project: Path, known: Row) -> Iterator[tuple[str, str, dict[str, Any], str | None]]:
    """Yields the row's name, the event, its fields, and words that its output must hold: with "" it is silent."""
    prompt = {"prompt": f"Add rate limiting to the API, round {turn}"}
    remark = {"prompt": "Go on, please"}
    edit = {"tool_name": "Write", "tool_input": {"file_path": str(project / "limit.ts"), "content": "x = 1\n" * 2000}}
    yield "SessionStart", "SessionStart", {"source": "clear"}, "**["
    yield "UserPromptSubmit, first", "UserPromptSubmit", prompt, None  # It may recall an earlier round.
    yield "UserPromptSubmit", "UserPromptSubmit", remark, ""
    yield "UserPromptSubmit, reminding", "UserPromptSubmit", remark, "journal_auto_capture"
    yield "UserPromptSubmit, hinting", "UserPromptSubmit", {"prompt": f"{known[2]} {known[3][:120]}"}, known[2]
    read = {"tool_name": "Read", "tool_input": {"file_path": str(project / f"src/file{turn}.ts")}}
    yield "PreToolUse, Read", "PreToolUse", read, ""
    command = {"tool_name": "Bash", "tool_input": {"command": "git status"}}
    yield "PostToolUse, Bash", "PostToolUse", command, ""
    failure = {"tool_name": "Bash", "tool_input": {"command": "make check"}, "error": ERROR.format(turn)}
    yield "PostToolUseFailure, hinting", "PostToolUseFailure", failure, "manifest"
    yield "PreToolUse", "PreToolUse", {"tool_name": "mcp__plugin_daybook_db__recall"}, "allow"
    yield "PostToolUse", "PostToolUse", edit, ""
    yield "PreCompact, adding", "PreCompact", {"trigger": "auto"}, ""
    yield "Stop", "Stop", {"last_assistant_message": "The limiter is in. " * 50}, ""
    yield "SessionEnd, updating", "SessionEnd", {"reason": "clear"}, ""


def measure(daybook: Path, node: str, home: Path, size: int, opts_out: bool) -> dict[str, float]:
    """Median milliseconds from start to exit, Node and the hooks taking turns."""
    project = home / "project-1"
    project.mkdir()
    (home / "bin").mkdir()
    (home / "bin/daybook").symlink_to(daybook)
    env = scratch_env(home, PATH=f"{home}/bin:/usr/bin:/bin")

    def timed(command: list[str], stdin: str = "") -> tuple[float, str]:
        time.sleep(0.03)  # What the last process left running must not slow this one.
        started = time.perf_counter()
        done = subprocess.run(command, input=stdin, env=env, cwd=project, capture_output=True, text=True, check=True)
        return (time.perf_counter() - started) * 1000, done.stdout

    timed(["git", "init"])
    timed(["git", "-c", "user.name=Test", "-c", "user.email=t@test.invalid", "commit", "--allow-empty", "-m", "Start"])
    rows = journal(size)
    fix = (rows[0][0], project.name, "Ledger check failed", ERROR.format(99) + "\nFixed by writing it last.", None)
    write_journal(store_path(home), [fix, *rows])
    known = [row for row in rows if row[1] == project.name]
    timed([str(daybook), "brief"])
    if opts_out:
        timed([str(daybook), "capture", "off", "project-2"])

    samples: dict[str, list[float]] = defaultdict(list)
    with Server([str(daybook), "mcp"], home) as server:  # As in a conversation, the server has the store open.
        server.call("journal_stats")
        for turn in range(ROUNDS):
            for name, event, fields, expected in conversation(turn, project, known[turn * 97]):
                samples[NODE].append(timed([node, "-e", "0"])[0])
                payload = {"hook_event_name": event, "session_id": f"s{turn}", "cwd": str(project), **fields}
                ms, output = timed([str(LAUNCHER), "hook"], json.dumps(payload))
                if expected is not None and (expected not in output or (output and not expected)):
                    raise SystemExit(f"{name}: wrong output in round {turn}: {output[:200]!r}")
                samples[name].append(ms)
    failures = home / ".local/state/daybook/hook-failures.log"
    if failures.exists():
        raise SystemExit(failures.read_text())
    return {name: statistics.median(values) for name, values in samples.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("daybook", type=Path)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--opt-out", action="store_true")
    args = parser.parse_args()
    node = shutil.which("node")
    if not node:
        raise SystemExit("This compares with Node, which is not installed.")
    with tempfile.TemporaryDirectory() as home:
        medians = measure(args.daybook.resolve(), node, Path(home), args.entries, args.opt_out)

    too_slow = []
    for name, ms in medians.items():
        share = ms / medians[NODE]
        print(f"{name:30}{ms:8.1f} ms{share:7.2f}")
        if name != NODE and share > (0.7 if name.startswith(("UserPromptSubmit", "PostToolUseFailure")) else 1):
            too_slow.append(name)
    if too_slow:
        raise SystemExit(f"Too slow: {'; '.join(too_slow)}")


if __name__ == "__main__":
    main()
