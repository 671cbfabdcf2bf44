"""One test computer."""

import os
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any

from .namespace import ROOTLESS, Command, Namespace
from .waiting import wait_until

BUS_ADDRESS = "unix:path=/run/dbus/system_bus_socket"

BUS_CONFIG = f"""<busconfig>
  <type>system</type>
  <listen>{BUS_ADDRESS}</listen>
  <auth>EXTERNAL</auth>
  <policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""

AVAHI_CONFIG = """[server]
use-ipv4=yes
use-ipv6=yes
[wide-area]
enable-wide-area=no
[publish]
publish-hinfo=no
publish-workstation=no"""

SEND_SOCKET = """
import socket, sys
made = socket.socket(int(sys.argv[1]))
socket.send_fds(socket.socket(fileno=0), [b"."], [made.fileno()])
"""


class Host(Namespace):
    """Made by Network.add_host(). `address` and `address6` are those of its first interface."""

    def __init__(self, switch: Namespace, name: str, number: int) -> None:
        super().__init__(switch)
        self.name = name
        self.number = number
        self.macs: list[str] = []
        self.address = f"10.77.0.{number}"
        self.address6 = f"fd77::{number}"
        self._switch = switch
        self._bus: subprocess.Popen[Any] | None = None
        self._avahi: subprocess.Popen[Any] | None = None
        self.shell(f"""
            mount -t tmpfs tmpfs /run
            mkdir /run/dbus /run/avahi-daemon
            echo '{BUS_CONFIG}' > /run/bus.conf
            echo '{AVAHI_CONFIG}' > /run/avahi.conf
            hostname {name}
            ip link set lo up
        """)
        # With no syslog here, daemons log to the real console. A flood on a serial one stops a CPU.
        self.shell("[ ! -e /dev/console ] || mount --bind /dev/null /dev/console")
        if ROOTLESS:
            # Avahi insists on owning its folder as the user "avahi", and only root exists here.
            self.shell("""
                printf 'root:x:0:0::/root:/bin/sh\\navahi:x:0:0::/:/bin/false\\n' > /run/passwd
                printf 'root:x:0:\\navahi:x:0:\\n' > /run/group
                mount --bind /run/passwd /etc/passwd
                mount --bind /run/group /etc/group
            """)
        self.add_interface()

    def wrap(self, command: Command) -> list[str]:
        return super().wrap([f"DBUS_SYSTEM_BUS_ADDRESS={BUS_ADDRESS}", *command])

    def path(self, inside: str | Path) -> Path:
        """Where the test can reach a file that only this host has, such as one under /run."""
        return Path(f"/proc/{self.pid}/root{inside}")

    def add_interface(self) -> str:
        """Plug one more interface into the network, and return its IPv4 address."""
        index = len(self.macs)
        port, device = f"h{self.number}e{index}", f"eth{index}"
        address = f"10.77.{index}.{self.number}"
        self.macs.append(f"02:77:00:00:{index:02x}:{self.number:02x}")
        self._switch.shell(f"""
            ip link add {port} type veth peer name {device} address {self.macs[-1]} netns {self.pid}
            ip link set {port} master lan up
        """)
        self.shell(f"""
            echo 0 > /proc/sys/net/ipv6/conf/{device}/accept_dad
            ip address add {address}/16 dev {device}
            ip address add fd77::{index}:{self.number}/64 dev {device} nodad
            ip link set {device} up
        """)
        wait_until(lambda: "state UP" in self.shell(f"ip link show {device}"), "the link")
        return address

    def change_address(self) -> str:
        """Lose the first interface's addresses and get new ones, as on rejoining Wi-Fi."""
        octet = int(self.address.split(".")[2]) + 10
        self.address, self.address6 = f"10.77.{octet}.{self.number}", f"fd77::{octet}:{self.number}"
        self.shell(f"""
            ip address flush dev eth0 scope global
            ip address add {self.address}/16 dev eth0
            ip address add {self.address6}/64 dev eth0 nodad
        """)
        return self.address

    def set_filter(self, table: str, rules: list[str]) -> None:
        """Replace the nftables `table` with these rules for incoming packets."""
        chain = "; ".join(["type filter hook input priority 0", *rules])
        self.shell(f"""echo 'table inet {table}
            delete table inet {table}
            table inet {table} {{ chain input {{ {chain}; }}; }}' | nft -f -""")

    def firewall(self, *ports: int) -> None:
        """Silently drop what comes to these TCP ports. With none, open the firewall again."""
        self.set_filter("firewall", [f"tcp dport {port} drop" for port in ports])

    def new_socket(self, family: int = socket.AF_INET) -> socket.socket:
        """A TCP socket on this host, for the test's own process to use."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self.run([sys.executable, "-IS", "-c", SEND_SOCKET, str(int(family))], stdin=theirs)
            return socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])

    def start_bus(self) -> None:
        self._bus = self._start_daemon(
            ["dbus-daemon", "--config-file=/run/bus.conf", "--nofork", "--print-address"],
            "bus",
            "unix:",
        )

    def start_avahi(self) -> None:
        """Start the daemon, and the system bus if need be, and wait until it has its name."""
        if not self._bus:
            self.start_bus()
        options = ["--no-drop-root", "--no-chroot", "--no-rlimits", "--file=/run/avahi.conf"]
        self._avahi = self._start_daemon(
            ["/usr/sbin/avahi-daemon", *options], "avahi", "Server startup complete"
        )

    def stop_avahi(self) -> None:
        _stop(self._avahi)
        self._avahi = None

    def stop_bus(self) -> None:
        self.stop_avahi()
        _stop(self._bus)
        self._bus = None

    def _start_daemon(self, command: Command, name: str, ready: str) -> "subprocess.Popen[Any]":
        log = self.path(f"/run/{name}.log")
        with log.open("w") as output:
            daemon = self.spawn(command, stdout=output, stderr=output, env={"PATH": os.defpath})
        wait_until(lambda: ready in log.read_text() or daemon.poll() is not None, f"the {name}")
        if daemon.poll() is not None:
            raise OSError(f"{command[0]} stopped: {log.read_text()}")
        return daemon


def _stop(daemon: "subprocess.Popen[Any] | None") -> None:
    if daemon:
        daemon.terminate()
        daemon.wait()
