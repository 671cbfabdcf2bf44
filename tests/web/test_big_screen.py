"""The lobby and the big screen of a party of twelve, in the window and in a browser."""

import re
import subprocess
from contextlib import closing

from hosts.wire import Guest
from phone import SCREENSHOTS
from player import plan
from tables import VECTORS

FIRST = "Maximiliane Bartholomäus Annunziata Wolfgang-Amadeus Konstantinos Philomena"
FIRST += " Przemysław Guadalupe Aleksandra Oluwadamilola Shivaprakash"
NAMES = [f"{name} von Hohenzollern-Berg" for name in FIRST.split()]


def arrive(network, cleanup, window):
    computer = network.add_host("guests", avahi=False)
    guests = [Guest((window.host.address, 18585), via=computer.new_socket()) for _ in NAMES]
    for guest, name in zip(guests, NAMES):
        cleanup.enter_context(closing(guest))
        welcome = guest.join(name)
    return guests, welcome["code"]


def open_duel(first, second, game, variant, log):
    seats = [{"kind": "player", "person": 0}, {"kind": "open"}]
    fields = {"game": game, "variant": variant, "seats": seats, "shuffle": False}
    table = first.request("open", **fields)["table"]
    second.request("sit", table=table)
    first.request("start", table=table)
    revision = first.tables[table]["revision"]
    for ply, move in enumerate(log):
        (first, second)[ply % 2].request("move", table=table, revision=revision + ply, move=move)
    return table


def read_moves(vector, count):
    return (VECTORS / f"{vector}.kex").read_text().rsplit("]", 1)[1].split()[:count]


def read_qr_code(page):
    page.screenshot("big-screen")
    command = ["zbarimg", "-q", "--raw", "--nodbus", SCREENSHOTS / "big-screen.png"]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def test_a_room_follows_the_party(sit_down, network, cleanup, phone):
    ada = sit_down("ada", size=(1920, 1080), network_plan=plan("kex", "8x8", "me", "open"))
    ada.start("--host")
    ada.push("Back to Lobby")
    guests, code = arrive(network, cleanup, ada)
    link = f"http://{ada.host.address}:18585/#{code}"
    short = open_duel(*guests[0:2], "kex", "3x3", ["a1", "b1"])
    open_duel(*guests[2:4], "kex", "8x8", read_moves("kex-8x8-2-seats", 61))
    open_duel(*guests[4:6], "laser", "classic", read_moves("laser-classic", 4))
    open_duel(*guests[6:8], "kex", "16x16", ["a1", "p16", "h8"])
    guests[0].request("chat", scope="party", text="for the room")
    guests[0].request("chat", scope="table", table=short, text="for the table")
    guests[0].request("chat", scope="private", to=1, text="for Ada")

    ada.sees(f"{NAMES[3]}’s Turn")
    ada.wait(lambda: len(ada.select("Idle", "label")) == 3, "three idle players")
    ada.screenshot("lobby-live")
    ada.press("F11")
    ada.button(f"Table {short}: {NAMES[0]}’s Turn")
    ada.sees(f"{NAMES[0]}: for the room")
    assert not ada.select(re.compile("for the table|for Ada"))

    phone.browser.emulate((1920, 1080), phone=False)
    phone.open(link)
    phone.tap("Use as Big Screen")
    phone.sees(f"{NAMES[0]}’s Turn")
    phone.sees("for the room")
    phone.sees("12 players")
    assert "for the table" not in phone.text() and len(guests[0].players) == 12

    revision = guests[0].tables[short]["revision"]
    guests[0].request("move", table=short, revision=revision, move="a1")
    ada.button(f"Table {short}: {NAMES[0]} Wins")
    ada.find("Standings", "list")
    phone.sees(f"{NAMES[0]} Wins")
    phone.sees("Points")
    ada.screenshot("big-screen")
    assert read_qr_code(phone) == link

    ada.push("Table 3:")
    ada.wait_gone(re.compile(f"Table {short}:"))
    ada.sees(NAMES[2])
    phone.tap("3", ".tile")
    phone.wait_gone("Wins", ".wall")
    phone.inspect("big-screen-one")
    ada.screenshot("big-screen-one")
    ada.press("Escape")
    ada.sees("Tables")

    phone.browser.emulate((360, 740))
    phone.reload()
    phone.sees("Wins", ".wall")
    phone.inspect("big-screen-narrow")
    ada.push("Options for Browsers")
    ada.activate(ada.find("New Code…", "menu item"))
    ada.choose("New Code")
    phone.sees("That is not the party’s code")

    phone.open("about:blank")
    phone.join(link[:-8] + guests[0].wait_for("code")["code"], "Pia")
    phone.sees(f"{NAMES[0]} Wins")
    phone.sees("Idle")
    phone.inspect("lobby-live")
    assert phone.run("return all('.table-card .board-panel').length") == 5

    # A new table gets a number that is free, and that number's place.
    guests[0].request("close", table=short)
    open_duel(*guests[0:2], "kex", "4x4", [])
    phone.sees("Table 2: KEX, 4 × 4", ".table-card:nth-child(2)")
