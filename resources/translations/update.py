#!/usr/bin/env python3
"""Brings the catalogues beside it up to date with the source, for Qt Linguist or an editor to fill in.

    update.py [--check]

With --check it changes nothing, and fails if a text lacks its translation or a translation lacks one of its %1.
lupdate files a text under the class that uses it. Here all stand in one context, which is where the window looks.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# The window shows nothing of these.
ENGLISH_ONLY = ("doctor", "capture")


def source_texts() -> list[str]:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    folders = [ROOT / "ui", ROOT / "app/gui", ROOT / "mcp/transport/HttpEndpoint.cpp"]
    folders += [each for each in (ROOT / "core").iterdir() if each.is_dir() and each.name not in ENGLISH_ONLY]
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        subprocess.run([lupdate, "-silent", *folders, "-ts", found], check=True, capture_output=True)
        return sorted({source.text or "" for source in ElementTree.parse(found).iter("source")})


def translations_in(path: Path) -> dict[str, str]:
    return {message.findtext("source", ""): message.findtext("translation", "")
            for message in ElementTree.parse(path).iter("message")
            if message.find("translation[@type]") is None}


def write(path: Path, texts: list[str], known: dict[str, str]) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", "<!-- Model-translated. -->",
             f'<TS version="2.1" language="{path.stem.removeprefix("daybook_")}">', "<context>", "<name>daybook</name>"]
    for text in texts:
        state = "" if known.get(text) else ' type="unfinished"'
        lines += [f"<message><source>{escape(text)}</source>",
                  f"    <translation{state}>{escape(known.get(text, ''))}</translation></message>"]
    path.write_text("\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8")


def faults(texts: list[str], known: dict[str, str]) -> list[str]:
    def places(text: str) -> set[str]:
        return set(re.findall(r"%\d", text))

    return ([f"no translation: {text}" for text in texts if not known.get(text)]
            + [f"other %1 than in: {text}" for text in texts if known.get(text) and places(text) != places(known[text])]
            + [f"no longer used: {text}" for text in known.keys() - set(texts)])


def main() -> None:
    texts = source_texts()
    found: list[str] = []
    for path in sorted(HERE.glob("*.ts")):
        if sys.argv[1:] != ["--check"]:
            write(path, texts, translations_in(path))
        found += [f"{path.name}: {fault}" for fault in faults(texts, translations_in(path))]
    if found:
        raise SystemExit("\n".join(found))


if __name__ == "__main__":
    main()
