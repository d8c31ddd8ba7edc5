#!/usr/bin/python3
"""Syncs through real https and ssh servers on loopback, and with repositories of each format.

    remotes_test.py DAYBOOK [FOLDER_OF_ANOTHER_GIT]

It needs Debian's python3-asyncssh, openssh-client and openssl. The reftable case needs git 2.45.
"""

import asyncio
import base64
import importlib
import json
import shlex
import ssl
import subprocess
import sys
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

DAYBOOK = str(Path(sys.argv[1]).resolve())
PATH = ":".join([*sys.argv[2:], "/usr/bin", "/bin"])
# A prompt would wait for ever, and Daybook itself ends a silent git only after longer than this.
PATIENCE = 25


class User:
    """A scratch home with a store."""

    def __init__(self, home: Path) -> None:
        home.mkdir()
        self.home = home
        self.env = {"HOME": str(home), "PATH": PATH, "LANG": "C.UTF-8", "XDG_RUNTIME_DIR": str(home)}

    def attempt(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=self.home, env=self.env, capture_output=True, text=True, timeout=PATIENCE)

    def run(self, *command: str) -> str:
        done = self.attempt(*command)
        assert done.returncode == 0, done.stderr
        return done.stdout


class GitOverHttp(BaseHTTPRequestHandler):
    """Anyone may read `open.git`. All else takes the password."""

    root = Path()

    def do_GET(self) -> None:
        is_free = self.path.startswith("/open.git") and "receive-pack" not in self.path
        if not is_free and self.headers["Authorization"] != "Basic " + base64.b64encode(b"me:right").decode():
            self.reply(401, [("WWW-Authenticate", 'Basic realm="git"')], b"")
            return
        path, _, query = self.path.partition("?")
        env = {"PATH": PATH, "GIT_PROJECT_ROOT": str(self.root), "GIT_HTTP_EXPORT_ALL": "1", "REMOTE_USER": "me",
               "REQUEST_METHOD": self.command, "PATH_INFO": path, "QUERY_STRING": query,
               "CONTENT_TYPE": self.headers.get("Content-Type", "")}
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        output = subprocess.run(["git", "http-backend"], input=body, env=env, capture_output=True).stdout
        head, _, content = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        self.reply(int(headers.pop("Status", "200")[:3]), list(headers.items()), content)

    do_POST = do_GET

    def reply(self, status: int, headers: list[tuple[str, str]], content: bytes) -> None:
        self.send_response(status)
        for name, value in [*headers, ("Content-Length", str(len(content)))]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


async def run_git_command(process: Any) -> None:
    pipe = asyncio.subprocess.PIPE
    command = shlex.split(process.command)
    git = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, env={"PATH": PATH})
    assert git.stdin and git.stdout
    sink = git.stdin

    async def feed() -> None:
        while data := await process.stdin.read(65536):
            sink.write(data)
        sink.close()

    feeding = asyncio.ensure_future(feed())
    while data := await git.stdout.read(65536):
        process.stdout.write(data)
    process.exit(await git.wait())
    feeding.cancel()


class RemotesTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.one, self.two = User(self.root / "one"), User(self.root / "two")
        self.one.run(DAYBOOK, "add", "From one")

    def bare(self, name: str, *options: str) -> str:
        self.one.run("git", "init", "--bare", "--initial-branch=trunk", *options, str(self.root / name))
        return str(self.root / name)

    def assert_syncs(self, address: str) -> None:
        self.one.run(DAYBOOK, "sync", "--remote", address)
        self.two.run(DAYBOOK, "add", "From two")
        self.two.run(DAYBOOK, "sync", "--remote", address)
        self.one.run(DAYBOOK, "sync")
        for user in (self.one, self.two):
            self.assertRegex(user.run(DAYBOOK, "search", "From"), r"(?s)(?=.*From one)(?=.*From two)")

    def assert_refused(self, address: str, cause: str) -> None:
        done = self.one.attempt(DAYBOOK, "sync", "--remote", address)
        self.assertEqual(done.returncode, 1)
        self.assertIn(cause, done.stderr)
        self.assertNotRegex(done.stderr, "(?i)offline|cannot reach|wrong-secret")

    def assert_rejection_is_told(self, repository: str) -> None:
        hook = Path(repository, "hooks/pre-receive")
        hook.parent.mkdir(exist_ok=True)
        hook.write_text("#!/bin/sh\necho 'The branch is frozen' >&2\nexit 1\n")
        hook.chmod(0o755)
        self.one.run(DAYBOOK, "add", "Held back")
        self.assertRegex(self.one.attempt(DAYBOOK, "sync").stderr, "did not take .* kept here.*The branch is frozen")
        hook.unlink()
        self.one.run(DAYBOOK, "sync")
        self.two.run(DAYBOOK, "sync")
        self.assertIn("Held back", self.two.run(DAYBOOK, "search", "Held"))

    def test_https(self) -> None:
        key, certificate = str(self.root / "key.pem"), str(self.root / "certificate.pem")
        self.one.run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate,
                     "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost")
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        GitOverHttp.root = self.root
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), GitOverHttp))
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        repository, host = self.bare("sync.git"), f"localhost:{server.server_port}"
        self.bare("open.git")

        self.assert_refused(f"https://{host}/sync.git", "TLS certificate")
        for user in (self.one, self.two):
            user.run("git", "config", "--global", "http.sslCAInfo", certificate)
        self.assert_refused(f"https://127.0.0.1:{server.server_port}/sync.git", "TLS certificate")
        self.assert_refused(f"https://{host}/sync.git", "did not let git in")
        for password in ("wrong-secret", "right"):
            for user in (self.one, self.two):
                user.run("git", "config", "--global", "credential.helper", "store")
                (user.home / ".git-credentials").write_text(f"https://me:{password}@{host}\n")
            if password != "right":
                self.assert_refused(f"https://{host}/sync.git", "did not let git in")
        self.assert_syncs(f"https://{host}/sync.git")
        self.assert_rejection_is_told(repository)

        self.one = User(self.root / "reader")
        self.one.run(DAYBOOK, "add", "From a reader")
        self.one.run("git", "config", "--global", "http.sslCAInfo", certificate)
        self.assert_refused(f"https://{host}/open.git", "did not let git in")

    def test_ssh(self) -> None:
        asyncssh = importlib.import_module("asyncssh")
        for name in ("host", "user", "stranger"):
            self.one.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", str(self.root / name))
        asks_for_password = type("Server", (asyncssh.SSHServer,), {"password_auth_supported": lambda _: True})
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()

        async def listen() -> Any:
            return await asyncssh.listen(
                "127.0.0.1", 0, server_factory=asks_for_password, server_host_keys=[str(self.root / "host")],
                authorized_client_keys=str(self.root / "user.pub"), process_factory=run_git_command, encoding=None,
                config=None)

        port = asyncio.run_coroutine_threadsafe(listen(), loop).result().sockets[0].getsockname()[1]
        repository, known = self.bare("sync.git"), self.root / "known_hosts"
        address = f"ssh://me@127.0.0.1:{port}{repository}"

        def use_key(name: str) -> None:
            for user in (self.one, self.two):
                user.env["GIT_SSH_COMMAND"] = (f"ssh -F /dev/null -o UserKnownHostsFile={known} -o IdentitiesOnly=yes"
                                               f" -o GlobalKnownHostsFile=/dev/null -i {self.root / name}")

        use_key("user")
        self.assert_refused(address, "host key")
        known.write_text(f"[127.0.0.1]:{port} " + (self.root / "stranger.pub").read_text())
        self.assert_refused(address, "host key")
        known.write_text(f"[127.0.0.1]:{port} " + (self.root / "host.pub").read_text())
        use_key("stranger")
        self.assert_refused(address, "did not let git in")
        use_key("user")
        self.assert_syncs(address)
        self.assert_rejection_is_told(repository)

    def test_a_sha256_remote(self) -> None:
        self.assert_syncs(self.bare("sync.git", "--object-format=sha256"))

    def test_a_sha1_remote_of_users_who_prefer_sha256(self) -> None:
        repository = self.bare("sync.git")
        self.one.env["GIT_DEFAULT_HASH"] = self.two.env["GIT_DEFAULT_HASH"] = "sha256"
        self.assert_syncs(repository)

    def test_reftable(self) -> None:
        if self.one.attempt("git", "init", "--ref-format=reftable", "--initial-branch=kiln").returncode != 0:
            self.skipTest("This git has no reftable.")
        self.one.run("git", "-c", "user.name=T", "-c", "user.email=t@test.invalid", "commit", "--allow-empty", "-mGo")
        self.one.run(DAYBOOK, "add", "In a reftable")
        [entry] = json.loads(self.one.run(DAYBOOK, "search", "reftable", "--json"))
        self.assertEqual((entry["branch"], entry["commit"]), ("kiln", self.one.run("git", "rev-parse", "HEAD").strip()))

        repository = self.bare("sync.git", "--ref-format=reftable")
        self.one.env["GIT_DEFAULT_REF_FORMAT"] = "reftable"
        self.assert_syncs(repository)
        self.assertEqual(self.one.run("git", "-C", repository, "branch", "--format=%(refname)"), "refs/heads/trunk\n")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
