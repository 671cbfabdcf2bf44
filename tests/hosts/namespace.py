"""A set of namespaces, and the processes in it."""

import os
import subprocess
from collections.abc import Sequence
from typing import Any

Command = Sequence[str | os.PathLike[str]]

ROOTLESS = os.geteuid() != 0


class Namespace:
    """Network, mount and host-name namespaces, which last until close() or the end of Python."""

    def __init__(self, parent: "Namespace | None" = None) -> None:
        unshare = ["unshare", "--net", "--mount", "--uts"]
        if parent:
            unshare = parent.wrap(unshare)
        elif ROOTLESS:
            unshare.append("--map-root-user")
        self._processes: list[subprocess.Popen[Any]] = []
        self._holder = subprocess.Popen(
            [*unshare, "sh", "-c", "echo; exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        if not (self._holder.stdout and self._holder.stdout.readline()):
            raise OSError(self._holder.communicate()[1].decode().strip())
        self.pid = self._holder.pid

    def wrap(self, command: Command) -> list[str]:
        """The command line that runs `command` in here, in the same process."""
        user = ["--user", "--preserve-credentials"] if ROOTLESS else []
        enter = ["nsenter", f"--target={self.pid}", *user, "--net", "--mount", "--uts"]
        start = ["setpriv", "--pdeathsig=KILL", "env", f"--chdir={os.getcwd()}"]
        return [*enter, *start, *map(os.fspath, command)]

    def run(self, command: Command, **options: Any) -> str:
        """Run to the end and return the output. Failure is an exception."""
        done = subprocess.run(self.wrap(command), capture_output=True, text=True, **options)
        if done.returncode != 0:
            raise OSError(f"{command} failed with {done.returncode}: {done.stderr.strip()}")
        return str(done.stdout)

    def shell(self, script: str) -> str:
        return self.run(["sh", "-ec", f"PATH=$PATH:/usr/sbin:/sbin\n{script}"])

    def spawn(self, command: Command, **options: Any) -> "subprocess.Popen[Any]":
        """Popen. The pid is the program's own, so it can be signalled; close() kills it."""
        process = subprocess.Popen(self.wrap(command), **options)
        self._processes.append(process)
        return process

    def close(self) -> None:
        for process in reversed(self._processes):
            process.kill()
            process.wait()
        self._holder.kill()
        self._holder.communicate()
