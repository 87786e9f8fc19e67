"""Real insitu processes that start in milliseconds, to be killed, stopped or starved of disk."""

import json
import os
import pty
import re
import signal
import socket
import subprocess
import sys
import termios
import threading
from contextlib import suppress
from pathlib import Path

PATIENCE = 120
_F3, _CTRL_Q = b"\x1bOR", b"\x11"
_ESCAPES = re.compile(r"\x1b\[[0-9;?<>=$]*[a-zA-Z]")


class Launcher:
    def __init__(self, folder):
        self._channel, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        path = os.pathsep.join([str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")])
        with theirs:
            self._forking = subprocess.Popen(
                [sys.executable, "-m", "tests.faults.forking", str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                cwd=folder,
                env=os.environ | {"PYTHONPATH": path, "INSITU_DB": "warm.db"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
            )
        self._children = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._channel.close()
        self._forking.wait()

    def start(self, *arguments, key="nobody", terminal=False, **conditions):
        """The provider knows the process by its `key`. For `conditions`, see `forking._impose`."""
        ours, theirs = pty.openpty() if terminal else os.pipe()
        environment = os.environ | {"INSITU_API_KEY": key, "COLUMNS": "160", "LINES": "40"}
        if terminal:
            termios.tcsetwinsize(ours, (40, 160))
            environment["TERM"] = "xterm-256color"
        order = {"arguments": [*map(str, arguments)], "folder": str(Path.cwd()), **conditions}
        pid = self.ask(order | {"environment": environment}, theirs)
        os.close(theirs)
        self._children.append(Child(self, pid, ours))
        return self._children[-1]

    def ask(self, order, *descriptors):
        socket.send_fds(self._channel, [json.dumps(order).encode()], descriptors)
        return int(self._channel.recv(100))

    def kill_all(self):
        while self._children:
            self._children.pop().kill()


class Piped:
    """A forked `insitu` with three pipes, and as much of `subprocess.Popen` as the tests use."""

    def __init__(self, launcher, arguments):
        (its_in, stdin), (stdout, its_out), (stderr, its_err) = (os.pipe() for _ in range(3))
        order = {"arguments": arguments, "folder": str(Path.cwd()), "environment": dict(os.environ)}
        self._launcher, self._status = launcher, None
        self._pid = launcher.ask(order, its_in, its_out, its_err)
        for end in (its_in, its_out, its_err):
            os.close(end)
        self.stdin = os.fdopen(stdin, "w")
        self.stdout, self.stderr = os.fdopen(stdout), os.fdopen(stderr)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pipe in (self.stdin, self.stdout, self.stderr):
            with suppress(BrokenPipeError):
                pipe.close()
        self.wait()

    def send_signal(self, number):
        if self._status is None:
            os.kill(self._pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self, timeout=PATIENCE):
        if self._status is None:
            overdue = threading.Timer(timeout, self.kill)
            overdue.start()
            try:
                self._status = os.waitstatus_to_exitcode(self._launcher.ask({"wait": self._pid}))
            finally:
                overdue.cancel()
        return self._status


class Child:
    """`said` is its stdout and stderr together. `status` is negative if a signal ended it."""

    def __init__(self, launcher, pid, output):
        self._launcher, self._pid, self._output = launcher, pid, output
        self._data, self._silent, self._news = b"", False, threading.Condition()
        self.status = None
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self):
        while not self._silent:
            try:
                more = os.read(self._output, 2**16)
            except OSError:  # That is how a terminal ends.
                more = b""
            with self._news:
                self._data, self._silent = self._data + more, not more
                self._news.notify_all()

    @property
    def said(self):
        return _ESCAPES.sub("", self._data.decode(errors="replace"))

    def says(self, words):
        with self._news:
            self._news.wait_for(lambda: self._silent or words in self.said, PATIENCE)
        assert words in self.said, self.said[-3000:]

    def open_runs(self):
        self.says("Help")
        os.write(self._output, _F3)

    def quit(self):
        os.write(self._output, _CTRL_Q)
        return self.wait()

    def send(self, number):
        os.kill(self._pid, number)

    def has_stopped(self):
        assert self._reaped().status is None, self.said

    def kill(self):
        while self.status is None:
            self.send(signal.SIGKILL)
            self._reaped()

    def wait(self):
        assert "Traceback" not in self._reaped().said, self.said[-3000:]
        return self

    def _reaped(self):
        """It returns when the process has ended, or has been stopped."""
        if self.status is None and not os.WIFSTOPPED(
            how := self._launcher.ask({"wait": self._pid})
        ):
            self.status = os.waitstatus_to_exitcode(how)
            self._listener.join()
            os.close(self._output)
        return self
