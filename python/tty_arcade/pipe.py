"""One Node process that holds the games, and the frames that go to it and come back."""

from __future__ import annotations

import contextlib
import json
import os
import select
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import weakref
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import IO, Any
from urllib.parse import urlparse
from urllib.request import url2pathname

JSON, BYTES, ERROR = 0, 1, 2
PROTOCOL = 1
_HEADER = struct.Struct("<IB")
_LINGER_SECONDS = 0.0005
# A larger step gains nothing by lingering, which on a busy machine gives the core away for milliseconds.
_FEW_ACTIONS = 32
# A frame up to this long goes into a pipe whole or not at all.
_ATOMIC_BYTES = 4096
_WINDOWS_NEW_PROCESS_GROUP = 0x200


class ArcadeError(RuntimeError):
    """The arcade could not be started, or has died."""


def _own_arcade() -> Path | None:
    """The arcade that this package lies in, or that pip copied it from."""
    folders = [Path(__file__).resolve().parents[1]]
    try:
        origin = metadata.distribution("tty-arcade").read_text("direct_url.json")
        folders.append(Path(url2pathname(urlparse(json.loads(origin or "{}").get("url", "")).path)))
    except metadata.PackageNotFoundError:
        pass
    scripts = (folder.parent / "bin" / "arcade.js" for folder in folders if folder.is_absolute())
    return next((script for script in scripts if script.is_file()), None)


def _command() -> list[str]:
    if typed := os.environ.get("ARCADE_COMMAND", "").strip():
        # On Windows a backslash parts folders, and escapes nothing.
        return shlex.split(typed.replace("\\", "\\\\") if sys.platform == "win32" else typed)
    if script := _own_arcade():
        return ["node", str(script)]
    return [shutil.which("arcade") or "arcade"]


def _plain(value: Any) -> Any:
    """numpy's numbers and arrays, and paths, as JSON has them."""
    if callable(value):
        raise ValueError("A function cannot go to the arcade. Name a built-in controller, or pass its moves to step.")
    return value.tolist() if hasattr(value, "tolist") else os.fspath(value)


def encode_request(op: str, fields: dict[str, Any]) -> bytes:
    return json.dumps({"op": op, **fields}, default=_plain).encode()


def _widen(stream: IO[bytes]) -> None:
    """A batch of observations that fits the pipe crosses it in one turn of each process."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(stream, fcntl.F_SETPIPE_SZ, 1 << 20)


def _stop(process: subprocess.Popen[bytes], errors: IO[bytes], owner: int) -> None:
    # A forked child has a copy of this object, but the process is not its to end.
    if os.getpid() == owner:
        process.kill()
        process.wait()
    for stream in (process.stdin, process.stdout, errors):
        if stream:
            stream.close()


class Pipe:
    """Starts `arcade pipe`, which ends when this is closed or dropped, or when Python does."""

    def __init__(self) -> None:
        command = [*_command(), "pipe"]
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            # In a session of its own, Ctrl-C reaches only Python, which may want to go on.
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                bufsize=0,
                start_new_session=True,
                creationflags=_WINDOWS_NEW_PROCESS_GROUP if sys.platform == "win32" else 0,
                env={**os.environ, "ARCADE_PARENT": str(os.getpid())},
            )
        except OSError as error:
            self._errors.close()
            raise ArcadeError(
                f"Cannot start {shlex.join(command)}: {error.strerror}. "
                "Install Node and the arcade, or set ARCADE_COMMAND."
            ) from None
        assert self._process.stdin and self._process.stdout
        self._send = self._process.stdin.write
        self._receive = open(self._process.stdout.fileno(), "rb", closefd=False)  # noqa: SIM115
        _widen(self._process.stdout)
        if sys.platform == "linux":
            self._replies = select.poll()
            self._replies.register(self._process.stdout, select.POLLIN)
        self.interrupted = False
        self._half_sent = False
        self.pid = self._process.pid
        self.owner = os.getpid()
        self.close = weakref.finalize(self, _stop, self._process, self._errors, self.owner)
        if self.ask("version")["protocol"] != PROTOCOL:
            raise ArcadeError(f"{shlex.join(command)} speaks another version of the pipe than this package.")

    @property
    def usable(self) -> bool:
        return self.close.alive and not self._half_sent and self.owner == os.getpid()

    def ask(self, op: str, **fields: Any) -> Any:
        """Raises ValueError for a request that is refused."""
        return json.loads(self.exchange(JSON, encode_request(op, fields)))

    def exchange(self, kind: int, body: bytes) -> bytearray:
        """Sends one frame, and returns the body of the reply in a buffer of its own."""
        self.send(kind, body)
        if kind == JSON or len(body) <= _FEW_ACTIONS:
            self._linger()
        return self.receive()

    def send(self, kind: int, body: bytes) -> None:
        if not self.usable:
            raise ArcadeError("This pipe was closed, cut off in a request, or made by another process. Make a new one.")
        try:
            if self.interrupted:
                self._skip_old_replies()
            self.interrupted = True
            self._write(kind, body)
        except OSError:
            raise self._death() from None

    def receive(self, parts: Sequence[memoryview] = ()) -> bytearray:
        """A reply of bytes first fills these parts, and what is left of it is returned."""
        try:
            length, kind = _HEADER.unpack(self._receive.read(_HEADER.size))
        except (OSError, struct.error):
            raise self._death() from None
        if kind > ERROR:
            raise self._death()
        for part in parts if kind == BYTES else ():
            length -= len(part)
            if length < 0 or self._receive.readinto(part) < len(part):
                raise self._death()
        reply = bytearray(length)
        if self._receive.readinto(reply) < length:
            raise self._death()
        self.interrupted = False
        if kind == ERROR:
            raise ValueError(reply.decode())
        return reply

    def _write(self, kind: int, body: bytes) -> None:
        frame = _HEADER.pack(len(body), kind) + body
        self._half_sent = len(frame) > _ATOMIC_BYTES
        sent = self._send(frame)
        while sent < len(frame):
            sent += self._send(frame[sent:])
        self._half_sent = False

    def _skip_old_replies(self) -> None:
        """After Ctrl-C nobody knows how much of a reply was read, so this reads up to the echo of a new word."""
        word = os.urandom(16).hex()
        self._write(JSON, encode_request("version", {"echo": word}))
        end, tail = f'{word}"}}'.encode(), b""
        while tail != end:
            if not (more := self._receive.read1()):
                raise self._death()
            tail = (tail + more)[-len(end) :]

    def _linger(self) -> None:
        """Stays awake for a reply that comes soon, since waking up again takes longer than most steps do."""
        if sys.platform == "linux":
            until = time.perf_counter() + _LINGER_SECONDS
            while not self._replies.poll(0) and time.perf_counter() < until:
                os.sched_yield()

    def _death(self) -> ArcadeError:
        try:
            code = self._process.wait(2)
            how = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
        except subprocess.TimeoutExpired:
            how = "wrote something that is no frame"
        self._errors.seek(0)
        last_words = self._errors.read().decode(errors="replace").strip()[-2000:]
        self.close()
        return ArcadeError(f"The arcade's process {how}. {last_words}".strip())
