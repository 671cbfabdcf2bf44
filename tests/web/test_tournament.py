"""Twelve people play a tournament: a host, a window, a phone, and guests on the bare protocol."""

import csv
import os
import re
from collections import Counter
from contextlib import suppress

from client.puppets import Player
from hosts.wire import Guest, Refused

ROUNDS, TABLE_SIZE = 3, 4
HOST, WINDOW, PHONE = "Ada Augusta King-Noel", "Bartholomew Featherstonehaugh", "Pia Wyndham-Pryce"
OTHERS = [
    "Konstantinos Papadimitriou-Vlachopoulos",
    "Maximiliane von Hohenzollern-Sigmaringen",
    "Oluwadamilare Adebayo-Ogunleye",
    "Siobhán Ní Mhuircheartaigh",
    '=1+1, "the <b>Calculator</b>"',
    "عبد الرحمن بن محمد بن خلدون",
    "Wolfeschlegelsteinhausenbergerdorff",
    "María de los Ángeles Fernández",
    "Lakshminarayanan Venkatasubramanian",
]


class Entrant:
    """A guest that keeps its key from host to host, and plays the first move it is offered."""

    def __init__(self, name, computer, address):
        self.name, self.computer = name, computer
        self.guest, self.heard = None, []
        self.connect(address)

    def connect(self, address):
        identity = self.guest and self.guest.identity
        self.close()
        self.guest = Guest(address, identity, self.computer.new_socket())
        self.welcome = self.guest.join(self.name, features=["views", "tournaments"])

    def close(self):
        if self.guest:
            self.heard += self.guest.messages
            self.guest.close()
            self.guest = None

    @property
    def tournament(self):
        return self.guest.find("tournament")[-1]

    def move(self):
        """Also hands the seat of somebody who is away to a bot."""
        news = [message for message in self.guest.messages if "view" in message]
        table = news and self.guest.tables.get(news[-1].get("table", news[-1].get("id")))
        if not table or not (view := news[-1]["view"])["turn"]:
            return
        mover = table["seats"][view["turn"] - 1]
        with suppress(Refused):
            if mover["id"] == self.guest.id:
                move = view["moves"].split()[0]
                self.guest.request("move", table=table["id"], revision=table["revision"], move=move)
            elif not mover["covered"] and self.guest.players[mover["id"]]["name"] == HOST:
                self.guest.request("cover", table=table["id"], seat=view["turn"])


def find_move(board, name):
    return next(cell for cell, content in board.items() if content == "empty" or name in content)


def score(tables):
    """By the rules in docs/tournaments.md: what decides between players, from first to last."""
    points, wins, opponents = Counter(), Counter(), Counter()
    matches = [dict(zip((seat["id"] for seat in it["seats"]), it["places"])) for it in tables]
    *rounds, final = matches
    for places in rounds:
        for player, own in places.items():
            earned = sum(2 if it > own else 1 for it in places.values() if it >= own) - 1
            points[player] += int(earned * (TABLE_SIZE - 1) / (len(places) - 1) + 0.5)
            wins[player] += own == 1
    for places in rounds:
        for player in places:
            opponents[player] += sum(points[other] for other in places if other != player)
    return {it: (-final.get(it, 99), points[it], wins[it], opponents[it]) for it in points}


def test_twelve_players_reach_the_right_podium(network, tmp_path, cleanup, sit_down, phone):
    window = sit_down("window", avahi=False, name=repr(WINDOW))
    ada = Player(network, tmp_path, HOST, host=network.add_host("ada", avahi=False))
    ada.do("open 2")
    ada.expect(state="active")
    room, address = network.add_host("room", avahi=False), (ada.host.address, 18585)
    entrants = []

    def arrive(name):
        entrants.append(Entrant(name, room, address))
        cleanup.callback(entrants[-1].close)

    def look(name):
        phone.inspect(f"tournament-{name}")
        if "KEX_SCREENSHOTS" in os.environ:
            window.screenshot(f"tournament/{name}")

    def start_round(number):
        with suppress(Refused):  # the break may have run out
            organiser.guest.request("start-round", round=number)
        organiser.guest.wait_for("tournament", stage="playing", round=number)

    def play_until(stage, number):
        def play():
            for entrant in entrants:
                entrant.move()
            if phone.is_to_move():
                phone.play(find_move(phone.board(), PHONE))
            if window.select("Your Turn", "label"):
                window.play(find_move(window.board(), WINDOW))
            return organiser.guest.find("tournament", stage=stage, round=number)

        window.wait(play, f"the stage {stage} of round {number}")

    for name in OTHERS[:-1]:
        arrive(name)
    organiser = entrants[0]
    window.start("--join", ada.host.address)
    phone.join(f"http://{ada.host.address}:18585/#{organiser.welcome['code']}", PHONE)
    window.sees(re.compile(PHONE))

    # Both offer the same plan. The real one has the smallest board, to be quick.
    summary = "11 players, and a final for the best 4.\nIt will take about 25 minutes."
    window.push("Back to Lobby")
    window.push("Tournament…")
    window.sees(summary)
    phone.choose("Tournament…")
    phone.sees(summary, "dialog")
    look("setup")
    window.choose("Cancel")
    plan = {"table_size": TABLE_SIZE, "rounds": ROUNDS, "turn_seconds": 300}
    organiser.guest.request("start-tournament", game="kex", variant="2x2", **plan)
    window.sees("Round 1 of 3 Is Next")
    start_round(1)

    arrive(OTHERS[-1])
    ada.do("autoplay on")
    play_until("break", 2)
    ada.do("autoplay off")
    window.sees(re.compile("You will be taken to your table. Your place: "))
    phone.sees("Round 2 of 3 Is Next")
    look("break")
    window.push("Review")
    window.wait_gone("Round 2 of 3 Is Next", "label")

    start_round(2)
    leaver = entrants.pop(1)
    gone = [it["id"] for it in leaver.guest.players.values() if it["name"] in (HOST, leaver.name)]
    leaver.guest.send("bye")
    organiser.guest.wait_for("chat", kind="left")
    ada.kill()
    moved = re.compile(rf"http://({window.host.address}):(\d+)/")
    new_host = phone.wait(lambda: moved.match(phone.run("return location.href")), "the new host")
    for entrant in entrants:
        entrant.connect((new_host[1], int(new_host[2])))
    play_until("break", 3)

    start_round(3)
    play_until("break", 4)
    start_round(4)
    organiser.guest.request("chat", scope="party", text="unread when the table closes")
    play_until("over", 4)

    news = organiser.heard + organiser.guest.messages
    tables = [*{it["id"]: it for it in news if it["type"] == "table" and "places" in it}.values()]
    tables.sort(key=lambda table: table["id"])
    seated = Counter(seat["id"] for table in tables[:-1] for seat in table["seats"])
    sizes = [sorted(len(it["seats"]) for it in tables if it["round"] == n) for n in (1, 2, 3, 4)]
    assert sizes == [[3, 4, 4], [4, 4, 4], [3, 3, 4], [4]]
    assert {it for it in seated if seated[it] == 2} == {*gone, entrants[-1].guest.id}

    merits = score(tables)
    order = [it["id"] for it in organiser.tournament["standings"]]
    assert len(order) == 12
    assert [merits[it] for it in order] == sorted(merits.values(), reverse=True)
    qualified = [merits[it][1:] for it in order if it not in gone]
    assert min(qualified[:TABLE_SIZE]) >= max(qualified[TABLE_SIZE:])

    names = [organiser.guest.players[it]["name"] for it in order]
    window.sees(re.compile(f"{re.escape(names[0])}.? Wins the Tournament"))
    phone.sees(f"{names[0]} Wins the Tournament")
    assert phone.run("return all('.podium bdi').map(label)") == names[:3]
    look("podium")

    downloads = {"behavior": "allow", "downloadPath": str(tmp_path)}
    phone.browser.devtools("Browser.setDownloadBehavior", **downloads)
    phone.tap("Save as CSV", ".tournament button")
    saved = tmp_path / "Standings.csv"
    phone.wait(lambda: saved.exists() and saved.stat().st_size, "the file")
    rows = list(csv.DictReader(saved.read_text("utf-8-sig").splitlines()))
    assert [row["Name"] for row in rows] == [re.sub("^=", "'=", name) for name in names]

    first = phone.browser.call("window", "GET")
    link = phone.run("return location.href")
    phone.browser.call("window", handle=phone.browser.call("window/new", type="tab")["handle"])
    phone.open(f"{link}&screen")
    phone.sees(f"{names[0]} Wins the Tournament", ".ceremony")
    phone.browser.call("window", "DELETE")
    phone.browser.call("window", handle=first)

    # Both can look it up once the party is over.
    window.quit()
    phone.tap("Past Standings")
    phone.sees(OTHERS[4], "dialog")
    window.start()
    window.push("History")
    window.push("Past Standings")
    window.sees(OTHERS[4])
    look("past")
