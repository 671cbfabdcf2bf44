"""The release follows today's link for the internet, between two homes made of test hosts."""

import re

from client.puppets import BUILD, Player
from hosts import wait_until
from hosts.router import Router


def test_the_release_is_asked_for_the_password(network, release, tmp_path):
    here, there = Router(network, "here"), Router(network, "there")
    here.start("natpmp")
    password, log = tmp_path / "password", tmp_path / "log"
    password.write_text("secret")
    options = ["--map-port", "--password-file", password, "--state-dir", tmp_path / "state"]
    with log.open("w") as output:
        command = [BUILD / "src/app/server/kex-server", *options]
        here.add_computer("ada").spawn(command, stderr=output)
    link = wait_until(lambda: re.search(r"internet: (\S+)\n", log.read_text()), "the link")[1]

    bob = Player(network, tmp_path, "Bob", host=there.add_computer("bob"), build=release)
    bob.do(f"join {link}")
    bob.expect(state="password")
