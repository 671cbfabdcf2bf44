"""Bad input and every limit, against the real kex-server."""

import json
import os
import re
import resource
import socket
from contextlib import closing
from pathlib import Path

import pytest
from gi.repository import Gio
from hosts import wait_until
from hosts.wire import Identity, Refused, shake_hands
from OpenSSL import SSL
from programs import LIMITS, TOP
from tables import Table

HELLO = b'{"type":"hello","protocol":1,"people":[{"index":0,"name":"Eve"}]}\n'
OPEN_SEATS = {"game": "kex", "variant": "8x8", "seats": [{"kind": "open"}] * 2}


def socket_from(number):
    made = socket.socket()
    made.bind((f"127.0.1.{number}", 0))
    return made


def occupy(server, cleanup, count):
    """Connections that never shake hands, from as many addresses as it takes."""
    sockets = [socket_from(1 + i // LIMITS["MAX_CONNECTIONS_PER_ADDRESS"]) for i in range(count)]
    for each in sockets:
        cleanup.enter_context(each).connect(("127.0.0.1", server.port))
    return sockets


def count_descriptors(server):
    return len(os.listdir(f"/proc/{server.process.pid}/fd"))


def test_the_docs_list_every_limit():
    rows = re.findall(r"\| ([\d,]+) \| `KEX_(\w+)`", (TOP / "docs/limits.md").read_text())
    assert {name: int(value.replace(",", "")) for value, name in rows} == LIMITS


def test_bad_lines_leave_the_match_untouched(server):
    table = Table("kex-8x8-2-seats", [server.join("Ada"), server.join("Bob")])
    table.play(4)
    depth = LIMITS["MAX_MESSAGE_DEPTH"]
    for line, reason in [
        (b"GET / HTTP/1.1\r\n", "malformed"),
        (b"\n", "malformed"),
        (b'{"type":7}\n', "malformed"),
        (b'{"type":"chat","text":"\xff"}\n', "malformed"),
        (b'{"type":"x","v":' + b"[" * depth + b"]" * depth + b"}\n", "malformed"),
        (b"[" * 10000 + b"\n", "malformed"),
        (b" " * LIMITS["MAX_REQUEST_BYTES"] + b"\n", "too-long"),
        (b"a" * 5_000_000, "too-long"),
    ]:
        guest = server.join("Eve")
        guest.send_bytes(line)
        guest.wait_for("bye", reason=reason)
        guest.wait(lambda: guest.closed)

    ada, bob = table.players
    move = {"table": table.id, "revision": table.first_revision + 4, "move": "h8"}
    for guest, change, code in [
        (bob, {}, "not-allowed"),
        (server.join("Ada"), {}, "not-allowed"),
        (ada, {"revision": 1}, "stale"),
        (ada, {"move": table.moves[1]}, "illegal"),
        (ada, {"move": ["h8"]}, "illegal|bad-request"),
        (ada, {"table": 2**62}, "no-table"),
        (ada, {"table": 2**70}, "bad-request"),
    ]:
        with pytest.raises(Refused, match=code):
            guest.request("move", **move | change)
    table.finish()


def test_only_tls_1_3_with_a_certificate(server):
    old, anonymous = Identity(), Identity()
    old.context.set_max_proto_version(SSL.TLS1_2_VERSION)
    anonymous.context = SSL.Context(SSL.TLS_METHOD)
    for identity in old, anonymous:
        with pytest.raises(ConnectionError):
            server.join("Eve", identity=identity)
    assert len(server.join("Ada").players) == 1


def test_a_guest_on_glib_networking(server):
    plain = Gio.SocketClient(enable_proxy=False).connect_to_host("127.0.0.1", server.port)
    tls = Gio.TlsClientConnection.new(plain, None)
    tls.set_certificate(Gio.TlsCertificate.new_from_file(str(server.state / "key.pem")))
    tls.connect("accept-certificate", lambda *_: True)
    tls.get_output_stream().write_all(HELLO)
    line, _ = Gio.DataInputStream.new(tls.get_input_stream()).read_line()
    assert json.loads(line)["type"] == "welcome"


def test_text_cannot_disguise_itself_or_forge_the_log(server):
    guest = server.join("Eve\u202e\nKex-Message: forged\x1b[2J" + "é" * 100)
    name = guest.players[guest.id]["name"]
    assert name.isprintable() and len(name) == LIMITS["MAX_NAME_CHARS"]
    assert server.wait_for_log("(?m)^.*forged").group().count("Eve") == 1

    guest.request("chat", scope="party", text="a\u202eb\nc")
    guest.wait_for("chat", text="ab c")
    guest.request("chat", scope="party", text="🎲" * LIMITS["MAX_CHAT_CHARS"])
    with pytest.raises(Refused):
        guest.request("chat", scope="party", text="a" * (LIMITS["MAX_CHAT_CHARS"] + 1))


def test_rates(server):
    guest = server.join("Eve")
    for tag in range(10 * LIMITS["CHAT_BURST"]):
        guest.send("chat", scope="party", text="spam", tag=-tag)
    guest.wait_for("error", code="limit")
    assert len(guest.find("chat", text="spam")) >= LIMITS["CHAT_BURST"]

    guest.send_bytes(b'{"type":"fetch"}\n' * 10 * LIMITS["REQUEST_BURST"])
    guest.wait_for("bye", reason="flooding")


def test_guesses_are_slowed_down(start_server, tmp_path):
    (tmp_path / "password").write_text("secret")
    server = start_server("--password-file", tmp_path / "password")

    def guess():
        guest = server.connect()
        guest.send_bytes(HELLO + b'{"type":"proof","proof":"AAAA"}\n')
        return guest.wait_for("bye")["reason"]

    assert guess() == "wrong-password"
    assert "too-many-guesses" in [guess() for _ in range(20)]
    server.connect(via=socket_from(1)).join("Ada", "secret")


def test_tables(server):
    for _ in range(LIMITS["MAX_TABLES"] // LIMITS["MAX_TABLES_PER_KEY"]):
        guest = server.join("Ada")
        for _ in range(LIMITS["MAX_TABLES_PER_KEY"]):
            guest.request("open", **OPEN_SEATS)
        with pytest.raises(Refused, match="limit"):
            guest.request("open", **OPEN_SEATS)
    with pytest.raises(Refused, match="limit"):
        server.join("Bob").request("open", **OPEN_SEATS)


def test_players(server, cleanup):
    people = [{"index": index, "name": "Ada"} for index in range(LIMITS["MAX_PEOPLE_PER_KEY"])]
    with pytest.raises(Refused, match="malformed"):
        server.connect().join("", people=people + people[:1])

    hello = json.dumps({"type": "hello", "protocol": 1, "people": people}).encode() + b"\n"
    for _ in range(LIMITS["MAX_PLAYERS"] // len(people)):
        tls = cleanup.enter_context(closing(shake_hands(("127.0.0.1", server.port), Identity())))
        tls.sendall(hello)
        assert b"welcome" in tls.recv(100)
    with pytest.raises(Refused, match="full"):
        server.join("Bob")


def test_connections(server, cleanup):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    ada = server.join("Ada")
    crowd = occupy(server, cleanup, LIMITS["MAX_CONNECTIONS_PER_ADDRESS"])
    server.connect(via=socket_from(1)).wait_for("bye", reason="full")
    for each in crowd:
        each.close()

    wait_until(lambda: count_descriptors(server) < len(crowd) // 4, "the crowd to be forgotten")
    crowd = occupy(server, cleanup, LIMITS["MAX_CONNECTIONS"] - 1)
    server.connect().wait_for("bye", reason="full")
    ada.request("chat", scope="party", text="still here")
    for each in crowd:
        each.close()
    wait_until(lambda: count_descriptors(server) < 100, "the crowd to be forgotten")
    server.join("Bob")


def test_a_guest_that_stops_reading_is_dropped(server):
    table = Table("kex-8x8-2-seats", [server.join("Ada"), server.join("Bob")])
    ada, eve = table.players[0], Identity()
    with closing(shake_hands(("127.0.0.1", server.port), eve)) as tls:
        tls.sendall(HELLO)
        ada.wait_for("player", key=eve.key, present=True)
        # It is never silent, so only the send queue can be what drops it.
        with pytest.raises(SSL.Error):
            for _ in range(10000):
                tls.sendall(b'{"type":"ping"}\n' * 5000)
                table.play()
    ada.wait_for("chat", kind="dropped", name="Eve")
    table.finish()


def test_few_descriptors_mean_a_refusal(start_server, cleanup):
    server = start_server(prefix=["prlimit", "--nofile=100"])
    table = Table("kex-8x8-2-seats", [server.join("Ada"), server.join("Bob")])
    occupy(server, cleanup, 60)
    server.connect().wait_for("bye", reason="full")
    occupy(server, cleanup, 120)
    table.finish()
    assert "WARNING" not in server.log


def test_no_descriptors_mean_no_spinning(server):
    def count_sleeps():
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.search(r"^voluntary_ctxt_switches:\s+(\d+)", status, re.M)[1])

    ada = server.join("Ada")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (4, usual[1]))
    with socket.create_connection(("127.0.0.1", server.port)):
        ada.request("chat", scope="party", text="still here")
        sleeps = count_sleeps()
        wait_until(lambda: count_sleeps() >= sleeps + 3, "the server to sleep")
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, usual)
        server.join("Bob")
