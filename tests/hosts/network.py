"""A switch with hosts plugged into it."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from unittest import SkipTest

from .host import Host
from .namespace import Namespace

TOOLS = ["unshare", "nsenter", "setpriv", "ip", "nft", "dbus-daemon", "avahi-daemon"]


def _new_namespace() -> Namespace:
    """Return a new namespace. If that cannot be, skip the test, or fail it in CI."""
    path = f"{os.environ.get('PATH', os.defpath)}:/usr/sbin:/sbin"
    try:
        if missing := [tool for tool in TOOLS if not shutil.which(tool, path=path)]:
            raise OSError(f"missing programs: {', '.join(missing)}")
        return Namespace()
    except OSError as error:
        if os.environ.get("CI") == "true":
            raise
        raise SkipTest(f"test hosts cannot be made here: {error}") from error


class Network:
    """A context manager. Where namespaces are forbidden it skips the test, or fails it in CI."""

    def __init__(self) -> None:
        self.hosts: list[Host] = []
        self._switch = _new_namespace()
        self._switch.shell("ip link add lan type bridge mcast_snooping 0; ip link set lan up")

    def __enter__(self) -> "Network":
        return self

    def __exit__(self, *exception: object) -> None:
        for host in self.hosts:
            host.close()
        self._switch.close()

    def add_host(self, name: str, avahi: bool = True) -> Host:
        """Without `avahi`, the host has no system bus either."""
        host = Host(self._switch, name, len(self.hosts) + 1)
        self.hosts.append(host)
        if avahi:
            host.start_avahi()
        return host

    def split(self, *groups: Sequence[Host]) -> None:
        """Let packets pass only within each group, and among the hosts in none. The rest vanish
        without a word. This replaces any earlier split."""
        for host in self.hosts:
            strangers = [
                other
                for other in self.hosts
                if any((host in group) != (other in group) for group in groups)
            ]
            host.set_filter(
                "split", [f"ether saddr {mac} drop" for other in strangers for mac in other.macs]
            )

    def move_far_away(
        self, host: Host, delay: float, jitter: float, loss: float
    ) -> "subprocess.Popen[bytes]":
        """Delay each packet to and from the host by so many seconds, and lose that share of them.
        While the process that is returned is stopped, packets wait."""
        near, far, bridge = (f"{name}{host.number}" for name in ("near", "far", "line"))
        program = [sys.executable, "-IS", str(Path(__file__).with_name("slow_line.py"))]
        numbers = map(str, (delay, jitter, loss))
        line = self._switch.spawn([*program, near, far, *numbers], stdout=subprocess.PIPE)
        if not (line.stdout and line.stdout.readline()):
            raise OSError("no tap devices can be made")
        self._switch.shell(f"""
            ip link add {bridge} up type bridge mcast_snooping 0
            ip link set h{host.number}e0 master {bridge}
            ip link set {far} master {bridge} up
            ip link set {near} master lan up
        """)
        return line

    def cut(self, *hosts: Host) -> None:
        """Cut each of these off from everyone."""
        self.split(*([host] for host in hosts))

    def heal(self) -> None:
        self.split()
