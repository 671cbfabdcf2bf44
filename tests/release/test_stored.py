"""The parties that the release left unfinished go on. test-profile.c reads the rest."""

import pytest
from client.puppets import BUILD, Player, play_round
from hosts import wait_until
from hosts.wire import Guest, Refused
from identities import load_identity

PORT = 18585


def read_unfinished(profile):
    (record,) = (profile / "unfinished").glob("*.kex")
    return record.read_text().rpartition("]")[2].strip()


def resume(network, stored, name):
    player = Player(network, stored, name)
    player.expect(unfinished=1)
    player.do("continue")
    return player


@pytest.fixture
def server(network, stored, cleanup):
    """Gives the host of the stored server, as started with no options but its password."""
    host = network.add_host("club")
    (stored / "password").write_text("open sesame\n")
    options = ["--state-dir", stored / "server", "--password-file", stored / "password"]
    host.spawn([BUILD / "src/app/server/kex-server", *options])
    wait_until(lambda: f":{PORT}" in host.shell("ss -Htln"), "the server")
    return host


@pytest.mark.parametrize("first, second", [("Ada", "Bob"), ("Bob", "Ada")])
def test_hosted_match_goes_on(network, stored, first, second):
    """Ada was the host, and Bob's Kex was killed."""
    log = read_unfinished(stored / "ada")
    assert len(log.split()) == 4
    host = resume(network, stored, first)
    host.expect(state="active", host=first, log=log)
    guest = resume(network, stored, second)
    guest.expect(state="active", log=log, seat={"Ada": 1, "Bob": 2}[second])
    play_round([host, guest], first)
    assert not list(stored.rglob("*.damaged*"))


def test_match_on_the_server_goes_on(network, stored, server):
    log = read_unfinished(stored / "cy")
    assert len(log.split()) == 3
    players = [resume(network, stored, name) for name in ("Cy", "Di")]
    for seat, player in enumerate(players, 1):
        player.expect(state="active", log=log, seat=seat)
    play_round(players, None)


def test_server_knows_everyone(stored, server, cleanup):
    def connect(name):
        identity = load_identity(stored / name) if name else None
        guest = Guest(("127.0.0.1", PORT), identity, server.new_socket())
        cleanup.callback(guest.close)
        return guest

    ada, bob = connect("ada"), connect("bob")
    assert ada.join("Ada")["name"] == "Fredagskväll"
    bob.join("Bob")
    assert ada.host_key in (stored / "cy/servers.ini").read_text()
    standings = {p["name"]: (p["played"], p["wins"]) for p in bob.players.values()}
    assert standings == {"Ada": (1, 1), "Bob": (1, 0), "Cy": (0, 0), "Di": (0, 0)}

    (laser,) = [table for table in ada.tables.values() if table["game"] == "laser"]
    assert laser["log"] == "f4g3 c7b7"
    ada.request("move", table=laser["id"], revision=laser["revision"], move="j4j3")
    bob.wait_for("action", action="j4j3")

    with pytest.raises(Refused, match="banned"):
        connect("eve").join("Eve", "open sesame")
    with pytest.raises(Refused, match="wrong-password"):
        connect(None).join("Stranger", "open says me")
    connect(None).join("Friend", "open sesame")
    assert not list(stored.rglob("*.damaged*"))
