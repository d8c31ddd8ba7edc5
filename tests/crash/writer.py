"""An MCP client that writes in a loop and remembers what its server acknowledged."""

import random
import re
import threading
from contextlib import suppress
from typing import Protocol

from machine import Server, expect


class Serves(Protocol):
    def serve(self) -> Server: ...


class Writer:
    """Adds and edits entries on a thread of its own, while it is entered."""

    def __init__(self, machine: Serves, name: str, rng: random.Random, interval: float = 0) -> None:
        self.name = name
        self.server = machine.serve()
        self.refusals: list[str] = []
        self.has_lost_server = False
        # By id: the last acknowledged text, then that of an edit which was never answered.
        self.texts: dict[int, list[str]] = {}
        self._rng = random.Random(rng.random())
        self._interval = interval
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._loop)

    def __enter__(self) -> "Writer":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.server.__exit__()

    def stop(self) -> None:
        """Ends the writing, and leaves the server running."""
        self._stop.set()
        self._thread.join()

    def write(self) -> None:
        text = f"text {self._rng.getrandbits(64):x} " + "filler " * self._rng.randrange(300) + "end"
        if self.texts and self._rng.random() < 0.4:
            entry = self._rng.choice(list(self.texts))
            self.texts[entry].append(text)
            reply = self.server.call("journal_edit", entry_id=entry, description=text)
            self.texts[entry] = self.texts[entry][:-1] if self.server.failed else [text]
        else:
            reply = self.server.call("journal_add", title=f"written by {self.name}", description=text)
            if not self.server.failed:
                self.texts[int(re.findall(r"ID: (\d+)", reply)[0])] = [text]
        if self.server.failed:
            self.refusals.append(reply)

    def _loop(self) -> None:
        self.has_lost_server = True
        with suppress(EOFError, OSError):
            while not self._stop.wait(self._interval):
                self.write()
            self.has_lost_server = False

    def check_kept(self, entries: dict[int, tuple[str, str]]) -> None:
        for entry, texts in self.texts.items():
            expect(entry in entries, f"the acknowledged entry {entry} is gone")
            title, text = entries[entry]
            expect(title == f"written by {self.name}" and text in texts,
                   f"entry {entry} is {title!r}, {text[:22]!r}, where {texts[0][:22]!r} was acknowledged")

    def check_served(self) -> None:
        expect(not self.has_lost_server, f"the server of {self.name} ended or hung")
        expect(not self.refusals, f"{self.name} was refused: {self.refusals[:1]}")
