"""Plays the matches of tests/vectors over the wire."""

import re
from pathlib import Path

VECTORS = Path(__file__).parents[1] / "vectors"


def list_kex_movers(moves, width, height, seats):
    """The seat that makes each move, which the protocol leaves a guest to work out."""
    cells = [(x, y) for x in range(width) for y in range(height)]
    around = {(x, y): {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & {*cells} for x, y in cells}
    protons, owners, movers = dict.fromkeys(cells, 0), {}, []
    for move in moves:
        seat = movers[-1] % seats + 1 if movers else 1
        while seat in movers and seat not in owners.values():
            seat = seat % seats + 1
        movers.append(seat)
        hit = [(ord(move[0]) - ord("a"), int(move[1:]) - 1)]
        while hit and len(movers) < len(moves):
            for cell in hit:
                protons[cell] += 1
                owners[cell] = seat
            exploding = [cell for cell in cells if protons[cell] >= len(around[cell])]
            for cell in exploding:
                protons[cell] -= len(around[cell])
                if protons[cell] == 0:
                    del owners[cell]
            hit = [neighbour for cell in exploding for neighbour in around[cell]]
    return movers


def open_bot_table(guest, share, vector="kex-8x8-2-seats"):
    """Two quick bots carry on a vector's match from that share of its moves."""
    text = (VECTORS / f"{vector}.kex").read_text()
    moves = text.rsplit("]", 1)[1].split()
    return guest.request(
        "open",
        game=vector.split("-")[0],
        variant=vector.split("-")[1],
        seats=[{"kind": "bot", "strength": 1}] * 2,
        log=" ".join(moves[: int(share * len(moves))]),
        start=True,
    )["table"]


class Table:
    """Seats `players` in order for the match in a vector, and starts it."""

    def __init__(self, vector, players):
        text = (VECTORS / f"{vector}.kex").read_text()
        tags = dict(re.findall(r'\[(\w+) "(.*)"\]', text))
        self.players = players
        self.moves = text.rsplit("]", 1)[1].split()
        self.winner = int((VECTORS / f"{vector}.expected").read_text().split()[-1])
        if tags["Game"] == "kex":
            width, height = map(int, tags["Size"].split("x"))
            self.movers = list_kex_movers(self.moves, width, height, len(players))
        else:
            self.movers = [index % 2 + 1 for index in range(len(self.moves))]

        self.id = players[0].request(
            "open",
            game=tags["Game"],
            variant=tags.get("Size") or tags["Layout"],
            seats=[{"kind": "player", "person": 0}] + [{"kind": "open"}] * (len(players) - 1),
            shuffle=False,
        )["table"]
        for player in players[1:]:
            player.request("sit", table=self.id)
        players[0].request("start", table=self.id)
        self.first_revision = players[0].tables[self.id]["revision"]
        self.played = 0

    def log(self, guest):
        return guest.tables[self.id]["log"].split()

    def play(self, count=1):
        for _ in range(min(count, len(self.moves) - self.played)):
            self.players[self.movers[self.played] - 1].request(
                "move",
                table=self.id,
                revision=self.first_revision + self.played,
                move=self.moves[self.played],
            )
            self.played += 1

    def finish(self, spectators=()):
        self.play(len(self.moves))
        for guest in [*self.players, *spectators]:
            guest.wait(lambda: guest.tables[self.id]["state"] == "over")
            assert self.log(guest) == self.moves
        winner = self.players[self.winner - 1]
        winner.wait(lambda: winner.players[winner.id]["wins"] == 1)
