#!/usr/bin/env python3
"""Times a search over HTTP with a kept connection against one over stdio, and has many clients add at once.

    http_speed.py DAYBOOK [--entries 100000] [--clients 50]

Fails if HTTP takes more than twice as long, or an add is refused or lost.
"""

import argparse
import json
import socket
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from corpus import ROUNDS, journal
from mcp_stdio import Server, entry_ids, program_path, scratch_env, store_path, write_journal

ADDS_EACH = 20


class HttpClient:
    """As bare as the client on stdio, so that the servers are compared."""

    def __init__(self, address: str, token: str) -> None:
        place = urlsplit(address)
        self._head = f"POST /mcp HTTP/1.1\r\nHost: {place.netloc}\r\nAuthorization: Bearer {token}\r\n"
        self._socket = socket.create_connection((place.hostname, place.port or 80))
        self._input = self._socket.makefile("rb")
        self.ms = 0.0

    def call(self, tool: str, **arguments: str) -> str:
        params = {"name": tool, "arguments": arguments}
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
        started = time.perf_counter()
        self._socket.sendall(f"{self._head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        length = 0
        while (line := self._input.readline()).strip():
            if line.startswith(b"Content-Length:"):
                length = int(line.split()[1])
        reply = json.loads(self._input.read(length))
        self.ms = (time.perf_counter() - started) * 1000
        return str(reply["result"]["content"][0]["text"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", type=program_path)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--clients", type=int, default=50)
    args = parser.parse_args()
    rows = journal(args.entries)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        write_journal(store_path(home), rows)
        command = [args.program, "serve", "--http", "0", "--token"]
        with subprocess.Popen(command, env=scratch_env(home), stdout=subprocess.PIPE, text=True) as served:
            try:
                assert served.stdout
                address, token = served.stdout.readline().strip(), served.stdout.readline().strip()
                with Server([args.program, "mcp"], home) as stdio:
                    clients = (HttpClient(address, token), stdio)
                    samples: tuple[list[float], ...] = ([], [])
                    for turn in range(10 * ROUNDS):
                        for side in (turn % 2, 1 - turn % 2):
                            found = clients[side].call("journal_search", query=rows[turn * 7919 % len(rows)][2])
                            assert entry_ids(found), found
                            samples[side].append(clients[side].ms)
                over_http, over_stdio = (statistics.median(times) for times in samples)
                print(f"HTTP search: {over_http:.2f} ms, {over_http / over_stdio:.2f}x stdio's {over_stdio:.2f} ms")

                def add_many(number: int) -> int:
                    client = HttpClient(address, token)
                    return sum("created" in client.call("journal_add", title=f"{number} {turn}", description="crowded")
                               for turn in range(ADDS_EACH))

                with ThreadPoolExecutor(args.clients) as pool:
                    acknowledged = sum(pool.map(add_many, range(args.clients)))
            finally:
                served.kill()
        stats = subprocess.check_output([args.program, "stats", "--json"], env=scratch_env(home))
    kept, sent = json.loads(stats)["entries"] - len(rows), args.clients * ADDS_EACH
    print(f"{args.clients} clients at once: {sent} adds, {acknowledged} acknowledged, {kept} in the store")
    if over_http > 2 * over_stdio or not sent == acknowledged == kept:
        raise SystemExit("Too slow, or an add was lost.")


if __name__ == "__main__":
    main()
