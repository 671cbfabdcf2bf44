"""kex-server as its operator meets it: options, stopping, kills and a failing disk."""

import random
import subprocess
import threading
from contextlib import suppress

import pytest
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
    table.play(10)

    def play_on_a_full_disk():
        host.shell("cat /dev/zero > /run/disk/filler || true")
        table.play(30)
        server.wait_for_log("disk is full")

    play_on_a_full_disk()
    host.shell("rm /run/disk/filler")
    server.wait_for_log("saved again")
    play_on_a_full_disk()
    server.kill()

    server.start()
    rejoin(server, table)
    table.played = len(table.log(table.players[0]))
    assert 40 <= table.played < 70
    table.finish()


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
