"""Finding and reaching a host, on test hosts with real Avahi daemons."""

import signal
import socket

from hosts.wire import Guest
from programs import Tool

LONG_NAME = "Größte Spiele-Party überhaupt: 夜のゲーム会 🎲 ÅÄÖåäöé"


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
        "named “nobody.invalid”": Tool(bob, "connect", "nobody.invalid"),
        server.key: Tool(bob, "connect", "10.77.9.9", f"{ada.address}:{server.port}"),
    }
    for expected, tool in attempts.items():
        assert expected in tool.wait()["text"]
    assert Tool(bob, "addresses").wait()["text"] == f"{bob.address} {bob.address6}"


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
