"""A table follows twelve people: a window, a phone, and guests without the feature."""

import os
import re

import pytest
from hosts.wire import Guest, Refused
from test_screens import ME, NAMES

HOST = "Ada Augusta King-Noel"
RED, BLUE, GREEN = "#ff4560", "#2f8fff", "#22bf6a"
SEAT_COLORS = """
return Object.fromEntries([...document.querySelectorAll('.seat')].map(
  (seat) => [seat.querySelector('.name').textContent, seat.style.getPropertyValue('--color')]))
"""


def is_blue(red, green, blue):
    return blue > red + 60 and blue > green + 30


def test_a_table_follows_twelve_people(sit_down, phone, network, cleanup):
    size = tuple(map(int, os.environ.get("KEX_WINDOW_SIZE", "1100x760").split("x")))
    ada = sit_down("ada", avahi=False, size=size, name=repr(HOST))
    computer = network.add_host("guests", avahi=False)

    def arrive(name):
        guest = Guest((ada.host.address, 18585), via=computer.new_socket())
        cleanup.callback(guest.close)
        guest.join(name)
        return guest

    def look(name):
        phone.inspect(f"tables-{name}")
        if "KEX_SCREENSHOTS" in os.environ:
            ada.screenshot(f"tables-{name}")

    def seat_says(text):
        phone.wait(lambda: text in phone.run("return all('.seat').map(label).join()"), text)

    def touch(who, square):
        if not (played := square in old.tables[1]["log"].split()):
            phone.tap_cell(square) if who is phone else ada.click(ada.cell(square))
        return played

    def menu(item):
        ada.press("F10")
        ada.activate(ada.find(item, re.compile("menu item")))

    def wait_table(**fields):
        old.wait(lambda: fields.items() <= old.tables[1].items(), str(fields))
        return old.tables[1]

    def resign_guests():
        ids = [seat.get("id") for seat in wait_table(state="playing")["seats"]]
        for guest in guests:
            guest.request("resign", table=1, seat=ids.index(guest.id) + 1)

    ada.start()
    ada.push("Host a Game")
    ada.button("Color in Seat 1")
    ada.screenshot("tables-setup")
    ada.push("Start Hosting")
    ada.sees("1 player so far, and room for more")
    guests = [arrive(name) for name in NAMES[:10]]
    ada.choose("Add Bot")
    ada.sees("Neon")
    old = guests[0]
    for guest in guests:
        guest.request("sit", table=1)
    ada.sees("Table 1: KEX, 12 × 12")
    ada.sees("12 players so far, and room for more")
    ada.screenshot("tables-twelve")
    ada.push("Start Game")

    # A late arrival is in line at once, and sees what the others see.
    phone.join(f"http://{ada.host.address}:18585/#{old.wait_for('welcome')['code']}", ME)
    phone.sees("You get the next seat there is")
    phone.tap("Just Watch")
    phone.tap("Play Next")
    seat_says("Level 3")
    before = phone.run(SEAT_COLORS)
    assert (before[HOST], before[NAMES[0]], before[NAMES[2]]) == (RED, BLUE, GREEN)
    menu("Pause")
    phone.sees("The match is paused")
    old.wait_for("chat", name="Kex", text="The match is paused")
    with pytest.raises(Refused, match="paused"):
        old.request("move", table=1, revision=old.tables[1]["revision"], move="l12")
    look("paused")

    # A choice moves only the player whom it clashes with, and only once.
    phone.tap(HOST, ".seat")
    phone.tap("Blue")
    moved = phone.wait(lambda: (now := phone.run(SEAT_COLORS)) != before and now, "the choice")
    phone.tap("Automatic")
    phone.tap("Close")
    assert {name for name in before if moved[name] != before[name]} == {HOST, NAMES[0]}
    assert phone.run(SEAT_COLORS) == moved | {HOST: RED}

    ada.choose("Resume")
    resign_guests()
    menu("Resign…")
    ada.choose("Resign")
    ada.wait_for_window("Kex")
    phone.sees("Neon Wins", ".result")
    old.request("rematch", table=1, revision=wait_table(state="over")["revision"])
    ada.sees(re.compile(f"{NAMES[0]}.? wants a rematch"))
    ada.choose("I’m Ready")
    seat_says(ME)
    after = phone.run(SEAT_COLORS)
    assert after.pop(ME) == before.pop("Neon") and after == before

    # The window derives the same colours: the second to have come is blue on its board too.
    for guest in guests:
        seat = [seat["id"] for seat in wait_table(state="playing")["seats"]].index(guest.id) + 1
        if guest is not old:
            guest.request("resign", table=1, seat=seat)
    for square in ("c3", "f6", "i9"):
        old.request("fetch", table=1)  # Its connection may lag behind the others.
        turns = {ada: lambda: ada.select("Your Turn", "label"), old: lambda: mover(old) == old.id}
        turns[phone] = phone.is_to_move
        who = ada.wait(lambda: next((who for who in turns if turns[who]()), None), "a turn")
        if who is old:
            old.request("move", table=1, revision=old.tables[1]["revision"], move=square)
            olds = square
        else:
            # A first click may only skip the resignations that the board is still showing.
            who.wait(lambda: touch(who, square), "the move")
        ada.wait(lambda: ada.board()[square] != "empty", "the move")
        phone.wait(lambda: phone.board()[square] != "empty", "the move")
    ada.wait(lambda: is_blue(*ada.color_at(ada.cell(olds), dx=0.19)), "a blue proton")
    look("match")

    ids = [seat["id"] for seat in old.tables[1]["seats"]]
    old.request("resign", table=1, seat=ids.index(old.id) + 1)
    phone.choose("Resign…", "Resign")
    ada.choose("Rematch")
    ada.sees(re.compile(f"The rematch waits for .?{ME}"))
    phone.sees("Not ready", ".places .own")
    look("rematch")
    ada.button("Start Now")
    ada.choose("Change Table…")
    ada.wait_for_window("Change Table")
    ada.locate(ada.button("Laser Battle"))
    ada.screenshot("tables-editor")
    ada.choose("Laser Battle")
    ada.choose("Change")
    phone.sees("Table 1: Laser Battle, Classic")
    assert len(wait_table(game="laser")["queue"]) == len(old.tables[1]["spectators"]) == 10
    ada.sees(re.compile("Playing next"))
    look("waiting")

    phone.choose("Players and Standings", HOST, "Challenge")
    phone.sees("Kept for")
    ada.sees(re.compile(f"{ME}.? challenges you to Laser Battle"))
    look("challenge")
    ada.choose("Accept")
    ada.find(re.compile("^e1, "), "grid cell")
    assert sorted(phone.wait(lambda: phone.run(SEAT_COLORS), "seats")) == [HOST, ME]
    assert phone.run(SEAT_COLORS)[HOST] == RED
    look("laser")


def mover(guest):
    """Who is to move in the first round, in which only resignations have put anybody out."""
    table = guest.tables[1]
    actions = table["log"].split()
    staying = [seat for n, seat in enumerate(table["seats"], 1) if f"resign:{n}" not in actions]
    return staying[sum("resign" not in action for action in actions) % len(staying)]["id"]
