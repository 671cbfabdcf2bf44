"""A phone scans the code in a real window, and plays against it for an evening."""

import re
import subprocess

from driver import SCREENSHOTS
from player import find_fullest, plan

RESULT = re.compile("You Win!|.* Wins")
BASE_HIT = "f4g3 c7b7 d1d2s h8+ j4j3 a4a3 j5- a3- g3f4 h5i6 j3j4".split()
TURNS = {"+": "Clockwise", "-": "Anticlockwise"}

NOTE_BOARD_AT_RESULT = """
new MutationObserver(() => {
  if (all(".result").length) window.boardAtResult ??= all("[role=gridcell]").map(label);
}).observe(document, { childList: true, subtree: true });
"""


def scan(window):
    def read():
        window.screenshot("web/qr-code")
        command = ["zbarimg", "-q", "--raw", "--nodbus", SCREENSHOTS / "web/qr-code.png"]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    return window.wait(read, "a QR code")


def play_kex_to_the_end(ada, phone):
    def find_mover():
        if phone.text(".result"):
            return "nobody"
        if phone.is_to_move():
            return phone
        return ada if ada.board_to_move_on() else None

    while (mover := ada.wait(find_mover, "a turn or the end")) != "nobody":
        mover.play(find_fullest(mover.board(), "Pia" if mover is phone else "Ada"))
    ada.sees(RESULT)


def shoot_in_window(ada, move):
    if move[2] in TURNS:
        ada.move_by_rotating(move[:2], TURNS[move[2]])
    else:
        ada.move_by_dragging(move[:2], move[2:4], button=3 if move.endswith("s") else 1)


def shoot_on_phone(phone, move):
    if move[2] in TURNS:
        phone.play(move[:2], buttons=[f"Rotate {TURNS[move[2]]}", "Fire"])
    else:
        phone.play(move[:2], move[2:], buttons=["Fire"])


def test_an_evening_from_the_qr_code(sit_down, phone):
    ada = sit_down("ada", avahi=False, network_plan=plan("kex", "3x3", "me", "open"))
    bob = sit_down("bob", avahi=False)
    ada.start("--host")
    link = scan(ada)
    assert re.fullmatch(rf"http://{ada.host.address}:18585/#\w{{8}}", link)
    phone.join(link, "Pia")
    phone.sees("Ada will start the game")
    ada.push("Start Game")

    ada.play("a1")
    phone.play("c3")
    phone.say("good luck")
    ada.sees("good luck")
    ada.say("you too")
    phone.sees("Ada: you too", ".log")

    phone.reload()
    phone.wait_cell("c3", "one proton, Pia")
    phone.browser.freeze()
    ada.play("b2")
    phone.browser.thaw()
    phone.wait_cell("b2", "one proton, Ada")
    phone.run(NOTE_BOARD_AT_RESULT)
    play_kex_to_the_end(ada, phone)
    assert phone.run("return boardAtResult") == [", ".join(cell) for cell in ada.board().items()]
    assert phone.board() == ada.board()

    # The phone opens the next table. The second computer comes to watch, and can take over.
    phone.tap("Back to Lobby")
    for label in ("New Table", "Laser Battle", "Shuffle Seats", "Open Table"):
        phone.tap(label)
    phone.tap("Pia", "button.own")
    phone.tap("Free This Seat")
    phone.tap("Sit Here", ".open:last-child button")
    ada.push("Back to Lobby")
    ada.push("Sit Down")
    phone.tap("Start Game")
    bob.start("--join", ada.host.address)
    phone.sees("Bob joined")
    for number, move in enumerate(BASE_HIT):
        shoot_on_phone(phone, move) if number % 2 else shoot_in_window(ada, move)
    ada.sees("You Win!")
    phone.sees("Ada Wins", ".result")
    assert phone.board() == ada.board()

    # In mid-match the host goes. The page follows Bob, so that a reload has somewhere to go.
    phone.tap("Rematch")
    ada.choose("I’m Ready")
    shoot_on_phone(phone, "f4g3")
    ada.sees("Your Turn")
    board = phone.board()
    ada.quit()
    moved = re.compile(rf"http://{bob.host.address}:\d+/#{link[-8:]}")
    phone.wait(lambda: moved.fullmatch(phone.run("return location.href")), "the new host")
    phone.reload()
    phone.tap("Let a Bot Play")
    phone.sees("Your Turn", "h1")
    assert phone.board()["g3"] == board["g3"]
    shoot_on_phone(phone, "j4j3")

    bob.quit()
    phone.sees("The host has ended the party")
    phone.inspect("ended")
