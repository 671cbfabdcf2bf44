"""The release and the current code in one party, each as host and as guest.

The stories mostly wait, so they all run at once, each on a network of its own.
"""

from concurrent.futures import ThreadPoolExecutor

import pytest
from client.puppets import BUILD, Player, play_round, seat
from hosts import Network


def host_quits_and_then_its_successor(network, folder, ours, theirs):
    ada = Player(network, folder, "Ada", build=ours)
    bob = Player(network, folder, "Bob", build=theirs)
    seat([ada, bob])
    ada.do("say hello")
    bob.expect(said=["hello"])
    bob.do("say hej då")
    ada.expect(said=["hello", "hej då"])

    for host, successor in (ada, bob), (bob, ada):
        host.do("quit")
        successor.expect(state="active", host=successor.name)
        assert host.process.wait() == 0
        host.restart()
        play_round([ada, bob], successor.name)


def host_is_killed_and_then_its_successor(network, folder, ours, theirs):
    """Cy never hosts, so she votes for one of the other version, and then for one of her own."""
    builds = {"Ada": ours, "Bob": theirs, "Cy": ours}
    players = ada, bob, cy = [Player(network, folder, n, build=builds[n]) for n in builds]
    cy.do("decline")
    seat(players)

    for host, successor in (ada, bob), (bob, ada):
        host.kill()
        cy.expect(state="active", host=successor.name)
        host.restart()
        play_round(players, successor.name)


def server_is_upgraded_during_a_match(network, folder, ours, theirs):
    """It begins as the release's and ends as today's, with a guest of each version."""

    def start_server(build):
        return host.spawn([build / "src/app/server/kex-server", "--state-dir", folder / "state"])

    host = network.add_host("server")
    (release,) = {ours, theirs} - {BUILD}
    server = start_server(release)
    ada = Player(network, folder, "Ada", build=ours)
    bob = Player(network, folder, "Bob", build=theirs)
    for player in ada, bob:
        player.join()
        player.expect(state="active")
    ada.do("open 2")
    bob.expect(tables=1)
    bob.do("sit")
    bob.expect(seat=2)
    ada.do("start")
    play_round([ada, bob], None)

    server.terminate()
    assert server.wait() == 0
    for player in ada, bob:
        player.expect(state="reconnecting")
    start_server(BUILD)
    play_round([ada, bob], None)


STORIES = [
    host_quits_and_then_its_successor,
    host_is_killed_and_then_its_successor,
    server_is_upgraded_during_a_match,
]


def tell(story, folder, *builds):
    with Network() as network:
        story(network, folder, *builds)


@pytest.fixture(scope="module")
def outcomes(request, release, tmp_path_factory):
    builds = {"release": (release, BUILD), "current": (BUILD, release)}
    items = [item for item in request.session.items if item.module is request.module]
    chosen = [(item.callspec.params["story"], item.callspec.params["first"]) for item in items]
    with ThreadPoolExecutor(len(chosen)) as pool:
        yield {
            (story, first): pool.submit(tell, story, tmp_path_factory.mktemp(first), *builds[first])
            for story, first in chosen
        }


@pytest.mark.parametrize("first", ["release", "current"])
@pytest.mark.parametrize("story", STORIES)
def test_story(story, first, outcomes):
    outcomes[story, first].result()
