"""A match survives: real processes on test hosts, really killed, frozen and cut off.

The stories mostly wait for timeouts, so they all run at once, each on a network of its own. How
long things took is printed (pytest -s); the limits are asserted on the virtual clock, in
test-network.c and test-takeover.c.
"""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from client.puppets import BUILD, PATIENCE, Player, play_round, seat
from hosts import Network, wait_until
from hosts.wire import Guest

CRASH_INTERVAL = 5


class Story:
    def __init__(self, name, network, folder):
        self.name, self.network, self.folder = name, network, folder

    def add(self, name, host=None):
        return Player(self.network, self.folder, name, host)

    def gather(self, count):
        players = [self.add(name) for name in ["Ada", "Bob", "Cy", "Di", "Ed"][:count]]
        seat(players)
        return players

    def watch(self, player):
        """A guest that is no keeper, at the first table."""
        via = self.network.add_host("plain", avahi=False).new_socket()
        guest = Guest((player.host.address, 18585), via=via)
        guest.join("Plain")
        guest.request("watch", table=1)
        return guest

    def time(self, what, player, **wanted):
        start = time.monotonic()
        player.expect(**wanted)
        print(f"{self.name}: {what} after {time.monotonic() - start:.1f} s")


def guest_killed_and_restarted(story):
    ada, bob, cy = story.gather(3)
    ada.do("say hello")
    bob.expect(said=["hello"])
    bob.kill()
    ada.move()

    namesake = story.add("Bob", story.network.add_host("other"))
    namesake.join()
    namesake.expect(state="active", seat=0)

    seats = {"Ada": "here", "Bob": "away", "Cy": "here"}
    cy.expect(seats=seats)
    bob.restart()
    bob.expect(seat=2, said=["hello"], seats=seats | {"Bob": "here"})
    play_round([ada, bob, cy], "Ada")


def guest_frozen(story):
    ada, bob = story.gather(2)
    bob.process.send_signal(signal.SIGSTOP)
    story.time("noticed", ada, seats={"Ada": "here", "Bob": "away"})
    ada.move()
    bob.process.send_signal(signal.SIGCONT)
    bob.expect(log=ada.view["log"])
    play_round([ada, bob], "Ada")


def guest_cut_off_returns_from_new_address(story):
    ada, bob, cy = story.gather(3)
    ada.move()
    bob.expect(can_move=True)
    story.network.cut(bob.host)
    bob.do("move")
    story.time("noticed", bob, state="reconnecting")
    bob.expect(can_continue_here=True, host="Ada")
    bob.host.change_address()
    story.network.heal()
    bob.expect(state="active", fate="lost", actions=4)
    play_round([ada, bob, cy], "Ada")


def host_quits(story):
    ada, bob, cy = story.gather(3)
    ada.do("quit")
    story.time("handed over", cy, state="active", host="Bob")
    assert ada.process.wait() == 0
    ada.restart()
    play_round([ada, bob, cy], "Bob")


def host_killed_in_full_flow(story):
    players = ada, bob, cy = [story.add(name) for name in ["Ada", "Bob", "Cy"]]
    bob.do("decline")
    seat(players)
    for player in players:
        player.do("autoplay on")
    wait_until(lambda: cy.view["actions"] >= 12, "moves")
    ada.kill()
    for player in bob, cy:
        player.do("autoplay off")
    story.time("taken over", bob, state="active", host="Cy")
    ada.restart()
    play_round(players, "Cy")


def host_frozen(story):
    players = ada, bob, cy = story.gather(3)
    ada.process.send_signal(signal.SIGSTOP)
    wait_until(lambda: cy.view["host"] != "Ada" and cy.view["state"] == "active", "a new host")
    ada.process.send_signal(signal.SIGCONT)
    play_round(players, cy.view["host"])


def host_split_off_with_a_minority(story):
    players = ada, bob, cy, di, ed = [story.add(n) for n in ["Ada", "Bob", "Cy", "Di", "Ed"]]
    di.do("decline")
    ed.do("decline")
    seat(players)
    story.network.split([ada.host, bob.host], [cy.host, di.host, ed.host])
    ada.do("move")
    story.time("taken over", ed, state="active", host="Cy")
    bob.expect(can_continue_here=True, actions=5)
    story.network.heal()
    play_round(players, "Cy")


def host_of_two_killed(story):
    ada, bob = story.gather(2)
    watcher = story.watch(ada)
    for player in ada, bob:
        player.do("autoplay on")
    watcher.wait(lambda: len(watcher.find("action")) >= 6, "moves")
    ada.kill()
    bob.do("autoplay off")
    story.time("taken over", bob, state="active", host="Bob")

    watcher.wait(lambda: watcher.closed, "the end of the connection")
    last = watcher.find("action")[-1]
    assert bob.view["log"].split()[last["revision"] - 2] == last["action"]
    ada.restart()
    play_round([ada, bob], "Bob")


def hosts_killed_down_to_the_last(story):
    players = story.gather(4)
    left = list(players)
    while len(left) > 1:
        left.pop(0).kill()
        for player in left:
            story.time("taken over", player, state="active", host=left[0].name)
        if len(left) > 1:
            # The time between two crashes is what the story is about.
            time.sleep(CRASH_INTERVAL)
    for player in players[:-1]:
        player.restart()
    play_round(players, "Di")


def host_of_two_cut_off(story):
    ada, bob = story.gather(2)
    story.network.cut(ada.host)
    bob.expect(can_continue_here=True, suggested_host="Bob", host="Ada")
    bob.do("continue-here")
    bob.expect(state="active", host="Bob")
    story.network.heal()
    play_round([ada, bob], "Bob")


def host_of_two_moves_without_discovery(story):
    hosts = [story.network.add_host(name, avahi=False) for name in ["ada", "bob"]]
    ada, bob = story.add("Ada", hosts[0]), story.add("Bob", hosts[1])
    ada.do("open 2")
    ada.expect(state="active")
    bob.do(f"join {ada.view['link']}")
    bob.expect(seat=2)
    ada.do("start")
    play_round([ada, bob], "Ada")

    old_link = ada.view["link"]
    link = old_link.replace(ada.host.address, ada.host.change_address())
    assert link != old_link
    ada.expect(link=link)
    story.time("together again", bob, state="active", link=link)
    play_round([ada, bob], "Ada")


def everyone_killed(story):
    ada, bob = story.gather(2)
    ada.kill()
    bob.kill()
    log = bob.view["log"]
    bob.restart()
    bob.expect(state="active", host="Bob", log=log)
    ada.restart()
    play_round([ada, bob], "Bob")


def server_killed_again_and_again(story):
    host = story.network.add_host("server")
    command = [BUILD / "src/app/server/kex-server", "--state-dir", story.folder / "state"]
    server = host.spawn(command)
    players = ada, bob = story.add("Ada"), story.add("Bob")
    for player in players:
        player.join()
        player.expect(state="active")
    ada.do("open 2")
    bob.expect(tables=1)
    bob.do("sit")
    bob.expect(seat=2)
    ada.do("start")

    for _ in range(4):
        for player in players:
            player.do("autoplay on")
        goal = ada.view["actions"] + 5
        wait_until(lambda: ada.view["actions"] >= goal, "moves", PATIENCE)
        server.kill()
        server.wait()
        for player in players:
            player.do("autoplay off")
            player.expect(state="reconnecting", can_continue_here=False)
        server = host.spawn(command)

    play_round(players, None)
    final = ada.view["log"]
    assert all(final.startswith(view.get("log", "")) for p in players for view in p.views)


STORIES = [
    guest_killed_and_restarted,
    guest_frozen,
    guest_cut_off_returns_from_new_address,
    host_quits,
    host_killed_in_full_flow,
    host_frozen,
    host_split_off_with_a_minority,
    host_of_two_killed,
    hosts_killed_down_to_the_last,
    host_of_two_cut_off,
    host_of_two_moves_without_discovery,
    everyone_killed,
    server_killed_again_and_again,
]


def tell(story, folder):
    with Network() as network:
        story(Story(story.__name__, network, folder))


@pytest.fixture(scope="module")
def outcomes(request, tmp_path_factory):
    chosen = [item.callspec.params["story"] for item in request.session.items]
    with ThreadPoolExecutor(len(chosen)) as pool:
        yield {s: pool.submit(tell, s, tmp_path_factory.mktemp(s.__name__)) for s in chosen}


@pytest.mark.parametrize("story", STORIES)
def test_story(story, outcomes):
    outcomes[story].result()
