"""Real windows on separate computers, which find each other through real Avahi daemons."""

import re
import subprocess

from driver import BUILD
from player import BUTTON, find_fullest, plan, starting

MARKUP = "<b>A&B</b>"


def host_and_join(ada, bob, host_name="Ada"):
    ada.start()
    bob.start()
    ada.push("Host a Game")
    ada.push("Start Hosting")
    bob.push(f"Join {host_name}’s Game")
    bob.sees(f"{host_name} will start the game")


def play_to_the_end(*players):
    """Each loads their fullest cell, which soon brings a match to its end."""
    result = re.compile("You Win!|.* Wins")

    def find_turn():
        for player in players:
            if board := player.board_to_move_on():
                return player, board
        return all(player.select(result, "label") for player in players) and "over"

    while (turn := players[0].wait(find_turn, "a turn or the end")) != "over":
        mover, board = turn
        mover.play(find_fullest(board, mover.name))


def is_red(color):
    return color[0] > color[1] + 60 and color[0] > color[2] + 50


def is_green(color):
    return color[1] > color[0] + 60 and color[1] > color[2] + 20


def test_kex_from_hosting_to_the_end(sit_down):
    ada = sit_down("ada", name=repr(MARKUP), network_plan=plan("kex", "3x3", "me", "open", "open"))
    bob = sit_down("bob", dark=True, name=repr("O'Neil & Co"))
    ada.name, bob.name = MARKUP, "O'Neil & Co"
    host_and_join(ada, bob, MARKUP)
    ada.sees("10.77.0.1:18585")
    ada.sees(f"{bob.name} joined")
    ada.push("Start with Bots")

    ada.play("a1")
    bob.wait_cell("a1", f"one proton, {MARKUP}")
    bob.click(bob.cell("a1"))
    bob.sees(re.compile("belongs to another player"))
    bob.say("<i>good</i> luck & all")
    ada.sees("<i>good</i> luck & all")
    ada.say("you too")
    bob.sees("you too")

    def ball(player):
        return player.color_at(player.cell("a1"), dx=0.19)

    ada.wait(lambda: is_red(ball(ada)), "Ada's own red")
    bob.push(f"Color of {MARKUP}")
    bob.choose("Green")
    bob.press("Escape")
    bob.wait(lambda: is_green(ball(bob)), "Bob's green for Ada")
    bob.wait(lambda: "#2ec27e" in bob.desktop.kex_settings.read_text(), "the choice to be kept")
    assert is_red(ball(ada))

    play_to_the_end(ada, bob)
    assert ada.board() == bob.board()
    ada.screenshot("kex-end-light")
    bob.screenshot("kex-end-dark")
    bob.push("Rematch")
    ada.choose("I’m Ready")
    ada.wait_gone(re.compile("You Win!|.* Wins"), "label")


def test_laser_battle_to_a_destroyed_base(sit_down):
    ada = sit_down("ada", network_plan=plan("laser", "classic", "me", "open"))
    bob = sit_down("bob", dark=True)
    host_and_join(ada, bob)
    ada.push("Start Game")
    assert ada.locate(ada.cell("e1"))[1] > ada.locate(ada.cell("f8"))[1]
    assert bob.locate(bob.cell("e1"))[1] < bob.locate(bob.cell("f8"))[1]

    ada.move_by_dragging("f4", "g3")
    bob.wait_cell("f4", "mirror ship facing south-east, Bob")
    bob.move_by_clicking("c7", "b7")
    ada.move_by_dragging("d1", "d2", button=3)
    bob.wait_cell("d1", "shield, Ada")
    bob.wait_cell("d2", "shield, Ada")

    bob.sees("Your Turn")
    bob.point_at(bob.cell("h8"))
    bob.desktop.xdotool("mousedown", 1, "click", 5, "mouseup", 1)
    for player in ada, bob:
        player.wait_cell("h8", "mirror ship facing south-west, Bob")

    for number, move in enumerate("j4j3 a4a3 j5- a3- g3f4 h5i6 j3j4".split()):
        mover = (ada, bob)[number % 2]
        if move.endswith("-"):
            mover.move_by_rotating(move[:2], "Anticlockwise")
        else:
            mover.move_by_dragging(move[:2], move[2:])
    ada.sees("You Win!")
    bob.sees("Ada Wins")
    assert not [content for content in bob.board().values() if content == "base station, Bob"]


def test_lobby_and_private_message_on_a_server(sit_down, network, tmp_path):
    (tmp_path / "password").write_text("open sesame\n")
    options = ["--name", "Club", "--state-dir", tmp_path / "state"]
    command = [BUILD / "src/app/server/kex-server", *options]
    server = network.add_host("server")
    server.spawn([*command, "--password-file", tmp_path / "password"], stderr=subprocess.DEVNULL)
    ada = sit_down("ada", network_plan=plan("kex", "5x5", "me", "open"))
    bob, eve = sit_down("bob", dark=True), sit_down("eve")

    ada.start()
    ada.push("Join Club")
    ada.sees("Password Needed")
    ada.enter("open says me")
    ada.sees(re.compile("wrong|not right|not correct"))
    bob.start(f"kex://{server.address}:18585")
    bob.sees(re.compile(f"Kex will connect to {server.address}:18585"))
    bob.choose("Join")
    eve.start("--join", f"  [{server.address6}] ")
    for player in (ada, bob, eve):
        player.sees("Password Needed")
        player.enter("open sesame")
        player.sees("Lobby")

    ada.push("New Table")
    ada.push("Open Table")
    bob.sees("Table 1: KEX, 5 × 5")
    bob.screenshot("lobby")
    bob.push("Sit Down")
    ada.push("Start Game")
    ada.play("c3")
    eve.push("Watch")
    eve.wait_cell("c3", "one proton, Ada")

    ada.push("Options for Bob")
    ada.choose("Send Private Message")
    ada.say("just between us")
    bob.sees("Private message from Ada")
    bob.push("Private Chat with Ada")
    bob.sees("just between us")
    bob.say("/frobnicate")
    bob.sees(re.compile("^Unknown command"))
    bob.screenshot("private-chat")
    ada.push("Party Chat")
    ada.say("hello all")
    eve.sees("hello all")
    assert not eve.select(re.compile("between us|frobnicate|Private Chat"))

    eve.press("F11")
    eve.button("Leave Presentation")
    eve.sees("Ada: hello all")
    eve.screenshot("presentation")


def test_match_outlives_its_host(sit_down):
    ada = sit_down("ada", network_plan=plan("kex", "5x5", "me", "open"))
    bob = sit_down("bob")
    host_and_join(ada, bob)
    ada.push("Start Game")

    window = bob.desktop.xdotool("getactivewindow")
    bob.desktop.xdotool("windowminimize", "--sync", window)
    ada.play("a1")
    bob.wait(lambda: list(bob.desktop.notifications.values()) == ["Your Turn"], "a notification")
    bob.desktop.xdotool("windowactivate", "--sync", window)
    bob.play("e5")
    bob.wait(lambda: not bob.desktop.notifications, "the notification to go")

    ada.press("ctrl+q")
    ada.sees("Leave the Party?")
    ada.choose("Leave")
    ada.wait_for_exit()
    bob.sees("Your computer hosts the party now")
    bob.sees("Waiting for Ada to come back")

    ada.start()
    ada.push("Continue")
    ada.play("a1")
    bob.wait_cell("a2", "one proton, Ada")

    bob.push("Options for Ada")
    bob.choose("Remove…")
    bob.choose("Remove")
    ada.sees("You Were Removed")


def test_lone_guest_continues_after_the_host_is_cut_off(sit_down, network):
    ada = sit_down("ada", network_plan=plan("kex", "5x5", "me", "open"))
    bob = sit_down("bob")
    host_and_join(ada, bob)
    ada.push("Start Game")
    ada.play("a1")
    bob.sees("Your Turn")

    network.cut(ada.host)
    bob.sees(re.compile("Waiting may not help. If the others are gone, press Continue Here"))
    bob.screenshot("continue-here")
    bob.push("Continue Here")
    bob.wait_for_window("Host the Party Here?")
    bob.choose("Continue Here")
    bob.wait_for_window("Kex")
    bob.wait_gone(starting("Continue Here"))
    bob.play("e5")
    bob.sees("Waiting for Ada to come back")
    assert bob.board()["a1"] == "one proton, Ada"


def test_typed_address_is_offered_again_until_forgotten(sit_down):
    ada, bob = sit_down("ada"), sit_down("bob", size=(370, 610), dark=True)
    ada.start("--host")
    ada.sees("Waiting Room")
    bob.start()
    bob.sees("Games on This Network")
    bob.press("ctrl+j")
    bob.wait_for_window("Join by Address")
    bob.enter(ada.host.address)
    ada.sees("Bob joined")
    bob.quit()

    bob.start()
    bob.sees("Games on This Network")
    bob.press("ctrl+j")
    forget = bob.find(re.compile(f"^Forget {ada.host.address}"), BUTTON)
    bob.locate(forget)
    bob.screenshot("recent-servers")
    bob.activate(forget)
    bob.wait_gone(re.compile(ada.host.address))


def test_without_avahi(sit_down):
    ada, bob = sit_down("ada"), sit_down("bob", avahi=False)
    bob.start("--join", ada.host.address)
    bob.sees("Could Not Join")
    bob.sees(re.compile("18585"))

    ada.start()
    ada.launch_again("--host")
    ada.sees("Waiting Room")
    bob.push("Try Again")
    bob.sees("Ada will start the game")

    bob.press("alt+Left")
    bob.sees("Lobby")
    bob.press("alt+Left")
    bob.sees(re.compile("Avahi|system bus"))
    bob.screenshot("no-avahi")
    bob.host.start_avahi()
    bob.button("Join Ada’s Game")

    bob.launch_again(f"kex://{ada.host.address}:18585#{'0' * 64}")
    bob.wait_for_window("Join This Game?")
    bob.choose("Join")
    bob.sees(re.compile("it has another fingerprint"))
    bob.push("Back to Start")
    ada.quit()
    bob.sees(re.compile("Nobody is hosting"))
