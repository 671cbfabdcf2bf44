"""kex-server --map-port, behind real routers. Nothing here runs outside a test host."""

import re
import sys

import pytest
from hosts import wait_until
from hosts.router import Router
from hosts.wire import Guest, Refused

PASSWORD = "correct horse"
PORT = 18585
PROTOCOLS = ["upnp", "natpmp"]

# Answers a search for routers with the address `location`, and a request with no end.
FALSE_ROUTER = r"""
import socket, sys, threading, time
location, conduct = sys.argv[1:]
search, web = socket.socket(type=socket.SOCK_DGRAM), socket.create_server(("", 5000))
search.bind(("", 1900))
search.setsockopt(0, socket.IP_ADD_MEMBERSHIP, socket.inet_aton("239.255.255.250") + bytes(4))
def answer():
    while True:
        asker = search.recvfrom(2000)[1]
        open("/run/searched", "w")
        search.sendto(f"HTTP/1.1 200 OK\r\nLOCATION: http://{location}:5000\r\n".encode(), asker)
threading.Thread(target=answer).start()
open("/run/listening", "w")
visitor = web.accept()[0]
open("/run/asked", "w")
visitor.send(b"HTTP/1.1 200 OK\r\n\r\n")
sent = 0
try:
    while True:
        sent += visitor.send(b"<a>" * 1000 if conduct == "flood" else b" ")
        time.sleep(0 if conduct == "flood" else 0.2)
except OSError:
    open("/run/sent", "w").write(str(sent))
"""


@pytest.fixture
def start_at_home(start_server, tmp_path):
    (tmp_path / "password").write_text(PASSWORD)
    options = ["--no-discovery", "--map-port", "--password-file", tmp_path / "password"]
    return lambda host: start_server(*options, "--port", str(PORT), host=host)


def wait_for_port(server, address):
    return int(server.wait_for_log(rf"internet: kex://{re.escape(address)}:(\d+)#{server.key}")[1])


def visit(host, address, port, password=PASSWORD):
    guest = Guest((address, port), via=host.new_socket())
    try:
        guest.join("Friend", password)
    finally:
        guest.close()


def test_a_port_is_opened_kept_through_a_restart_and_closed(network, start_at_home):
    friend = Router(network, "far").add_computer("friend")
    routers = [Router(network, protocol) for protocol in PROTOCOLS]
    servers = []
    for router, protocol in zip(routers, PROTOCOLS):
        router.start(protocol)
        first = start_at_home(router.add_computer(f"{protocol}-first"))
        assert wait_for_port(first, router.address) == PORT
        first.kill()
        computer = router.add_computer(f"{protocol}-home")
        # Such a firewall drops the answer to a multicast search.
        computer.set_filter("firewall", ["ct state established accept", "ip protocol udp drop"])
        servers.append(start_at_home(computer))

    for router, protocol, server in zip(routers, PROTOCOLS, servers):
        assert wait_for_port(server, router.address) == PORT + 1
        server.join("Neighbour", PASSWORD)
        assert "from outside" not in server.log
        with pytest.raises(Refused):
            visit(friend, router.address, PORT + 1, "wrong")
        visit(friend, router.address, PORT + 1)
        server.wait_for_log("come from outside")

        router.stop()
        router.set_address(f"11.0.0.{100 + router.host.number}")
        router.start(protocol)

    for router, server in zip(routers, servers):
        assert wait_for_port(server, router.address) == PORT + 1
        visit(friend, router.address, PORT + 1)
        assert router.has_open_port()
        server.stop()
        assert not router.has_open_port()
        assert PASSWORD not in server.log


def test_a_router_cannot_log_to_the_real_console(network):
    console = Router(network, "router").host.path("/dev/console")
    assert not console.exists() or console.samefile("/dev/null")


def test_each_failure_names_its_cause_and_what_will_work(network, start_at_home):
    def start(name, protocol=None, address=None, ports="1024-65535"):
        router = Router(network, name)
        if address:
            router.set_address(address)
        if protocol:
            router.start(protocol, ports)
        return router, start_at_home(router.add_computer(f"{name}-home"))

    cases = [("No router answered", *start("silent"))]
    for protocol in PROTOCOLS:
        cases.append(("router refused", *start(f"strict-{protocol}", protocol, ports="0")))
        cases.append(("second NAT", *start(f"inner-{protocol}", protocol, "100.64.0.2")))

    for cause, router, server in cases:
        server.wait_for_log(f"{cause}.*friend host.*port {server.port} .*{server.host.address}")
        assert "internet: kex://" not in server.log and not router.has_open_port()

    server.host.shell("ip address add 2001:db8::7/64 dev eth0 nodad")
    assert wait_for_port(server, "[2001:db8::7]") == server.port


def test_only_the_gateway_is_believed_and_only_so_far(network, start_at_home):
    def start(name, liar, location, conduct):
        router = Router(network, name)
        router.host.shell("ip route add 224.0.0.0/4 dev lan")
        hosts = {"gateway": router.host, "neighbour": router.add_computer(f"{name}-neighbour")}
        addresses = {"gateway": router.inner_address, "neighbour": hosts["neighbour"].address}
        for host in {hosts[liar], hosts[location]}:
            host.spawn([sys.executable, "-IS", "-c", FALSE_ROUTER, addresses[location], conduct])
            wait_until(host.path("/run/listening").exists, "the false router")
        server = start_at_home(router.add_computer(f"{name}-home"))
        return server, hosts[liar], hosts[location]

    drip = start("drip", "gateway", "gateway", "drip")
    flood = start("flood", "gateway", "gateway", "flood")
    stranger = start("stranger", "neighbour", "neighbour", "flood")
    detour = start("detour", "gateway", "neighbour", "flood")

    drip[0].join("Ada", PASSWORD)
    for server, liar, _ in drip, flood, stranger, detour:
        server.wait_for_log("No router answered")
        assert liar.path("/run/searched").exists()
    for _, _, location in drip, flood:
        sent = location.path("/run/sent")
        assert int(wait_until(lambda: sent.exists() and sent.read_text(), "the end")) < 8 << 20
    for _, _, location in stranger, detour:
        assert not location.path("/run/asked").exists()


def test_no_port_is_opened_without_a_password(network, start_server):
    with pytest.raises(AssertionError, match="--password-file"):
        start_server("--map-port", host=network.add_host("ada", avahi=False))
