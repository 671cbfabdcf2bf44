"""Two homes behind real routers, in test hosts that are joined only to each other."""

import re

import pytest
from driver import BUILD
from hosts import wait_until
from hosts.router import Router
from hosts.wire import Guest
from player import plan
from test_network import play_to_the_end

SWITCH = re.compile("check box|switch|toggle button")


def flip_switch(player):
    """A switch changes only when it has slid across, and ignores what comes before then."""

    def is_on():
        return "checked" in player.find("Invite over the Internet", SWITCH).states

    was_on = is_on()
    player.activate(player.find("Invite over the Internet", SWITCH))
    player.wait(lambda: is_on() != was_on, "the switch")


def start_hosting(player):
    player.start()
    player.push("Host a Game")
    player.push("Start Hosting")


@pytest.mark.parametrize("protocol", ["upnp", "natpmp"])
def test_a_friend_in_another_home(network, sit_down, protocol):
    here, there = Router(network, "here"), Router(network, "there")
    here.start(protocol)
    table = plan("kex", "2x2", "me", "open")
    ada = sit_down("ada", home=here, network_plan=table)
    bob = sit_down("bob", home=there)
    ada.name, bob.name = "Ada", "Bob"
    start_hosting(ada)
    ada.sees(f"{ada.host.address}:18585")
    neighbour = Guest(("127.0.0.1", 18585), via=ada.host.new_socket())
    neighbour.join("Neighbour")
    assert not here.has_open_port()

    flip_switch(ada)
    ada.choose("Copy Invitation")
    message = wait_until(ada.desktop.get_clipboard, "the invitation")
    assert re.search(f"^kex://{here.address}:18585#[0-9a-f]{{64}}$", message, re.MULTILINE)
    ada.sees(re.compile("when the first friend comes"))
    ada.screenshot("internet-invitation")
    neighbour.request("chat", scope="party", text="still in")
    neighbour.close()

    bob.start()
    bob.desktop.set_clipboard(message)
    bob.press("ctrl+v")
    bob.wait_for_window("Join This Game?")
    bob.screenshot("internet-pasted")
    bob.choose("Join")
    ada.sees(re.compile("come from outside"))
    bob.sees("Ada will start the game")
    assert ada.select("Scan to Play") and not bob.select("Scan to Play")
    ada.push("Start Game")
    play_to_the_end(ada, bob)

    ada.quit()
    wait_until(lambda: not here.has_open_port(), "the port to close")


def test_a_refusal_and_switching_off(network, sit_down):
    router = Router(network, "home")
    router.start("upnp", ports="0")
    ada = sit_down("ada", size=(360, 760), home=router)
    start_hosting(ada)
    flip_switch(ada)
    ada.sees(re.compile(f"router refused.*port 18585.*{ada.host.address}"))
    ada.sees("Newcomers now need this password")
    ada.screenshot("internet-refused")

    flip_switch(ada)
    router.stop()
    router.start("upnp")
    flip_switch(ada)
    ada.button("Copy Invitation")
    assert router.has_open_port()
    flip_switch(ada)
    wait_until(lambda: not router.has_open_port(), "the port to close")

    ada.press("alt+Left")
    ada.wait_gone("Waiting Room")
    for _ in range(40):
        if "focused" in ada.find("Invite over the Internet", SWITCH).states:
            break
        ada.press("Tab")
    ada.press("space")
    wait_until(router.has_open_port, "the port to open from the lobby, by keyboard")
    ada.button("Copy Invitation")
    ada.press("Tab")
    ada.wait(lambda: "focused" in ada.button("Copy Invitation").states, "the button's focus")
    ada.locate(ada.button("Copy Invitation"))
    ada.screenshot("internet-lobby")

    ada.press("F10")
    for item in ("Party", "Change Password…"):
        ada.activate(ada.find(item, re.compile("menu item")))
    ada.wait_for_window("Change Password")
    ada.press("Return")
    wait_until(lambda: not router.has_open_port(), "the port to close with the password gone")


def test_the_operator_becomes_moderator(sit_down, tmp_path):
    ada = sit_down("ada", avahi=False)
    ada.host.spawn([BUILD / "src/app/server/kex-server", "--state-dir", tmp_path / "state"])
    file = tmp_path / "state/moderators"
    secret = wait_until(lambda: file.exists() and file.read_text(), "the secret").split("=")[-1]
    ada.start("kex://localhost")
    ada.choose("Join")
    ada.sees("Ada joined")
    ada.say("/moderate wrong")
    ada.sees(re.compile("not the server’s secret"))
    ada.say(f"/moderate {secret.strip()}")
    ada.sees("You are a moderator now")
    assert not ada.select(re.compile(secret.strip()))
