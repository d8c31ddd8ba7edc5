#!/usr/bin/env python3
"""Uses the zip, the installer and the bundle in the folder BUILD under Wine. packages.sh sets that up."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from windows_home import RELEASED_STORE, Server, WindowsHome, expect, newest, unpack, windows_path

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Daybook"


def output_of(*command: str) -> str:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace").stdout


def wait_until(holds: Callable[[], object], otherwise: str) -> None:
    deadline = time.monotonic() + 60
    while not holds():
        expect(time.monotonic() < deadline, otherwise)
        time.sleep(0.2)


def windows_named(title: str) -> list[str]:
    return output_of("xdotool", "search", "--onlyvisible", "--name", title).split()


def check_licences(folder: Path) -> None:
    expect("LESSER GENERAL PUBLIC" in (folder / "licences/Qt-LGPL-3.0.txt").read_text(), "Qt's licence is missing")
    expect("Qt Company" in (folder / "licences/NOTICE.txt").read_text(), "Qt's notice is missing")


def check_window(user: WindowsHome, pictures: Path) -> None:
    def picture(name: str) -> None:
        time.sleep(3)
        subprocess.run(["import", "-window", "root", pictures / f"{name}.png"], check=True)

    pictures.mkdir(parents=True, exist_ok=True)
    with subprocess.Popen(user.command("daybook-gui"), env=user.environment, cwd=user.home) as window:
        try:
            wait_until(lambda: windows_named("Daybook"), "no window opened")
            picture("window")
            with user.serve("--socket") as relayed:
                expect("[12]" in relayed.call("journal_search", query="连接池"), "the window's pipe found nothing")
            user.run("quick-add")
            wait_until(lambda: windows_named("Quick"), "quick add did not open")
            picture("quick-add")
            output_of("xdotool", "type", "Typed under Wine")
            output_of("xdotool", "key", "ctrl+Return")
            wait_until(lambda: "Typed under Wine" in user.run("search", "typed"), "quick add saved nothing")
            output_of("xdotool", "key", "super+alt+j")
            wait_until(lambda: windows_named("Quick"), "the shortcut did not open quick add")
        finally:
            window.kill()


def check_zip(build: Path, folder: Path) -> None:
    user = WindowsHome(unpack(build, folder), folder / "ユーザー one")
    check_licences(user.programs)
    shutil.copyfile(RELEASED_STORE, user.store)
    expect("[12]" in user.run("search", "连接池"), "the store of 0.1.0 did not open")
    with user.serve() as server:
        server.call("journal_add", title="Windows から", description="Line one\nLine two")
        expect("Line one\nLine two" in server.call("journal_search", query="から"), "MCP lost an entry")
    event = {"hook_event_name": "SessionStart", "session_id": "one", "cwd": windows_path(user.home)}
    wait_until(lambda: "Windows から" in user.run("hook", given=json.dumps(event)), "the hook gave no brief")
    check_window(user, build / "windows/pictures")


def check_installer(build: Path, folder: Path) -> None:
    def path_variable() -> str:
        return output_of("wine", "reg", "query", r"HKCU\Environment", "/v", "Path")

    def install() -> None:
        subprocess.run(["wine", newest(build, "daybook*setup*.exe"), "/S"], check=True)

    output_of("wine", "reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", r"%A%\b", "/f")
    before = path_variable()
    install()
    [programs] = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local/Programs/Daybook")
    profile = programs.parents[3]
    user = WindowsHome(programs, profile)
    check_licences(programs)
    expect(list(profile.glob("**/Start Menu/Programs/Daybook.lnk")), "there is no shortcut")
    expect("DisplayVersion" in output_of("wine", "reg", "query", UNINSTALL_KEY), "Windows cannot uninstall it")
    user.run("connect", "claude-desktop", "--yes")
    settings = profile / "AppData/Roaming/Claude/claude_desktop_config.json"
    expect("daybook.exe" in settings.read_text(), "Claude Desktop was not connected")
    with user.serve() as running:
        install()
        running.call("journal_add", title="Outlives the program", description=str(folder))
    expect(path_variable().count(r"%A%\b;") == path_variable().count("Daybook") == 1, f"PATH is {path_variable()}")

    subprocess.run(["wine", programs / "uninstall.exe", "/S"], check=True)
    wait_until(lambda: not programs.exists() and path_variable() == before, "the uninstaller left something")
    expect("daybook" not in settings.read_text(), "Claude Desktop still starts it")
    expect(not output_of("wine", "reg", "query", UNINSTALL_KEY).count("DisplayVersion"), "it is still listed")
    portable = WindowsHome(unpack(build, folder), profile)
    expect("Outlives the program" in portable.run("search", folder.name), "the store was not kept")


def check_bundle(build: Path, folder: Path) -> None:
    with zipfile.ZipFile(newest(build, "daybook*.mcpb")) as archive:
        archive.extractall(folder / "bundle")
    check_licences(folder / "bundle")
    start = json.loads((folder / "bundle/manifest.json").read_text())["server"]["mcp_config"]
    command = ["wine", start["command"].replace("${__dirname}", windows_path(folder / "bundle")), *start["args"]]
    with Server(command, folder, WindowsHome(folder, folder).environment) as server:
        server.call("note_add", text="From the bundle")
        expect("From the bundle" in server.call("note_list"), "the bundle's server lost a note")


def main() -> None:
    for check in (check_zip, check_installer, check_bundle):
        with tempfile.TemporaryDirectory() as folder:
            check(Path(sys.argv[1]), Path(folder))
        print(f"{check.__name__}: passed", flush=True)


if __name__ == "__main__":
    main()
