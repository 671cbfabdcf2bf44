"""Players without a window, each a process of puppet.c on a test host."""

import json
import os
import subprocess
import threading
from pathlib import Path

import pytest
from hosts import wait_until

BUILD = Path(os.environ["KEX_BUILD_DIR"])

PATIENCE = 120


class Player:
    """One person's Kex, on a host of their own unless one is given."""

    def __init__(self, network, folder, name, host=None, build=BUILD):
        self.name = name
        self.build = build
        self.host = host or network.add_host(name.lower())
        self.folder = folder / self.host.name
        self.launch()

    def launch(self):
        command = [self.build / "tests/client/puppet", self.folder, self.name]
        pipe = subprocess.PIPE
        self.process = self.host.spawn(command, stdin=pipe, stdout=pipe, text=True)
        self.views = [{}]
        threading.Thread(target=self._read, args=(self.process, self.views), daemon=True).start()

    @staticmethod
    def _read(process, views):
        for line in process.stdout:
            views.append(json.loads(line))

    @property
    def view(self):
        return self.views[-1]

    def do(self, command):
        print(command, file=self.process.stdin, flush=True)

    def expect(self, **wanted):
        try:
            wait_until(lambda: wanted.items() <= self.view.items(), "a view", PATIENCE)
        except TimeoutError:
            pytest.fail(f"{self.name} should see {wanted}, but sees {self.view}")

    def join(self):
        self.expect(nearby=1)
        self.do("join")

    def move(self):
        self.expect(can_move=True)
        before = self.view["actions"]
        self.do("move")
        wait_until(lambda: self.view["actions"] > before, f"{self.name}'s move", PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.launch()
        self.expect(unfinished=1)
        self.do("continue")


def seat(players):
    """The first hosts, the others find the party and join, and each makes a move."""
    players[0].do(f"open {len(players)}")
    for number, player in enumerate(players[1:], 2):
        player.join()
        player.expect(seat=number)
    players[0].do("start")
    play_round(players, "Ada")
    for player in players:
        wait_until(lambda: any(player.folder.glob("unfinished/*.kex")), "the match to be saved")


def play_round(players, host):
    """They are all back in their seats under this host, and nothing they had seen is missing."""
    seen = max((view.get("log", "") for player in players for view in player.views), key=len)
    for player in players:
        player.expect(state="active", **({"host": host} if host else {}))
    for _ in players:
        mover = wait_until(lambda: [p for p in players if p.view.get("can_move")], "a turn")[0]
        mover.move()
        for player in players:
            player.expect(log=mover.view["log"])
    assert players[0].view["log"].startswith(seen)
