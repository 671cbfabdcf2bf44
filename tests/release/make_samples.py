#!/usr/bin/python3
"""Spends an evening with the release, and keeps what it stored in samples/COMMIT.

It uses the release's own test helpers, which know that release's window.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import released

WINDOW = ["src/app/desktop/kex", "data/settings/gschemas.compiled"]
BUILD = released.build_release([*released.TARGETS, *WINDOW])
os.environ["KEX_BUILD_DIR"] = str(BUILD)
sys.path[:0] = [str(released.CACHE / "source/tests" / name) for name in ("", "interface", "client")]

from desktop import Desktop  # noqa: E402
from hosts import Network, wait_until  # noqa: E402
from hosts.wire import Guest  # noqa: E402
from identities import load_identity  # noqa: E402
from player import Player, plan  # noqa: E402
from test_survival import Player as Puppet  # noqa: E402

PORT = 18585
PROFILE = ".local/share/kex"
SETTINGS = {
    "name": "'Ada'",
    "animation-speed": "8",
    "beam-preview": "false",
    "sound": "false",
    "notifications": "false",
    "bot-level": "'hard'",
    "window-maximized": "true",
    "network-plan": plan("kex", "5x5", "me", "open", hints=True),
}


def set_setting(ada, key, value):
    env = ada.desktop.env | {"GSETTINGS_SCHEMA_DIR": BUILD / "data/settings"}
    subprocess.run(["gsettings", "set", "org.kexgame.Kex", key, value], env=env, check=True)


def play_locally(ada, setup, moves, end):
    set_setting(ada, "local-plan", setup)
    ada.start()
    ada.push("Set Up a Game")
    ada.push("Start Game")
    for move in moves:
        ada.play(*move)
    ada.sees(end)
    ada.press("alt+Left")
    ada.push("History")
    ada.sees("Solved in 4 moves")
    ada.quit()


def host_a_match(ada, bob):
    ada.start("--host")
    ada.sees("Waiting Room")
    bob.join()
    bob.expect(seat=2)
    ada.push("Start Game")
    for square in ["c3", "c3"]:
        ada.play(square)
        bob.move()
    ada.push("Color of Bob")
    ada.choose("Green")
    ada.press("Escape")
    ada.push("Options for Bob")
    ada.choose("Mute")
    ada.wait((ada.desktop.folder / PROFILE / "muted/journal").exists, "the mute to be kept")
    ada.wait(lambda: "#2ec27e" in ada.desktop.kex_settings.read_text(), "the color to be kept")
    ada.wait(lambda: ada.desktop.count_saved_moves() == 4, "the match to be saved")
    bob.kill()
    ada.quit()


def open_table(owner, other, game, variant, moves):
    seats = [{"kind": "player", "person": 0}, {"kind": "open"}]
    table = owner.request("open", game=game, variant=variant, seats=seats, shuffle=False)["table"]
    other.request("sit", table=table)
    owner.request("start", table=table)
    first = owner.tables[table]["revision"]
    for number, move in enumerate(moves):
        [owner, other][number % 2].request("move", table=table, revision=first + number, move=move)


def visit_a_server(network, folder):
    """Cy and Di leave a match unfinished, as do Ada and Bob after finishing one. Eve is banned."""
    host = network.add_host("club")
    cy, di, eve = [Puppet(network, folder, name) for name in ("Cy", "Di", "Eve")]
    for player in cy, di, eve:
        player.expect(state="new")
    places = {"Ada": f"ada/{PROFILE}", "Bob": "bob", "Cy": "cy", "Di": "di", "Eve": "eve"}
    keys = {name: load_identity(folder / place) for name, place in places.items()}

    (folder / "password").write_text("open sesame\n")
    options = ["--name", "Fredagskväll", "--moderator", keys["Ada"].key]
    options += ["--state-dir", folder / "server", "--password-file", folder / "password"]
    server = host.spawn([BUILD / "src/app/server/kex-server", *options])
    wait_until(lambda: str(PORT) in host.shell("ss -Htln"), "the server")
    guests = {name: Guest(("127.0.0.1", PORT), keys[name], host.new_socket()) for name in keys}
    for name, guest in guests.items():
        guest.join(name, "open sesame")

    for player in cy, di:
        player.do(f"join {host.address}")
        player.expect(state="active")
    cy.do("open 2")
    di.expect(tables=1)
    di.do("sit")
    di.expect(seat=2)
    cy.do("start")
    for player in cy, di, cy:
        player.move()

    open_table(guests["Ada"], guests["Bob"], "kex", "2x2", ["a1", "b1", "a1"])
    open_table(guests["Ada"], guests["Bob"], "laser", "classic", ["f4g3", "c7b7"])
    guests["Ada"].request("remove", player=guests["Eve"].id, ban=True)
    server.terminate()
    server.wait()
    for player in cy, di, eve:
        player.do("quit")
        player.process.wait()


def main():
    samples = Path(__file__).parent / "samples" / released.COMMIT
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        network = stack.enter_context(Network())
        desktop = Desktop(network.add_host("ada"), folder / "ada", (1100, 760), {})
        stack.callback(desktop.close)
        ada = Player(desktop)
        for key, value in SETTINGS.items():
            set_setting(ada, key, value)

        puzzle = [["a1"], ["b1"], ["a2"], ["a1"]]
        play_locally(ada, plan("kex", "2x2", "me"), puzzle, "Solved!")
        duel = [("a1", "Ada’s Turn"), ("b1", "Zoë O'Neil’s Turn"), ("a1", "Ada’s Turn")]
        play_locally(ada, plan("kex", "2x2", "me", "Zoë O'Neil"), duel, "Ada Wins")
        host_a_match(ada, Puppet(network, folder, "Bob"))
        visit_a_server(network, folder)

        shutil.copytree(desktop.folder / PROFILE, samples / "ada")
        # Where a named profile has it.
        shutil.copy(desktop.kex_settings, samples / "ada/settings.ini")
        for name in "bob", "cy", "di", "eve", "server":
            shutil.copytree(folder / name, samples / name)


if __name__ == "__main__":
    main()
