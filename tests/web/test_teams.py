"""A window and a phone play two against two in both games, and then vote against the bot."""

import os
import re
from contextlib import closing

from hosts.wire import Guest
from player import plan
from test_party import BASE_HIT, shoot_in_window, shoot_on_phone

TABLE = 1


def look(window, name):
    if "KEX_SCREENSHOTS" in os.environ:
        window.screenshot(f"teams/{name}")


def arrive(computer, cleanup, window, name):
    guest = Guest((window.host.address, 18585), via=computer.new_socket())
    cleanup.enter_context(closing(guest))
    return guest, guest.join(name, features=["teams"])["code"]


def move(guest, ply, text):
    table = guest.wait(lambda: has_plies(guest, ply) and guest.tables[TABLE], f"ply {ply}")
    guest.request("move", table=TABLE, revision=table["revision"], move=text)


def has_plies(guest, count):
    table = guest.tables[TABLE]
    return table["state"] == "playing" and len(table["log"].split()) == count


def test_teams(sit_down, network, cleanup, phone):
    ada = sit_down("ada", avahi=False, network_plan=plan("kex", "3x3", "me", "open"))
    ada.start("--host")
    computer = network.add_host("guests", avahi=False)
    ada.sees(re.compile("Everyone for Themselves"))
    bob, code = arrive(computer, cleanup, ada, "Bob")
    cy, _ = arrive(computer, cleanup, ada, "Cy")

    ada.sees("Cy joined")
    ada.click(ada.sees("Everyone for Themselves"))
    ada.press("Down", "Down", "Return")
    ada.sees("Team Beta")
    phone.join(f"http://{ada.host.address}:18585/#{code}", "Pia")
    phone.sees("Team Beta")
    bob.request("sit", table=TABLE)
    cy.request("sit", table=TABLE)
    ada.sees("Ada, Bob")
    ada.sees("Pia, Cy")
    phone.inspect("teams-waiting")
    look(ada, "waiting")
    ada.push("Start Game")

    ada.play("a1")
    phone.play("c3")
    phone.sees("Bob’s Turn", "h1")
    ada.sees("Bob’s Turn")
    move(bob, 2, "a3")
    move(cy, 3, "c1")
    bob.request("chat", scope="team", table=TABLE, text="the corner")
    cy.request("chat", scope="team", table=TABLE, text="we are lost")
    ada.push("Team Chat")
    ada.sees("the corner")
    ada.say("which one")
    bob.wait_for("chat", scope="team", text="which one")
    assert not cy.find("chat", text="which one")
    cy.request("resign", table=TABLE, seat=2)
    phone.sees("Cy wants your team to resign")
    look(ada, "turns")
    phone.tap("Accept")
    ada.sees("You Win!")
    phone.sees("Team Alpha Wins")

    # From here on Bob runs the table, to which Ada comes back as a member.
    ada.push("Back to Lobby")
    bob.wait(lambda: bob.tables[TABLE]["opener"] == bob.id, "the table")
    bob.request("configure", table=TABLE, game="laser", shuffle=False)
    ada.push("Sit Down")
    ada.sees("Bob, Ada")
    bob.request("start", table=TABLE)
    # The second team moves first this time, and each goes on with its rotation.
    for ply, text in enumerate(BASE_HIT):
        bob.wait(lambda: has_plies(bob, ply), f"ply {ply}")
        turn = [phone, bob, cy, ada][ply % 4]
        if turn is phone:
            shoot_on_phone(phone, text)
        elif turn is ada:
            shoot_in_window(ada, text)
        else:
            move(turn, ply, text)
    phone.sees("You Win!")
    ada.sees("Team Beta Wins")

    bob.request("set-teams", table=TABLE, teams=1, mode="vote", strength=1)
    bob.request("configure", table=TABLE, turn_seconds=600)
    bob.request("start", table=TABLE)
    move(bob, 0, "h2+")
    ada.sees("Your Vote")
    ada.drag(ada.cell("f4"), ada.cell("g3"))
    ada.sees("You Voted for f4g3")
    phone.sees("2 of 4 have voted")
    for square in ("f4", "g3"):
        phone.tap_cell(square)
    phone.tap("Fire")
    phone.sees("You Voted for f4g3", "h1")
    ada.sees("3 of 4 have voted · f4g3 leads")
    phone.inspect("teams-votes")
    look(ada, "votes")
    ada.press("F11")
    ada.push("All Tables")
    ada.button("Table 1: 3 of 4 have voted")
    look(ada, "big-screen")
    move(cy, 0, "j4j3")
    cy.wait(lambda: cy.tables[TABLE]["log"].startswith("f4g3"), "the move with most votes")
