"""kex-server as its operator meets it: options, stopping, kills and a failing disk."""

import random
import re
import subprocess
import threading
from contextlib import suppress

import pytest
from hosts import wait_until
from hosts.wire import Refused
from programs import BUILD, KEX_SERVER
from tables import Table


def fail_to_start(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    return done.stderr


def seat_two(server, vector):
    return Table(vector, [server.join("Ada"), server.join("Bob")])


def rejoin(server, table):
    table.players = [server.join("Back", identity=player.identity) for player in table.players]


@pytest.mark.parametrize(
    "options, cause",
    [
        (["--port", "65536"], "65536"),
        (["--name", " "], "name"),
        (["--name", "Friday", "Night"], "Night"),
        (["--moderator", "ada"], "64"),
        (["--password-file", "/dev/null"], "empty"),
        (["--password-file", "/dev/null/password"], "/dev/null/password"),
        (["--state-dir", "/dev/null/state"], "state"),
    ],
)
def test_bad_options(tmp_path, options, cause):
    assert cause in fail_to_start(KEX_SERVER, "--no-discovery", "--state-dir", tmp_path, *options)


def test_port_or_folder_in_use(server, tmp_path):
    assert str(server.port) in fail_to_start(*server.command(), "--state-dir", tmp_path / "other")
    assert "using" in fail_to_start(*server.command(), "--port", "0")
    server.join("Ada")


def test_sigterm_keeps_the_party(start_server):
    server = start_server("--name", "Fredagskväll", prefix=["env", "LC_ALL=C"])
    table = seat_two(server, "laser-classic")
    table.play(10)
    server.stop()
    assert "Fredagskväll" in server.log
    for player in table.players:
        player.wait_for("bye", reason="restarting")

    before = table.players[0].wait_for("welcome")
    server.options = ["--no-discovery"]
    server.start()
    rejoin(server, table)
    assert table.players[0].wait_for("welcome") == before
    table.finish()


def test_sigkill_at_any_moment_loses_no_confirmed_move(server):
    tables = [seat_two(server, "kex-8x8-2-seats"), seat_two(server, "laser-classic")]
    moments = random.Random(5)

    def play_until_killed(table):
        with suppress(ConnectionError):
            table.play(20)

    while any(table.played < len(table.moves) - 20 for table in tables):
        threads = [threading.Thread(target=play_until_killed, args=[table]) for table in tables]
        leader = min(tables, key=lambda table: table.played / len(table.moves))
        target = min(leader.played + moments.randint(1, 15), len(leader.moves))
        for thread in threads:
            thread.start()
        leader.players[0].wait(lambda: len(leader.log(leader.players[0])) >= target)
        server.kill()
        for thread in threads:
            thread.join()

        server.start()
        for table in tables:
            for player in table.players:
                player.wait(lambda: player.closed)
            seen = max(len(table.log(player)) for player in table.players)
            rejoin(server, table)
            table.played = len(table.log(table.players[0]))
            assert seen <= table.played <= seen + 1
            assert table.log(table.players[1]) == table.moves[: table.played]

    for table in tables:
        table.finish()


def test_full_disk(network, start_server):
    host = network.add_host("server", avahi=False)
    host.shell("mkdir /run/disk; mount -t tmpfs -o size=256k tmpfs /run/disk")
    server = start_server("--no-discovery", host=host, state="/run/disk/state")
    table = seat_two(server, "kex-8x8-2-seats")
    ada = table.players[0]

    def fill_the_disk():
        """Returns the thread whose move is held back, after those that fit the last block."""
        stalls = len(ada.find("stalled", stalled=True, reason="storage"))
        host.shell("cat /dev/zero > /run/disk/filler || true")
        mover = threading.Thread(target=play_until_stalled, args=[stalls])
        mover.start()
        ada.wait(lambda: len(ada.find("stalled", stalled=True, reason="storage")) > stalls)
        return mover

    def play_until_stalled(stalls):
        with suppress(ConnectionError):
            while len(table.players[table.movers[table.played] - 1].find("stalled")) <= 2 * stalls:
                table.play()

    mover = fill_the_disk()
    server.wait_for_log("disk is full")
    with pytest.raises(Refused) as refusal:
        ada.request("chat", scope="party", text="anyone?")
    assert refusal.value.why == "stalled"
    confirmed = table.played
    host.shell("rm /run/disk/filler")
    mover.join()
    ada.wait_for("stalled", stalled=False)
    assert table.played == confirmed + 1
    server.wait_for_log("saved again")

    mover = fill_the_disk()
    server.kill()
    mover.join()
    host.shell("rm /run/disk/filler")
    server.start()
    rejoin(server, table)
    assert table.log(table.players[0]) == table.moves[: table.played]
    table.finish()


def test_the_operator_becomes_moderator_without_a_restart(server):
    def read_secret():
        file = server.state / "moderators"
        return file.exists() and re.search("Secret=(.+)", file.read_text())[1]

    ada, eve = server.join("Ada"), server.join("Eve")
    secret = wait_until(read_secret, "the secret")
    assert (server.state / "moderators").stat().st_mode & 0o077 == 0
    ada.request("moderate", secret=secret)
    ada.request("pardon")
    with pytest.raises(Refused):
        eve.request("moderate", secret=secret)
    wait_until(lambda: read_secret() != secret, "the next secret")
    server.stop()
    assert secret not in server.log and read_secret() not in server.log

    server.start()
    server.join("Ada", identity=ada.identity).request("pardon")


@pytest.mark.parametrize("document", ["table-1", "party"])
def test_damaged_line_costs_nothing_else(server, document):
    lost, kept = seat_two(server, "laser-classic"), seat_two(server, "kex-8x8-2-seats")
    lost.play(5)
    kept.play(5)
    server.stop()
    journal = server.state / "journal"
    damaged = journal.read_text().replace(f'"{document}":', '"\a":')
    journal.write_text(damaged)

    server.start()
    assert "damaged" in server.log
    assert damaged in [file.read_text() for file in server.state.iterdir()]
    rejoin(server, kept)
    kept.finish()


def test_wrecked_journal(server):
    key = server.key
    server.stop()
    (server.state / "journal").write_bytes(random.Random(1).randbytes(5000))
    server.start()
    assert "damaged" in server.log
    assert server.join("Ada").host_key == key


def test_damaged_key_is_not_replaced(server):
    server.stop()
    (server.state / "key.pem").write_text("nonsense")
    assert "key.pem" in fail_to_start(*server.command())
    assert (server.state / "key.pem").read_text() == "nonsense"


def test_systemd_unit_is_hardened():
    unit = BUILD / "src/app/server/kex-server.service"
    command = ["systemd-analyze", "security", "--offline=true", "--threshold=16", unit]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert unit.name not in done.stderr
