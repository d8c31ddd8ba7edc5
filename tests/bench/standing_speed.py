#!/usr/bin/env python3
"""Times the filters on how entries stand against a tag search, and an add against an older build, inside a repository.

    standing_speed.py DAYBOOK [--old OLD_DAYBOOK] [--entries 100000]

A fifth of the entries are imported commits, a third have files, and one in 50 to 1,000 has each other property.
Every search must fill its page of 20, and an add comes between rounds. Each is asked twice: the first time, git is
asked about those files of the hits that this server has not met. That is the reply's cost, whatever found the hits. The
newest entries of a tag are soon all met, so `#TAG before:DAY` shows a tag search that pays it too.
"""

import argparse
import json
import random
import statistics
import subprocess
import tempfile
import uuid
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from corpus import ROUNDS, TAGS, journal
from mcp_stdio import Row, Server, entry_ids, program_path, scratch_env, store_path, write_journal

PROJECT = "work"
FILES = [f"src/part{part}/file{number}.c" for part in range(20) for number in range(10)]
FILTERS = """is:open is:done is:replaced is:confirmed is:pinned file:FILE file:FOLDER branch:BRANCH source:git
source:conversation by:me by:agent -is:open -is:replaced -file:src -source:git -by:me""".split()


def make_repository(home: Path) -> list[str]:
    """Makes `home` a repository, and gives its commits. The last removes or renames some of the files."""
    def git(*arguments: str) -> str:
        command = ["git", "-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", *arguments]
        return subprocess.check_output(command, cwd=home, env=scratch_env(home), text=True)

    git("init", "--quiet", "--initial-branch=main")
    for turn in range(30):
        for name in FILES if turn == 0 else FILES[turn::30]:
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text("".join(f"{name} {line} {turn * (line % 3)}\n" for line in range(300)))
        git("add", "src")
        git("commit", "--quiet", f"--message=Step {turn}")
    git("rm", "--quiet", *FILES[::17])
    git("mv", "src/part3", "src/moved")
    git("commit", "--quiet", "--message=Tidy")
    return git("rev-list", "--reverse", "HEAD~").split()


def entries(rows: list[Row], commits: list[str]) -> list[dict[str, Any]]:
    rng = random.Random(3)
    made: list[dict[str, Any]] = []
    for index, (when, _, title, body, tags) in enumerate(rows):
        entry: dict[str, Any] = {
            "uid": str(uuid.UUID(int=rng.getrandbits(128))), "created_at": when.replace(" ", "T") + "Z",
            "project": PROJECT, "title": title, "body": body, "tags": (tags or "").split(","),
            "branch": f"branch-{rng.randrange(50)}", "commit": commits[index * len(commits) // len(rows)],
            "status": rng.choices([None, "open", "done"], [978, 2, 20])[0],
            "source": rng.choices([None, "git", "conversation"], [79, 20, 1])[0],
            "confirmed": rng.random() < 0.005, "pinned": rng.random() < 0.001,
            "files": rng.sample(FILES, 2) if rng.random() < 1 / 3 else [],
        }
        if made and rng.random() < 0.02:
            entry["replaces"] = [rng.choice(made[-500:])["uid"]]
        made.append(entry)
    return made


def add(server: Server, rows: list[Row], turn: int) -> None:
    """A title and a text of the journal's own words, so that there are entries on the same subject to look at."""
    _, _, title, body, _ = rows[turn * 7919 % len(rows)]
    text = server.call("journal_add", title=f"{title} again {turn}", description=" ".join(body.split()[::-2]))
    if server.failed:
        raise SystemExit(text)


def time_filters(program: str, rows: list[Row]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder) / PROJECT
        home.mkdir()
        export = {"format": "daybook", "version": 1, "entries": entries(rows, make_repository(home))}
        (home / "export.json").write_text(json.dumps(export))
        subprocess.run([program, "import", "export.json"], cwd=home, env=scratch_env(home), check=True,
                       stdout=subprocess.DEVNULL)
        samples: dict[str, list[float]] = defaultdict(list)
        repeats: dict[str, list[float]] = defaultdict(list)
        with Server([program, "mcp"], home) as server:
            for turn in range(20):
                add(server, rows, ROUNDS + turn)
            for turn in range(ROUNDS):
                add(server, rows, turn)
                for name in ["#TAG", "#TAG before:DAY", *FILTERS]:
                    query = (name.replace("TAG", TAGS[turn % len(TAGS)]).replace("FILE", FILES[turn * 9])
                             .replace("FOLDER", f"src/part{turn % 20}").replace("BRANCH", f"branch-{turn}")
                             .replace("DAY", rows[(turn + 2) * len(rows) // (ROUNDS + 4)][0][:10]))
                    for times in (samples, repeats):
                        if len(entry_ids(server.call("journal_search", query=query))) != 20:
                            raise SystemExit(f"{query} did not fill its page")
                        times[name].append(server.ms)
    for name, values in samples.items():
        median = statistics.median(values)
        print(f"{name:22}{median:8.2f} ms {median / statistics.median(samples['#TAG']):6.2f}x a tag search,"
              f" again {statistics.median(repeats[name]) / statistics.median(repeats['#TAG']):.2f}x")


def time_adds(programs: list[str], rows: list[Row]) -> None:
    with ExitStack() as stack:
        servers = []
        for program in programs:
            home = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "project-1"
            write_journal(store_path(home), rows)
            make_repository(home)
            servers.append(stack.enter_context(Server([program, "mcp"], home)))
            servers[-1].call("journal_list_recent")
        samples: list[list[float]] = [[] for _ in programs]
        for turn in range(5 * ROUNDS):
            for server, mine in zip(servers, samples):
                add(server, rows, turn)
                mine.append(server.ms)
    new, old = (statistics.median(mine) for mine in samples)
    print(f"add in a repository   {new:8.2f} ms {new / old:6.2f}x the older build's {old:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=program_path)
    parser.add_argument("--old", type=program_path)
    parser.add_argument("--entries", type=int, default=100_000)
    args = parser.parse_args()
    rows = journal(args.entries)
    time_filters(args.program, rows)
    if args.old:
        time_adds([args.program, args.old], rows)


if __name__ == "__main__":
    main()
