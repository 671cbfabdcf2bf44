"""The QR code in the real window, read back from the screen."""

import re
import subprocess

from driver import SCREENSHOTS
from hosts.visitor import Visitor, add_stranger
from player import plan


def scan(player, name, unlike=None):
    """The link on the screen, which the text beside it must repeat."""

    def read_screen():
        player.screenshot(name)
        command = ["zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"]
        found = subprocess.run([*command, SCREENSHOTS / f"{name}.png"], stdout=subprocess.PIPE)
        return (link := found.stdout.decode().strip()) != unlike and link

    link = player.wait(read_screen, "a QR code")
    address, first, second = re.fullmatch(r"http://(.*)/#(\w{4})(\w{4})", link).groups()
    player.find(f"QR code for {link}")
    player.sees(address)
    player.sees(f"{first} {second}")
    return link


def choose_option(player, item):
    player.push("Options for Browsers")
    player.activate(player.find(item, "menu item"))


def test_the_code_from_hosting_to_switching_off(sit_down, network):
    ada = sit_down("ada", network_plan=plan("kex", "8x8", "me", *["open"] * 11))
    bob = sit_down("bob", size=(360, 740), dark=True, window_size="(360, 740)")
    phone = Visitor(network.add_host("Phone", avahi=False), ada.host.address, 18585)
    stranger = Visitor(add_stranger(network, ada.host, "far"), ada.host.address, 18585)
    ada.start()
    bob.start()
    ada.push("Host a Game")
    ada.push("Start Hosting")
    bob.push("Join Ada’s Game")
    bob.push("Back to Lobby")

    old = scan(ada, "invitation-waiting-room")
    assert old.startswith(f"http://{ada.host.address}:18585/#")
    assert scan(bob, "invitation-narrow") == old
    ada.sees("A browser’s connection is not encrypted")

    choose_option(ada, "New Code…")
    ada.choose("New Code")
    link = scan(ada, "invitation-renewed", unlike=old)
    assert scan(bob, "invitation-narrow", unlike=old) == link
    assert phone.say_hello("/ws", old[-8:])["type"] == "bye"
    whisper = {"type": "chat", "scope": "private", "to": 1, "text": "psst"}
    assert phone.say_hello("/ws", link[-8:], whisper)["type"] == "welcome"
    ada.button("Private Chat with Phone, Not Encrypted")

    assert stranger.get("/")[0].status == 403
    choose_option(ada, "Allow Browsers from Outside…")
    ada.sees(re.compile("not encrypted. Anyone"))
    assert stranger.get("/")[0].status == 403
    ada.choose("Allow")
    ada.sees(re.compile("Browsers from outside are allowed"))
    assert stranger.get("/")[0].status == 200

    bob.push("Fill the Screen")
    bob.wait(lambda: bob.desktop.grab_screen().getpixel((4, 150))[2] > 120, "the poster's purple")
    assert scan(bob, "invitation-poster") == link

    ada.push("Start with Bots")
    ada.cell("a1")
    bob.wait_gone("Scan to Play")
    ada.press("F11")
    ada.button("Leave Presentation")
    assert scan(ada, "invitation-presentation") == link

    ada.press("F11", "ctrl+comma")
    ada.activate(ada.find("Let Browsers Join", re.compile("check box|switch")))
    ada.wait(lambda: phone.get("/")[0].status == 403, "browsers to be refused")
    bob.push("Back to Lobby")
    bob.sees("Tables")
    bob.wait_gone("Scan to Play")
