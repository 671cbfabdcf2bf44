"""Test hosts: separate computers on a private network, made of Linux namespaces.

    with Network() as network:
        ada, bob = network.add_host("ada"), network.add_host("bob")
        server = ada.spawn([kex_server, "--state-dir", folder])
        network.cut(ada)

The hosts are joined only to each other. They share the real file system, except /run. Without root
they live in a user namespace. `hosts.wire` is a guest that speaks the protocol.
"""

from .host import Host
from .network import Network
from .waiting import wait_until

__all__ = ["Host", "Network", "wait_until"]
