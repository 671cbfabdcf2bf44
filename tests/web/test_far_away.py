"""A window and a phone behind a home router, 150 ms away on a line that loses 2% each way."""

import re
import signal
import sys
from contextlib import contextmanager
from pathlib import Path

from hosts.router import Router
from hosts.wire import Guest
from phone import PICTURE, SETTLE
from webdriver import Chromium

sys.path.append(str(Path(__file__).parents[1] / "client"))

from puppets import Player  # noqa: E402

PORT = 18585
STALE = "The board changed before your move arrived"

# Keeps the next move back until sendStale(), which names a revision that is long gone.
SPOIL_MOVE = """
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
  const message = JSON.parse(text);
  if (message.type !== "move") return send.call(this, text);
  WebSocket.prototype.send = send;
  window.sendStale = () => this.send(JSON.stringify({ ...message, revision: 1 }));
};
"""


@contextmanager
def held(line):
    line.send_signal(signal.SIGSTOP)
    yield
    line.send_signal(signal.SIGCONT)


def start_in_public(network, folder, name):
    host = network.add_host(name.lower(), avahi=False)
    host.address = f"11.0.0.{host.number}"
    host.shell(f"ip address flush dev eth0; ip address add {host.address}/24 dev eth0")
    return Player(network, folder, name, host)


def ask_for_lease(computer, address):
    keeper = Guest(address, via=computer.new_socket())
    keeper.join("Kim", keeper={"willing": True, "port": 1234, "addresses": [computer.address]})
    keeper.send("lease")
    granted = keeper.wait_for("lease")["granted"]
    keeper.send("bye")
    keeper.wait(lambda: keeper.closed, "the end")
    keeper.close()
    return granted


def follow(phone, host):
    arrived = "return location.hostname === arguments[0] && all('[role=gridcell]').length"
    phone.wait(lambda: phone.run(arrived, host.host.address), f"the page at {host.name}")


def test_it_feels_local_and_nobody_hosts_behind_nat(network, sit_down, hold, cleanup, tmp_path):
    home = Router(network, "home")
    line = network.move_far_away(home.host, delay=0.15, jitter=0.03, loss=0.02)
    ada, di, eve = (start_in_public(network, tmp_path, name) for name in ("Ada", "Di", "Eve"))
    bob = sit_down("bob", home=home)
    phone = hold(Chromium(home.add_computer("phone"), tmp_path / "phone"))
    address = (ada.host.address, PORT)
    ada.do("open-small 4")
    ada.expect(state="active", seat=1)
    assert not ask_for_lease(bob.host, address)

    cy = Guest(("127.0.0.1", PORT), via=ada.host.new_socket())
    cleanup.callback(cy.close)
    code = cy.join("Cy")["code"]
    bob.start("--join", ada.host.address)
    bob.sees("Ada will start the game")
    phone.join(f"http://{ada.host.address}:{PORT}/#{code}", "Pia")
    phone.sees("Ada will start the game")
    cy.request("sit", table=1)
    ada.do("start")
    ada.move()

    # Bob's move shows before it has left his home, and Cy's resignation overtakes it.
    bob.sees("Your Turn")
    cell = bob.cell("d4")
    bob.locate(cell)
    with held(line):
        bob.click(cell)
        bob.wait_cell("d4", "one proton, Bob")
        cy.request("resign", table=1, seat=4)
    bob.sees(STALE)
    bob.wait_cell("d4", "empty")
    bob.screenshot("move-taken-back")
    bob.play("d1")

    phone.sees("Your Turn", "h1")
    phone.run(SPOIL_MOVE)
    phone.tap_cell("b3")
    phone.wait(lambda: phone.run("return 'sendStale' in window"), "the move")
    phone.run(SETTLE)
    with_move = phone.run(PICTURE)
    phone.screenshot("move-unconfirmed")
    phone.run("sendStale()")
    phone.sees(STALE)
    phone.wait(lambda: phone.run(PICTURE) != with_move, "the proton to go")
    phone.screenshot("move-taken-back")
    phone.play("c3")
    ada.expect(log="a1 resign:4 d1 c3")
    assert bob.board()["d1"] == "one proton, Bob"

    # Bob is first in line, but is passed over by a handover and then by an election.
    for player in di, eve:
        player.do(f"join {ada.host.address}")
        player.expect(state="active")
    bob.sees(re.compile("Eve joined"))
    assert not cy.find("chat", kind="dropped") and not cy.find("stalled")
    assert [m["name"] for m in cy.find("player", present=False) if m["name"] != "Kim"] == []
    ada.do("quit")
    eve.expect(state="active", host="Di")
    bob.sees(re.compile("Di.* is now the host"))
    follow(phone, di)
    di.kill()
    eve.expect(state="active", host="Eve")
    bob.sees(re.compile("Eve.* is now the host"))
    follow(phone, eve)
    phone.say("still here")
    bob.sees("still here")
    # Chromium also complains that a public page may not try Bob's private address.
    assert all(bob.host.address in error for error in phone.browser.read_errors())
