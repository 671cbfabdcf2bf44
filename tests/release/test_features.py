"""Features and patches between real processes, with the release among them."""

from client.puppets import Player, play_round, seat
from hosts import wait_until
from hosts.visitor import Visitor
from hosts.wire import Guest

PORT = 18585


def tables_kept(guest):
    return [m["documents"]["table-1"] for m in guest.find("keep") if "table-1" in m["documents"]]


def test_the_release_plays_on_but_does_not_host(network, tmp_path, release, cleanup):
    ada = Player(network, tmp_path, "Ada")
    bob = Player(network, tmp_path, "Bob", build=release)
    cy = Player(network, tmp_path, "Cy")
    players = [ada, bob, cy]
    seat(players)

    phone = network.add_host("phone", avahi=False)
    keeper = Guest((ada.host.address, PORT), via=phone.new_socket())
    cleanup.callback(keeper.close)
    welcome = keeper.join("Kay", features=["patches", "flying"], keeper={})
    assert {"patches", "browsers", "views"} <= set(welcome["features"])

    play_round(players, "Ada")
    wait_until(lambda: len(tables_kept(keeper)) == 4, "a copy and three patches")
    whole, *patches = tables_kept(keeper)
    assert whole["log"] + "".join(append["text"] for _, append in patches) == ada.view["log"]
    keeper.send("bye")

    # Bob is next by arrival, but a browser is expected back, and only Cy could let it in.
    assert Visitor(phone, ada.host.address, PORT).say_hello("/ws", welcome["code"])["key"]
    wait_until(lambda: any("newer Kex" in line for line in bob.view["said"]), "the notice")
    assert cy.view["said"] == []

    # Cy's copy has grown by patches alone, and Ada's journal too.
    ada.kill()
    bob.expect(state="active", host="Cy")
    ada.restart()
    play_round(players, "Cy")
