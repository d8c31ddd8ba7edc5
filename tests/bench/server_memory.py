#!/usr/bin/env python3
"""Times Daybook beside @modelcontextprotocol/server-memory, which holds the same journal with an entity for each entry.

    server_memory.py "ABSOLUTE/daybook mcp" "ABSOLUTE/node ABSOLUTE/server-memory/dist/index.js" [--entries 100000]

Only what both can do is compared: adding, and searching for one piece of text.
"""

import argparse
import json
import shlex
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from corpus import ROUNDS, journal
from mcp_stdio import Server, entry_ids, scratch_env, store_path, write_journal
from speed import calls

COMPARED = ("add", "rare word", "inside a word", "no hit", "phrase")


def peer_call(tool: str, arguments: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    if tool == "journal_search":
        return "search_nodes", {"query": arguments["query"].strip('"')}
    entity = {"name": arguments["title"], "entityType": "entry", "observations": [arguments["description"]]}
    return "create_entities", {"entities": [entity]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", type=shlex.split)
    parser.add_argument("peer", type=shlex.split)
    parser.add_argument("--entries", type=int, default=100_000)
    args = parser.parse_args()
    rows = journal(args.entries)

    samples: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        write_journal(store_path(home), rows)
        graph = home / "memory.jsonl"
        graph.write_text("\n".join(
            json.dumps({"type": "entity", "name": f"{title} {number}", "entityType": project, "observations": [body]})
            for number, (_, project, title, body, _) in enumerate(rows)
        ))
        peers_env = scratch_env(home, MEMORY_FILE_PATH=str(graph))
        with Server(args.command, home) as ours, Server(args.peer, home, peers_env) as peer:
            ours.call("journal_stats")  # Adopts the file.
            for turn in range(ROUNDS):
                for name, tool, arguments, must_find in calls(turn, rows):
                    if name not in COMPARED:
                        continue
                    peer_tool, peer_arguments = peer_call(tool, arguments)
                    found = bool(entry_ids(ours.call(tool, **arguments)))
                    peer_found = "observations" in peer.call(peer_tool, **peer_arguments)
                    if ours.failed or peer.failed or (must_find and not (found and peer_found)):
                        raise SystemExit(f"{name}: wrong answer to {arguments}")
                    samples[name].append((ours.ms, peer.ms))
            samples["resident MB"].append((ours.resident_mb(), peer.resident_mb()))

    for name, pairs in samples.items():
        mine, theirs = (statistics.median(values) for values in zip(*pairs))
        print(f"{name:24}{mine:10.2f}{theirs:10.2f}{theirs / mine:8.1f}x")


if __name__ == "__main__":
    main()
