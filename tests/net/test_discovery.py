"""Finding and reaching a host, on test hosts with real Avahi daemons."""

import re
import signal
import socket
import sys

from hosts import wait_until
from hosts.wire import Guest
from programs import Tool

LONG_NAME = "Größte Spiele-Party überhaupt: 夜のゲーム会 🎲 ÅÄÖåäöé"

# At 127.0.0.2 it is dead. At 127.0.0.3 it knows only "ada.test", whose address is its argument.
NAME_SERVER = r"""
import socket, sys
dead, live = socket.socket(type=socket.SOCK_DGRAM), socket.socket(type=socket.SOCK_DGRAM)
dead.bind(("127.0.0.2", 53))
live.bind(("127.0.0.3", 53))
open("/run/name-server", "w")
while True:
    query, asker = live.recvfrom(512)
    known = b"\3ada\4test\0" in query
    found = known and query.endswith(b"\0\1\0\1")
    head = query[:2] + bytes([0x81, 0x80 if known else 0x83, 0, 1, 0, found, 0, 0, 0, 0])
    answer = b"\xc0\x0c\0\1\0\1\0\0\0\0\0\4" + socket.inet_aton(sys.argv[1])
    live.sendto(head + query[12:] + answer * found, asker)
"""


def listing(count, **fields):
    return lambda event: len(event["hosts"]) == count and all(
        fields.items() <= host.items() for host in event["hosts"]
    )


def test_a_host_is_listed_once_while_it_can_be_reached(network, start_server):
    ada, bob = network.add_host("ada"), network.add_host("bob")
    ada.add_interface()
    bob.add_interface()
    browser = Tool(bob, "browse")
    server = start_server("--name", "O'Neil & <b>Co</b>", host=ada)
    browser.wait(listing(1, name="O'Neil & <b>Co</b>", key=server.key, players=0, password=False))

    guest = Guest((ada.address6, server.port), via=bob.new_socket(socket.AF_INET6))
    party = guest.join("Bob")["party"]
    guest.request("open", game="kex", variant="8x8", seats=[{"kind": "open"}] * 3)
    (host,) = browser.wait(listing(1, party=party, players=1, free=3))["hosts"]
    guest.close()
    for address in host["addresses"].split():
        assert Tool(bob, "connect", address).wait()["text"] == server.key

    network.cut(ada)
    browser.wait(listing(0))
    network.heal()
    browser.wait(listing(1))
    server.kill()
    browser.wait(listing(0))
    assert max(len(event["hosts"]) for event in browser.events()) == 1


def test_long_names_that_collide(network, start_server):
    assert len(LONG_NAME.encode()) >= 70 and LONG_NAME.encode()[63] & 0xC0 == 0x80
    ada, bob = network.add_host("ada"), network.add_host("bob")
    servers = [start_server("--name", LONG_NAME, host=host) for host in (ada, ada, bob)]
    start_server("--no-discovery", host=ada)
    hosts = Tool(bob, "browse").wait(listing(3, name=LONG_NAME))["hosts"]
    assert {host["key"] for host in hosts} == {server.key for server in servers}


def test_discovery_starts_whenever_avahi_does(network, start_server):
    ada = network.add_host("ada", avahi=False)
    server = start_server(host=ada)
    browser = Tool(ada, "browse")
    browser.wait(lambda event: "system bus" in event["trouble"])
    server.wait_for_log("system bus")
    server.join("Ada")

    ada.start_bus()
    for stop in ada.stop_avahi, ada.stop_bus:
        browser.wait(lambda event: "Avahi" in event["trouble"] and not event["hosts"])
        ada.start_avahi()
        assert browser.wait(listing(1, name="ada"))["trouble"] == ""
        stop()
    browser.wait(lambda event: "system bus" in event["trouble"] and not event["hosts"])
    ada.start_avahi()
    browser.wait(listing(1))


def test_a_failed_join_explains_itself(network, start_server):
    ada, bob = network.add_host("ada", avahi=False), network.add_host("bob", avahi=False)
    server, walled = start_server(host=ada), start_server(host=ada)
    ada.firewall(walled.port)
    attempts = {
        f"port {walled.port}. Check that it is on, and that its firewall": Tool(
            bob, "connect", f"{ada.address}:{walled.port}"
        ),
        "refused": Tool(bob, "connect", f"[{ada.address6}]"),
        "no route": Tool(bob, "connect", "192.0.2.1"),
        server.key: Tool(bob, "connect", "10.77.9.9", f"{ada.address}:{server.port}"),
    }
    for expected, tool in attempts.items():
        assert expected in tool.wait()["text"]
    assert Tool(bob, "addresses").wait()["text"] == f"{bob.address} {bob.address6}"


def use_name_servers(host, *addresses, options=""):
    """With no mDNS module for the C library, as in the Flatpak."""
    servers = "".join(f"nameserver {address}\n" for address in addresses)
    host.path("/run/resolv.conf").write_text(f"{servers}options {options}\n")
    host.path("/run/nsswitch.conf").write_text("passwd: files\ngroup: files\nhosts: files dns\n")
    host.shell("for f in resolv.conf nsswitch.conf; do mount --bind /run/$f /etc/$f; done")


def test_names(network, start_server):
    ada, bob = network.add_host("ada"), network.add_host("bob")
    slow, dead = network.add_host("slow", avahi=False), network.add_host("dead", avahi=False)
    server = start_server(host=ada)
    use_name_servers(bob, "127.0.0.3")
    use_name_servers(slow, "127.0.0.2", "127.0.0.3")
    use_name_servers(dead, "127.0.0.2", options="attempts:1")
    for host in bob, slow, dead:
        host.spawn([sys.executable, "-IS", "-c", NAME_SERVER, ada.address])
        wait_until(host.path("/run/name-server").exists, "the name server")

    attempts = [
        (bob, "Ada.local", server.key),
        (bob, "nobody.local", "Check the spelling"),
        (bob, "nobody.test", "Check the spelling"),
        (slow, "ada.test", server.key),
        (dead, "ada.test", "the name server does not answer"),
    ]
    tools = [Tool(host, "connect", f"{name}:{server.port}") for host, name, _ in attempts]
    for tool, (_, _, expected) in zip(tools, attempts):
        assert expected in tool.wait()["text"]


def test_a_host_learns_that_it_is_not_listed(network, start_server):
    settings = ["disable-user-service-publishing=yes", "disable-publishing=yes"]
    servers = []
    for number, setting in enumerate([*settings, "publish-addresses=no"]):
        host = network.add_host(f"shy{number}", avahi=False)
        host.shell(f"cp /run/avahi.conf /run/usual.conf; echo {setting} >> /run/avahi.conf")
        host.start_avahi()
        servers.append(start_server(host=host))

    for server in servers:
        server.wait_for_log("will not see this party listed")
        assert "is announced" not in server.log
    for server in servers:
        server.host.stop_avahi()
        server.host.shell("cp /run/usual.conf /run/avahi.conf")
        server.host.start_avahi()
    for server in servers:
        server.wait_for_log("is announced")


def test_invite_links_follow_the_networks(network, start_server):
    ada, bob = network.add_host("ada", avahi=False), network.add_host("bob", avahi=False)
    ada.shell("ip link add docker0 type veth peer name inside; ip link set inside up")
    ada.shell("ip address add 172.17.0.1/16 dev docker0; ip link set docker0 up")
    server = start_server("--no-discovery", host=ada)
    for change in ada.add_interface, ada.change_address:
        link = f"kex://{change()}:{server.port}#{server.key}"
        server.wait_for_log(re.escape(link))
        assert Tool(bob, "connect", link).wait()["text"] == server.key
    assert server.log.count("kex://10.77.0.1:") == 2
    assert "kex://172.17" not in server.log


def test_a_frozen_host_is_noticed_and_blames_nobody(network, start_server):
    ada = network.add_host("ada", avahi=False)
    server = start_server(host=ada)
    patient = server.join("Patient")
    impatient = Tool(ada, "connect", f"localhost:{server.port}")
    impatient.wait()

    server.process.send_signal(signal.SIGSTOP)
    assert "stopped answering" in impatient.wait(lambda event: event["type"] == "closed")["text"]
    server.process.send_signal(signal.SIGCONT)
    patient.request("chat", scope="party", text="still here")
