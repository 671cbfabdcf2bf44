"""To the release, a tournament is a row of ordinary tables."""

from client.puppets import Player
from hosts import wait_until
from hosts.wire import Guest


def test_the_release_plays_in_a_tournament(network, tmp_path, release, cleanup):
    ada = Player(network, tmp_path, "Ada")
    others = [Player(network, tmp_path, name, build=release) for name in ("Bob", "Cy")]
    ada.do("open 3")
    for seat, player in enumerate(others, 2):
        player.join()
        player.expect(seat=seat)
    organiser = Guest((ada.host.address, 18585), via=ada.host.new_socket())
    cleanup.callback(organiser.close)
    organiser.join("Olga", features=["tournaments"])
    organiser.request("start-tournament", game="kex", variant="2x2", table_size=3, rounds=1)
    organiser.request("sit-out")
    for player in ada, *others:
        player.do("autoplay on")

    for number in 1, 2:
        organiser.wait_for("tournament", stage="break", round=number)
        organiser.request("start-round")
    standings = organiser.wait_for("tournament", stage="over")["standings"]
    assert organiser.find("chat", kind="timed-out") == []
    assert [entrant["played"] for entrant in standings] == [1, 1, 1, 0]

    winner = organiser.players[standings[0]["id"]]["name"]
    for player in others:
        wait_until(lambda: f"over. 1. {winner}," in player.view["said"][-1], "the podium")
        assert any("Your place: " in line for line in player.view["said"])
