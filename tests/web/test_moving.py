"""The page follows a new host, who is lost before the page has arrived there."""

import re

from client.puppets import Player
from hosts import wait_until
from hosts.wire import Guest


def lose_requests(player, path):
    """The player's computer never gets a request for this file."""
    start = f"GET {path} ".encode()
    player.host.set_filter("request", [f"@ih,0,{8 * len(start)} 0x{start.hex()} counter drop"])


def wait_for_lost_request(player):
    command = "nft list table inet request"
    wait_until(lambda: "packets 0" not in player.host.shell(command), f"a request to {player.name}")


def keep_waiting(phone, player):
    """The connection on which the request is still unacknowledged never hears of its end."""
    sockets = phone.browser.host.shell(f"ss -tnH dst {player.host.address}")
    ports = re.findall(r"^ESTAB +\d+ +\d{3,} +\S+:(\d+)", sockets, re.MULTILINE)
    phone.browser.host.set_filter("answer", [f"tcp dport {port} drop" for port in ports])


def test_the_seat_survives_two_hosts_lost_on_the_way(network, phone, cleanup, tmp_path):
    ada, bob, cy, di = players = [
        Player(network, tmp_path, name, network.add_host(name.lower(), avahi=False))
        for name in ("Ada", "Bob", "Cy", "Di")
    ]
    ada.do("open-small 2")
    ada.expect(state="active", seat=1)
    guest = Guest(("127.0.0.1", 18585), via=ada.host.new_socket())
    cleanup.callback(guest.close)
    code = guest.join("Kim")["code"]
    phone.join(f"http://{ada.host.address}:18585/#{code}", "Pia")
    phone.sees("Ada will start the game")
    ada.do("start")
    ada.move()
    for player in players[1:]:
        player.do(f"join {ada.host.address}")
        player.expect(state="active")
    knows = "return localStorage['kex.1.visits'].includes(arguments[0])"
    phone.wait(lambda: phone.run(knows, di.host.address), "the last keeper")

    # Bob goes before he has sent the document, and Cy before the page has all its files.
    lose_requests(bob, "/")
    lose_requests(cy, "/app.js")
    ada.do("quit")
    wait_for_lost_request(bob)
    keep_waiting(phone, bob)
    bob.do("quit")
    wait_for_lost_request(cy)
    cy.do("quit")

    arrived = f"http://{di.host.address}:18585/#{code}"
    phone.wait(lambda: phone.run("return location.href") == arrived, "the page at Di's")
    phone.play("c3")
    di.expect(log="a1 c3")
