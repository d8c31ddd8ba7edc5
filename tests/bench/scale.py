#!/usr/bin/env python3
"""Shows how round trips grow with the store: each figure at a large size, as a ratio to a small one in the same run.

    scale.py "ABSOLUTE/daybook mcp" entries [--small 100000] [--large 1000000]
    scale.py "ABSOLUTE/daybook mcp" memories [--small 1000] [--large 100000]

The two servers take turns call by call.
"""

import argparse
import json
import random
import shlex
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from corpus import ROUNDS, WORDS, journal
from mcp_stdio import Server, entry_ids, store_path, write_journal
from speed import calls

Call = tuple[str, str, dict[str, Any], bool]
Calls = Callable[[int], Iterator[Call]]
FAN_OUT = 10


def prepare_entries(command: list[str], home: Path, size: int) -> Calls:
    rows = journal(size)
    write_journal(store_path(home), rows)
    with Server(command, home) as server:
        server.call("journal_stats")
        print(f"{size} entries: handshake {server.start_ms:.0f} ms, adoption {server.ms / 1000:.1f} s")
    return partial(calls, rows=rows)


def prepare_memories(command: list[str], home: Path, size: int) -> Calls:
    """A tree with ten children a node, filled level by level."""
    rng = random.Random(3)
    nodes: list[dict[str, Any]] = [{"description": "root", "children": []}]
    positions: list[list[str]] = [[]]
    for number in range(size):
        parent = number // FAN_OUT
        nodes.append({"description": f"node {number}", "content": " ".join(rng.choices(WORDS, k=20)), "children": []})
        nodes[parent]["children"].append(nodes[-1])
        positions.append([*positions[parent], f"node {number}"])
    (home / "memories.json").write_text(json.dumps(nodes[0]))
    with Server(command, home) as server:
        reply = server.call("journal_import", file_path="memories.json")
        if server.failed:
            raise SystemExit(reply)

    def memory_calls(turn: int) -> Iterator[Call]:
        yield "read_memory", "read_memory", {"position": rng.choice(positions[size // FAN_OUT:])}, False
        parent = rng.choice(positions[size // FAN_OUT // 2:size // FAN_OUT])
        yield "list_children", "list_children", {"position": parent}, False
        added = {"position": parent, "description": f"new {turn}", "content": " ".join(rng.choices(WORDS, k=20))}
        yield "add_memory", "add_memory", added, False

    return memory_calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", type=shlex.split)
    parser.add_argument("kind", choices=("entries", "memories"))
    parser.add_argument("--small", type=int)
    parser.add_argument("--large", type=int)
    args = parser.parse_args()
    is_entries = args.kind == "entries"
    prepare = prepare_entries if is_entries else prepare_memories
    sizes = (args.small or (100_000 if is_entries else 1_000), args.large or (1_000_000 if is_entries else 100_000))

    samples: dict[str, list[list[float]]] = defaultdict(lambda: [[], []])
    with ExitStack() as stack:
        homes = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in sizes]
        sources = [prepare(args.command, home, size) for home, size in zip(homes, sizes)]
        servers = [stack.enter_context(Server(args.command, home)) for home in homes]
        for turn in range(ROUNDS):
            for pair in zip(*(source(turn) for source in sources)):
                for side, (server, (name, tool, arguments, must_find)) in enumerate(zip(servers, pair)):
                    text = server.call(tool, **arguments)
                    if server.failed or (must_find and not entry_ids(text)):
                        raise SystemExit(f"{name}: wrong answer to {arguments}: {text[:200]}")
                    samples[name][side].append(server.ms)

    print(f"{'ms at':24}{sizes[0]:10}{sizes[1]:10}")
    for name, sides in samples.items():
        small, large = (statistics.median(values) for values in sides)
        print(f"{name:24}{small:10.2f}{large:10.2f}{large / small:8.1f}x")


if __name__ == "__main__":
    main()
