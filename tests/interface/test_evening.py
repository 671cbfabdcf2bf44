"""One window in what a whole evening brings: a crowd of scripted guests, a phone's width, files."""

import re
import subprocess
from contextlib import suppress

import pytest
from accessible import ACCESSIBLE
from driver import BUILD
from hosts import wait_until
from hosts.wire import Guest, Refused
from player import plan, starting

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
NAMES = ["Maximiliane von Hohenberg", "שרה", "مريم", "İzmir", f"Morag {SCOTLAND}"]
NAMES += [f"Wolfeschlegelstein the {n}th" for n in range(4, 10)]


def arrive(computer, cleanup, host, names, password="", features=()):
    guests = [Guest((host.address, 18585), via=computer.new_socket()) for _ in names]
    for guest, name in zip(guests, names):
        cleanup.callback(guest.close)
        guest.join(name, password, features=["tables"] if name == NAMES[0] else features)
    return guests


def fetch_revision(guest):
    guest.request("fetch", table=1)
    return guest.tables[1]["revision"]


def play_round(guests, ranks):
    for guest, square in zip(guests, [f"{file}{rank}" for rank in ranks for file in "abcdefgh"]):
        guest.request("move", table=1, revision=fetch_revision(guest), move=square)


def overlap(a, b):
    (ax, ay, aw, ah), (bx, by, bw, bh) = a.get_extents(), b.get_extents()
    return ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah


def is_spoken(player, text):
    """Older GTK has only the focused widget's description to say it with."""
    focus = player.read().find_focus()
    return focus and focus.get_property(ACCESSIBLE, "Description") == text


def test_a_party_of_twelve(sit_down, network, cleanup):
    ada = sit_down("ada", network_plan=plan("kex", "8x8", "me", *["open"] * 11))
    ada.start("--host")
    ada.sees("Waiting Room")
    computer = network.add_host("guests", avahi=False)
    guests = arrive(computer, cleanup, ada.host, NAMES)
    first, last = guests[0], guests[-1]
    for guest in guests:
        guest.request("sit", table=1)
    ada.push("Start Game")
    ada.sees("Your Turn")
    first.request("chat", scope="party", text="good luck")
    ada.wait(lambda: is_spoken(ada, f"{NAMES[0]}: good luck"), "the line to be spoken")
    last.request("chat", scope="private", to=1, text="psst")
    toast = ada.sees(f"Private message from {NAMES[-1]}")
    ada.locate(toast)
    assert not overlap(toast, ada.find("Board", "grid"))
    ada.screenshot("twelve")

    for seat, guest in enumerate(guests, 2):
        guest.request("resign", table=1, seat=seat)
    ada.sees("You Win!")
    ada.press("F11")
    ada.find("Standings", "list")
    ada.screenshot("twelve-presented")
    ada.press("F11")

    # A rematch begins behind the review, and its last seat comes to move.
    ada.press("ctrl+r")
    ada.button("Start Now")
    ada.press("ctrl+e")
    ada.button("First Move")
    first.request("rematch", table=1, revision=fetch_revision(first))
    play_round(guests, "12")
    ada.sees("It is your turn in KEX, 8 × 8")
    ada.wait(lambda: list(ada.desktop.notifications.values()) == ["Your Turn"], "a notification")
    ada.locate(ada.button("Return"))
    ada.screenshot("turn-in-review")
    ada.push("Return")
    ada.play("h8")
    ada.wait(lambda: not ada.desktop.notifications, "the notification to go")

    # The same at a second table, while the first is on show.
    seats = [{"kind": "player", "person": 0}, {"kind": "open"}]
    last.request("open", game="kex", variant="4x4", seats=seats, shuffle=False)
    ada.push("Back to Lobby")
    ada.push("Sit Down")
    ada.sees("Waiting Room")
    play_round(guests, "45")
    ada.sees("It is your turn in KEX, 8 × 8")
    ada.push("Return")
    ada.wait_cell("h8", "one proton, Ada")
    ada.wait_gone(starting("It is your turn"))

    ada.press("F10")
    for item in ("Party", "Change Password…"):
        ada.activate(ada.find(item, re.compile("menu item")))
    ada.wait_for_window("Change Password")
    ada.enter("open sesame")
    ada.sees("Password changed")
    with pytest.raises(Refused):
        arrive(computer, cleanup, ada.host, ["Eve"])
    arrive(computer, cleanup, ada.host, ["Late"], "open sesame")


def test_teams_and_a_tournament_at_a_shared_computer(sit_down, network, cleanup):
    def pick(team, item):
        ada.choose(f"Options for {team}")
        ada.activate(ada.find(item, "menu item"))
        ada.wait_for_window(item)

    def move_if_first(guest, round_):
        def find_table():
            tables = [it for it in guest.tables.values() if it.get("round") == round_]
            return next((it for it in tables if "log" in it), None)

        table = guest.wait(find_table, "a table")
        if table["seats"][0]["id"] == guest.id:
            guest.request("move", table=table["id"], revision=table["revision"], move="e5")

    ada = sit_down("ada", avahi=False, network_plan=plan("kex", "3x3", "me", "open"))
    ada.start("--host")
    ada.click(ada.sees("Everyone for Themselves"))
    ada.press("Down", "Down", "Return")
    ada.sees("Team Beta")
    pick("Team Alpha", "Rename Team")
    ada.enter("<b>Fission</b> & Chips")
    ada.wait_for_window("Kex")
    pick("Team Beta", "Seat a Friend")
    ada.enter("Kim")
    ada.sees("Kim")
    computer = network.add_host("guests", avahi=False)
    guests = arrive(computer, cleanup, ada.host, ["Bob", "Cy"], features=["teams", "tournaments"])
    bob = guests[0]
    assert bob.tables[1]["seats"][0]["name"] == "<b>Fission</b> & Chips"
    bob.request("sit", table=1, seat=2)
    ada.sees("Kim, Bob")
    ada.sees("<b>Fission</b> & Chips")

    # Nobody meets twice, so Ada and Kim sit at different tables in at least one of these rounds.
    bob.request("start-tournament", game="kex", table_size=2, rounds=3, turn_seconds=600)
    for round_ in (1, 2):
        bob.wait_for("tournament", stage="break", round=round_)
        with suppress(Refused):  # The break may be over already.
            bob.request("start-round", round=round_)
        for guest in guests:
            move_if_first(guest, round_)
        ada.sees(re.compile(f"^Round {round_} of 3 · Table"))
        first = ada.sees(re.compile("^(Ada|Kim)’s Turn$")).name
        ada.click(ada.cell("a1"))
        ada.sees("Kim’s Turn" if first == "Ada’s Turn" else "Ada’s Turn")
        if round_ == 1:
            ada.push("Back to Lobby")
            ada.sees(re.compile("^(Ada|Kim)’s Turn · Table [12]$"))
        bob.request("end-round")
    ada.sees("The round was ended early")


def test_what_is_being_written_or_read_stays_put(sit_down, network, cleanup):
    def write(text):
        ada.press("ctrl+m")
        ada.wait(lambda: "focused" in ada.chat_entry().states, "the chat's focus")
        ada.type(text)
        ada.wait(lambda: ada.chat_entry().get_text() == text, "the draft")

    ada = sit_down("ada", avahi=False)
    ada.host.spawn([BUILD / "src/app/server/kex-server", "--state-dir", ada.desktop.folder / "s"])
    wait_until(lambda: ":18585" in ada.host.shell("ss -Hlnt"), "the server")
    computer = network.add_host("guests", avahi=False)
    guests = arrive(computer, cleanup, ada.host, ["Bob", *(f"Guest {n}" for n in range(16))])
    bob = guests[0]
    ada.start("kex://localhost")
    ada.choose("Join")
    ada.sees("Ada joined")
    seats = [{"kind": "player", "person": 0}, {"kind": "open"}]
    bob.request("open", game="kex", variant="3x3", seats=seats, shuffle=False)
    guests[1].request("open", game="kex", variant="3x3", seats=seats[:1])

    ada.say("/msg Bob hello")
    bob.wait_for("chat", text="hello")
    write("a secret")
    ada.push("Sit Down")
    ada.sees("Bob will start the game")
    assert ada.chat_entry().get_text() == "a secret"
    ada.say("")
    assert bob.wait_for("chat", text="a secret")["scope"] == "private"

    bob.request("start", table=1)
    ada.sees("Bob’s Turn")
    bob.request("person", index=0, name="Robert")
    ada.sees("Robert’s Turn")

    ada.push("Table Chat")
    write("for the table")
    bob.request("resign", table=1, seat=1)
    bob.request("close", table=1)
    ada.wait_gone("Board", "grid")
    assert ada.chat_entry().get_text() == "for the table"
    ada.say("")
    ada.screenshot("draft-at-closed-table")
    ada.push("Party Chat")
    ada.wait(lambda: ada.chat_entry().get_text() == "", "the party's own draft")
    ada.say("all done")
    bob.wait_for("chat", text="all done")
    assert not bob.find("chat", text="for the table")

    for number in range(300):
        guests[1 + number // 20].request("chat", scope="party", text=f"line {number}")
    ada.point_at(ada.sees("line 299"))
    ada.desktop.xdotool("click", "--repeat", 20, "--delay", 0, 4)
    line = ada.sees("line 250")
    place = ada.locate(line)
    for number in range(5):
        guests[-1].request("chat", scope="party", text=f"news {number}")
    newest = ada.sees("news 4")
    assert not ada.select("line 4") and ada.locate(newest)[1] > 760
    assert ada.locate(line) == place
    ada.screenshot("chat-scrolled-up")


def test_a_narrow_window_with_a_russian_keyboard(sit_down, tmp_path):
    laser = plan("laser", "classic", "me", "Bob")
    ada = sit_down("ada", size=(370, 700), dark=True, avahi=False, local_plan=laser)
    records = [tmp_path / f"{name}.kex" for name in ("Grace", "Alan", "Edsger")]
    for record in records:
        record.write_text(f'[Size "3x3"] [Player1 "{record.stem}"] [Date "soon"] a1 b1 a1')
    ada.start(*map(str, records))
    ada.sees("2 more games to open")
    ada.wait_cell("b1", "two protons, Grace")
    ada.sees(re.compile("soon"))
    ada.screenshot("several-records")
    ada.push("Next Game")
    ada.wait_cell("b1", "two protons, Alan")
    ada.push("Dismiss")
    ada.wait_gone(re.compile("more games? to open"))

    ada.press("ctrl+n")
    ada.push("Start Game")
    subprocess.run(["setxkbmap", "ru"], env=ada.desktop.env, check=True)
    ada.click(ada.cell("c1"))
    ada.press("Cyrillic_ka")
    fire = ada.button("Fire")
    ada.locate(fire)
    assert not overlap(fire, ada.find("Board", "grid"))
    ada.screenshot("fire-bar")
    ada.press("Escape")
    ada.click(ada.cell("d1"))
    ada.press("Cyrillic_yeru")
    ada.click(ada.cell("d2"))
    ada.wait_cell("d2", "shield, Ada")
    subprocess.run(["setxkbmap", "us"], env=ada.desktop.env, check=True)

    ada.launch_again("--host")
    ada.sees("Waiting Room")
    ada.sees(re.compile("Avahi|system bus"))
    old = ada.host.address
    ada.sees(f"{ada.host.change_address()}:18585")
    ada.wait_gone(re.compile(re.escape(old)))
    ada.choose("Copy Invite Link")
    ada.locate(ada.sees("Invite link copied"))
    ada.sees(re.compile(f"^kex://{ada.host.add_interface()}:18585#"))
    ada.screenshot("two-networks")
    ada.press("alt+Left", "alt+Left")
    ada.sees("Games on This Network")
    ada.press("ctrl+v")
    ada.wait_for_window("Join This Game?")
    ada.sees(re.compile(f"connect to {ada.host.address}"))
