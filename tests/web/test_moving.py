"""The page follows a new host, who is lost before the page has arrived there."""

import re

from client.puppets import Player
from hosts import wait_until
from hosts.wire import Guest

# Like Firefox on a line so slow that the document never comes: each move closes the socket.
CLOSE_ON_MOVING = """
const { send } = WebSocket.prototype;
let socket;
WebSocket.prototype.send = function (text) { send.call((socket = this), text); };
window.moves = 0;
navigation.onnavigate = (event) => {
  if (event.destination.sameDocument) return;
  moves++;
  event.preventDefault();
  socket.close();
};
"""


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


def hand_over(players):
    """The first is the host. The next in line follows, once everybody is connected."""
    host = players.pop(0)
    for player in players:
        player.expect(state="active", host=host.name)
    host.do("quit")


def test_the_seat_survives_two_hosts_lost_on_the_way(network, phone, cleanup, tmp_path):
    players = [
        Player(network, tmp_path, name, network.add_host(name.lower(), avahi=False))
        for name in ("Ada", "Eve", "Bob", "Cy", "Di")
    ]
    ada, eve, bob, cy, di = players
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

    phone.run(CLOSE_ON_MOVING)
    hand_over(players)
    phone.wait(lambda: phone.run("return moves >= 2"), "two moves")
    guest = Guest(("127.0.0.1", 18585), guest.identity, eve.host.new_socket())
    cleanup.callback(guest.close)
    guest.join("Kim")
    guest.request("chat", scope="party", text="connected again")
    phone.sees("connected again")
    assert phone.run("navigation.onnavigate = null; return moves") == 2

    # Bob goes before he has sent the document, and Cy before the page has all its files.
    lose_requests(bob, "/")
    lose_requests(cy, "/app.js")
    hand_over(players)
    wait_for_lost_request(bob)
    keep_waiting(phone, bob)
    hand_over(players)
    wait_for_lost_request(cy)
    hand_over(players)

    arrived = f"http://{di.host.address}:18585/#{code}"
    phone.wait(lambda: phone.run("return location.href") == arrived, "the page at Di's")
    phone.play("c3")
    di.expect(log="a1 c3")
