#!/usr/bin/env python3
"""Times the import of past conversations against `jq`, and of a git history against `git log` and a plain import.

    past_speed.py DAYBOOK [--megabytes 1000] [--repository PATH]

The transcripts are generated in Claude Code's format. As in real ones, most of their bytes are tools' results.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import tempfile
import time
import uuid
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from corpus import WORDS
from mcp_stdio import program_path, scratch_env


def run(command: list[str], home: Path) -> tuple[float, float, bytes]:
    """Seconds, peak resident megabytes, and the start of the output."""
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        with subprocess.Popen(command, env=scratch_env(home), cwd=home, stdout=output) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status != 0:
            raise SystemExit(f"{command[:3]} failed")
        output.seek(0)
        return seconds, usage.ru_maxrss / 1024, output.read(1 << 20)


def messages(rng: random.Random, folder: str, listings: list[str]) -> Iterator[tuple[str, Any]]:
    def prose(count: int) -> str:
        return " ".join(rng.choices(WORDS[:3000], k=count)) + "."

    for exchange in range(rng.randint(2, 12)):
        yield "user", "Fix " + prose(25)
        for step in range(rng.randint(4, 16)):
            call, path = f"toolu_{exchange}_{step}", f"{folder}/src/{rng.choice(WORDS[:200])}.py"
            tool = rng.choice(["Read", "Read", "Edit", "Bash"])
            arguments = {"command": "make check"} if tool == "Bash" else {"file_path": path}
            yield "assistant", [{"type": "text", "text": prose(12)},
                                {"type": "tool_use", "id": call, "name": tool, "input": arguments}]
            failed = tool == "Bash" and rng.random() < 0.3
            result = rng.choice(listings) + ("\nValueError: " + prose(6) if failed else "")
            yield "user", [{"type": "tool_result", "tool_use_id": call, "content": result, "is_error": failed}]
        yield "assistant", [{"type": "text", "text": prose(90)}]


def write_transcripts(projects: Path, megabytes: int) -> list[str]:
    rng = random.Random(4)
    listings = ["\n".join(f'{line}\t    log("{" ".join(rng.choices(WORDS, k=5))}")' for line in range(length))
                for length in (2, 5, 20, 40, 80, 160, 400)]
    files: list[str] = []
    written = 0
    while written < megabytes * 1e6:
        session, folder = str(uuid.UUID(int=rng.getrandbits(128))), f"/home/dev/app{len(files) % 12}"
        path = projects / folder.replace("/", "-") / f"{session}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        parent, when = None, datetime(2025, 1, 1) + timedelta(hours=len(files))
        with path.open("w") as file:
            for role, content in messages(rng, folder, listings):
                own, when = str(uuid.UUID(int=rng.getrandbits(128))), when + timedelta(seconds=9)
                line = {"parentUuid": parent, "isSidechain": False, "type": role,
                        "message": {"role": role, "content": content}, "uuid": own,
                        "timestamp": when.isoformat() + ".000Z", "cwd": folder, "sessionId": session,
                        "version": "2.1.358", "gitBranch": "main"}
                written += file.write(json.dumps(line, separators=(",", ":")) + "\n")
                parent = own
        files.append(str(path))
    return files


def imported(program: str, home: Path, *source: str) -> tuple[float, float, int]:
    seconds, megabytes, reply = run([program, "import", *source, "--yes", "--json"], home)
    return seconds, megabytes, json.loads(reply)["added"]["entries"]


def time_transcripts(program: str, megabytes: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        projects = home / ".claude/projects"
        files = write_transcripts(projects, megabytes)
        os.sync()
        jq = run(["jq", "-c", ".type", *files], home)[0]
        first, peak, added = imported(program, home, str(projects))
        second, _, again = imported(program, home, str(projects))
    if added < len(files) or again:
        raise SystemExit(f"{len(files)} conversations gave {added} entries, and then {again}")
    print(f"{megabytes} MB, {added} entries: {first:.1f} s, {first / jq:.2f}x jq, {peak:.0f} MB;"
          f" again 1/{first / second:.0f} of that", flush=True)
    return first


def time_history(program: str, repository: str) -> None:
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        git = ["git", "-C", repository, "log"]
        listing = run([*git, "--name-only"], Path(one))[0]
        seconds, peak, added = imported(program, Path(one), "--git", repository)
        log = subprocess.check_output([*git, "-z", f"-{added}", "--format=%aI%x01%s%x01%b"], env=scratch_env(Path(one)))
        with Path(other, "commits.csv").open("w", newline="") as file:
            rows = (commit.split("\1", 2) for commit in log.decode(errors="replace").split("\0") if commit)
            csv.writer(file).writerows([("date", "title", "description"), *rows])
        plain = imported(program, Path(other), "commits.csv")[0]
    print(f"{added} commits: {seconds:.1f} s, {peak:.0f} MB; {seconds / (listing + plain):.2f}x git log's"
          f" {listing:.1f} s and a plain import's {plain:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=program_path)
    parser.add_argument("--megabytes", type=int, default=1000)
    parser.add_argument("--repository", type=program_path)
    args = parser.parse_args()
    if args.megabytes:
        tenth = time_transcripts(args.program, args.megabytes // 10)
        print(f"Ten times the input: {time_transcripts(args.program, args.megabytes) / tenth:.1f}x the time")
    if args.repository:
        time_history(args.program, args.repository)


if __name__ == "__main__":
    main()
