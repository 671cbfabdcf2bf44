"""A home router: a test host with NAT and the real miniupnpd, which never runs anywhere else."""

import os
import subprocess
from typing import Any

from .host import Host
from .network import Network
from .waiting import wait_until

RULES = """table inet router {
  chain opened {}
  chain opened_in {}
  chain opened_out {}
  chain forward {
    type filter hook forward priority 0; policy drop
    iifname "lan" accept
    ct state established,related accept
    jump opened
  }
  chain prerouting { type nat hook prerouting priority -100; jump opened_in; }
  chain postrouting {
    type nat hook postrouting priority 100
    jump opened_out
    oifname "eth0" masquerade
  }
}"""

CONFIG = """ext_ifname=eth0
listening_ip=lan
ipv6_disable=yes
secure_mode=yes
uuid=6b657800-0000-4000-8000-000000000000
upnp_table_name=router
upnp_nat_table_name=router
upnp_forward_chain=opened
upnp_nat_chain=opened_in
upnp_nat_postrouting_chain=opened_out
"""


class Router:
    """Its outer side is on `network`, which stands for the internet and is joined to nothing else.
    miniupnpd refuses the documentation ranges there, so the address is in 11.0.0.0/24."""

    def __init__(self, network: Network, name: str) -> None:
        self.network = network
        self.host = network.add_host(name, avahi=False)
        self.inner_address = f"192.168.{self.host.number}.1"
        self._daemon: subprocess.Popen[Any] | None = None
        self.host.path("/run/rules").write_text(RULES)
        self.host.shell(f"""
            echo 1 > /proc/sys/net/ipv4/ip_forward
            ip link add lan type bridge mcast_snooping 0
            ip address add {self.inner_address}/24 dev lan
            ip link set lan up
        """)
        self.set_address(f"11.0.0.{self.host.number}")
        self.stop()

    def set_address(self, address: str) -> None:
        self.address = address
        self.host.shell(f"ip address flush dev eth0; ip address add {address}/24 dev eth0")

    def add_computer(self, name: str) -> Host:
        """A host in this home, without Avahi, whose only way out is the router."""
        host = self.network.add_host(name, avahi=False)
        host.address = f"192.168.{self.host.number}.{host.number}"
        host.shell("ip link delete eth0")
        self.host.shell(f"""
            ip link add h{host.number} type veth peer name eth0 netns {host.pid}
            ip link set h{host.number} master lan up
        """)
        host.shell(f"""
            ip address add {host.address}/24 dev eth0
            ip link set eth0 up
            ip route add default via {self.inner_address}
        """)
        wait_until(lambda: "state UP" in host.shell("ip link show eth0"), "the link")
        return host

    def start(self, protocol: str, ports: str = "1024-65535") -> None:
        """Speak only "upnp" or "natpmp", and grant only these public `ports`."""
        switches = "".join(
            f"enable_{name}={'yes' if name == protocol else 'no'}\n" for name in ("upnp", "natpmp")
        )
        rules = f"allow {ports} 192.168.0.0/16 1024-65535\ndeny 0-65535 0.0.0.0/0 0-65535\n"
        self.host.path("/run/miniupnpd.conf").write_text(CONFIG + switches + rules)
        with self.host.path("/run/miniupnpd.log").open("w") as log:
            command = ["/usr/sbin/miniupnpd", "-d", "-f", "/run/miniupnpd.conf"]
            self._daemon = self.host.spawn(command, stderr=log, env={"PATH": os.defpath})
        port = ":1900" if protocol == "upnp" else ":5351"
        wait_until(lambda: port in self.host.shell("ss -Hlnu"), "miniupnpd")

    def stop(self) -> None:
        """As a power cut does: every open port is forgotten."""
        if self._daemon:
            self._daemon.kill()
            self._daemon.wait()
        self._daemon = None
        self.host.shell("rm -f /run/miniupnpd.pid; nft flush ruleset; nft -f /run/rules")

    def has_open_port(self) -> bool:
        return "dnat" in self.host.shell("nft list chain inet router opened_in")
