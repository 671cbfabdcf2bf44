"""Whole parties on the real kex-server, seen from the wire."""

import pytest
from hosts.wire import Identity, Refused
from tables import Table


def heard(guest, scope):
    return {line["text"] for line in guest.find("chat", scope=scope, kind="say")}


def test_twelve_friends_at_three_tables(server):
    guests = [server.join(f"Friend {number}") for number in range(12)]
    tables = [
        Table("kex-6x9-3-seats", guests[0:3]),
        Table("kex-8x8-2-seats", guests[3:5]),
        Table("laser-classic", guests[5:7]),
    ]
    audiences = [guests[7:9], guests[9:10], guests[10:11]]  # the last guest stays in the lobby
    for _ in range(30):
        for table in tables:
            table.play()

    for table, audience in zip(tables, audiences):
        for spectator in audience:
            spectator.request("watch", table=table.id)
            assert table.log(spectator) == table.moves[:30]
        for speaker in table.players[0], audience[0]:
            speaker.request("chat", scope="table", table=table.id, text=f"{speaker.id} at table")
    guests[0].request("chat", scope="private", to=guests[11].id, text="a secret")
    guests[11].request("chat", scope="party", text="<b>A&B</b>")

    for table, audience in zip(tables, audiences):
        table.finish(audience)
    guests[1].request("chat", scope="party", text="good night")

    for guest in guests:
        guest.wait_for("chat", text="good night")
        at = [(t, a) for t, a in zip(tables, audiences) if guest in t.players + a]
        speakers = [one for table, audience in at for one in (table.players[0], audience[0])]
        assert heard(guest, "party") == {"<b>A&B</b>", "good night"}
        assert heard(guest, "table") == {f"{speaker.id} at table" for speaker in speakers}
        assert ("a secret" in str(guest.messages)) == (guest in (guests[0], guests[11]))
        assert {action["table"] for action in guest.find("action")} == {t.id for t, _ in at}

    late = server.join("Late")
    assert heard(late, "party") == {"<b>A&B</b>", "good night"}
    assert not heard(late, "table") and not heard(late, "private")
    assert sum(player["wins"] for player in late.players.values()) == 3


def test_64_seats_over_64_connections(server):
    guests = [server.join(f"Seat {seat}") for seat in range(1, 65)]
    Table("kex-8x8-64-seats", guests).finish()
    assert len({tuple(action["hash"] for action in g.find("action")) for g in guests}) == 1


def test_bots_play_to_the_end(server):
    guest = server.join("Ada")
    seats = [{"kind": "bot", "level": "easy"}] * 2
    table = guest.request("open", game="kex", variant="2x2", seats=seats, start=True)["table"]
    guest.wait(lambda: guest.tables[table]["state"] == "over")


def test_moderator_from_the_command_line(start_server):
    operator = Identity()
    server = start_server("--moderator", operator.key.upper())
    ada, bob = server.join("Ada", identity=operator), server.join("Bob")
    server.wait_for_log(f"{operator.key}.*Ada")

    with pytest.raises(Refused, match="not-allowed"):
        bob.request("remove", player=ada.id)
    ada.request("remove", player=bob.id, ban=True)
    bob.wait_for("bye", reason="banned")

    server.kill()
    server.start()
    with pytest.raises(Refused, match="banned"):
        server.join("Bob", identity=bob.identity)


def test_password(start_server, tmp_path):
    secret = tmp_path / "password"
    secret.write_bytes("\ufeffsesam öffne\r\n".encode())
    server = start_server("--password-file", secret)
    ada = server.join("Ada", "sesam öffne")
    with pytest.raises(Refused, match="wrong-password"):
        server.join("Eve", "sesam")

    # A right proof is worthless on a connection other than the one it was made for.
    relay = server.connect()
    relay.send("hello", protocol=1, people=[{"index": 0, "name": "Eve"}])
    relay.send("proof", proof=ada.prove("sesam öffne", relay.wait_for("challenge"))[0])
    relay.wait_for("bye", reason="wrong-password")

    server.stop()
    assert "sesam" not in server.log + "".join(file.read_text() for file in server.state.iterdir())
    server.start()
    assert not server.join("Ada", identity=ada.identity).find("challenge")

    server.stop()
    secret.write_text("another")
    server.start()
    assert server.join("Ada", "another", ada.identity).find("challenge")

    server.stop()
    server.options = ["--no-discovery"]
    server.start()
    assert not server.join("Eve").find("challenge")


def test_another_protocol_version(server):
    guest = server.connect()
    with pytest.raises(Refused) as refusal:
        guest.join("Ada", protocol=2)
    assert (refusal.value.why, refusal.value.message["protocol"]) == ("version", 1)
    assert guest.host_key == server.key
