"""The page against kex-server, among scripted guests: every screen, and what goes wrong."""

import pytest

from phone import ENTER
from webdriver import WebKit

HOSTILE = "<img src=x onerror=alert(1)>"
ME = "Wolfgang Amadeus Mozart-Salzburg"
NAMES = [
    "Maximiliane von Hohenzollern-Sigmaringen",
    HOSTILE,
    "عبد الرحمن بن خلدون",
    "Augusta Ada King, Countess of Lovelace",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "Grace Brewster Murray Hopper",
    "Konrad Ernst Otto Zuse 🚀",
    "Srinivasa Ramanujan Aiyangar",
    "Sofya Vasilyevna Kovalevskaya",
    "Edsger Wybe Dijkstra",
    "Edsger Wybe Dijkstra",
]
COUNT_ALERTS = """
window.alerts = { buzzes: 0, chimes: 0 };
navigator.vibrate = () => alerts.buzzes++;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  const audible = this.buffer.getChannelData(0).some((sample) => sample > 0.02);
  if (audible && this.buffer.duration > 1) alerts.chimes++;
  start.call(this);
};
"""
LAYOUTS = {
    "dark": {},
    "light": {"dark": False},
    "320": {"size": (320, 500)},
    "sideways": {"size": (568, 320), "dark": False},
    "laptop": {"size": (1280, 720), "phone": False},
}


@pytest.fixture
def club(network, start_server):
    server = start_server("--name", HOSTILE, host=network.add_host("club"))
    server.address = f"http://{server.host.address}:{server.port}/"
    return server


def get_code(club):
    return club.guests[0].wait_for("welcome")["code"]


def tour(phone, screen):
    for name, layout in reversed(LAYOUTS.items()):
        phone.browser.emulate(**layout)
        phone.inspect(f"{screen}-{name}")


def open_table(guest, game, variant, seats, **options):
    seats = [{"kind": "player", "person": 0}] + [{"kind": "open"}] * (seats - 1)
    options = {"game": game, "variant": variant, "seats": seats, "shuffle": False} | options
    return guest.request("open", **options)["table"]


def move(guest, table, ply, text):
    guest.wait(lambda: len(guest.tables[table].get("log", "").split()) == ply, f"action {ply}")
    guest.request("move", table=table, revision=guest.tables[table]["revision"], move=text)


def start_duel(club, phone, variant="5x5"):
    ada = club.join("Ada")
    table = open_table(ada, "kex", variant, 2)
    phone.join(f"{club.address}#{get_code(club)}", "Pia")
    phone.tap("Sit Down")
    phone.sees("Ada will start the game")
    ada.request("start", table=table)
    move(ada, table, 0, "a1")
    return ada, table


def test_every_screen_with_twelve_long_names(club, phone):
    guests = [club.join(name) for name in NAMES]
    first, hostile, arabic = guests[:3]
    table = open_table(first, "kex", "8x8", 12, turn_seconds=120)
    for guest in guests[1:]:
        guest.request("sit", table=table)

    phone.open(club.address)
    phone.type("[name=name]", ME)
    phone.type("[name=code]", "22222222" + ENTER)
    phone.sees("That is not the party’s code")
    tour(phone, "join")
    phone.run("all('[name=code]')[0].value = ''")
    phone.type("[name=code]", f" {get_code(club)[:4].lower()} {get_code(club)[4:]} {ENTER}")
    phone.sees(HOSTILE, "h1")
    phone.sees("Edsger Wybe Dijkstra (2)")
    phone.tap("New Table")
    tour(phone, "setup")
    phone.tap("Close")
    phone.tap("Sit Down")
    phone.sees("Every seat is taken")
    tour(phone, "waiting-room")
    phone.tap("How to Play")
    tour(phone, "how-to-play")
    phone.tap("Close")

    first.request("start", table=table)
    phone.sees("You’re Up in 11", "h1")
    for ply, cell in enumerate("a1 h8 a8 h1 c3 f6 c6 f3 b5 g4 d7".split()):
        move(guests[ply], table, ply, cell)
    hostile.request("chat", scope="party", text=HOSTILE)
    arabic.request("chat", scope="party", text="حظاً سعيداً!")
    first.request("chat", scope="party", text=f"{ME}, we are waiting for you")
    phone.sees(f"{HOSTILE}: {HOSTILE}", ".log")
    assert phone.run("return all('img[src=x]').length") == 0
    assert ME in phone.text(".mention")
    phone.wait(lambda: "Your Turn" in phone.run("return document.title"), "the title")
    tour(phone, "kex")

    # A draft stays with its chat, and a private line reaches only its two ends.
    me = next(id for id, player in first.players.items() if player["name"] == ME)
    phone.type(".chat input", "half a thought")
    arabic.request("chat", scope="private", to=me, text="psst")
    phone.sees("Private message from")
    phone.tap("Chat")
    phone.sees("psst", ".log")
    assert phone.value(".chat input") == ""
    phone.say("a secret")
    arabic.wait_for("chat", scope="private", text="a secret")
    phone.tap("Table")
    phone.say("/me waves")
    first.wait_for("chat", scope="table", kind="emote", text="waves")
    assert not first.find("chat", text="a secret")
    phone.tap("Everyone")
    phone.wait(lambda: phone.value(".chat input") == "half a thought", "the draft")
    tour(phone, "chat")
    phone.browser.emulate(size=(568, 130))
    phone.inspect("chat-above-keyboard")
    phone.browser.emulate()
    phone.tap("Hide Chat")

    phone.tap(NAMES[0], ".seat")
    phone.tap("Teal")
    tour(phone, "player")
    phone.tap("Close")
    phone.reload()
    phone.sees("Your Turn", "h1")
    assert phone.run("return all('.seat')[0].style.getPropertyValue('--color')") == "#1ec9d0"

    phone.play("e2")
    for seat, guest in enumerate(guests, 1):
        guest.request("resign", table=table, seat=seat)
    phone.sees("You Win!", ".result")
    tour(phone, "result")
    phone.tap("Back to Lobby")
    laser = open_table(arabic, "laser", "classic", 2)
    phone.sees("1 free seat")
    assert ME in phone.text(".standings tbody tr")
    tour(phone, "lobby")

    phone.tap("Sit Down")
    phone.sees("Every seat is taken")
    arabic.request("start", table=laser)
    move(arabic, laser, 0, "f4g3")
    phone.sees("Your Turn", "h1")
    arabic.request("offer", table=laser, kind="draw")
    phone.sees("offers a draw")
    tour(phone, "laser")
    phone.tap("Decline")
    arabic.wait_for("chat", kind="declined")
    phone.tap("Main Menu")
    tour(phone, "menu")
    phone.tap("Resign…")
    phone.tap("Resign")
    phone.sees(f"{ME} resigned", ".result")
    phone.tap("Rematch")
    phone.sees("Your Turn", "h1")


def test_gaps_tabs_and_the_end(club, phone, network):
    phone.browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=COUNT_ALERTS)
    ada, table = start_duel(club, phone)
    phone.sees("Your Turn", "h1")
    phone.wait(lambda: phone.run("return alerts.chimes"), "the chime")
    assert phone.run("return alerts") == {"buzzes": 1, "chimes": 1}

    # A move made in a Wi-Fi gap shows at once, and arrives once.
    network.cut(phone.browser.host)
    phone.tap_cell("e5")
    phone.sees("Your move is on its way", "h1")
    phone.run("dispatchEvent(new Event('online'))")
    phone.sees("Your move e5 is not confirmed yet")
    network.heal()
    move(ada, table, 2, "b2")
    phone.wait_cell("b2", "one proton, Ada")
    assert ada.tables[table]["log"] == "a1 e5 b2"
    assert not ada.find("chat", kind="dropped") + ada.find("chat", kind="returned")

    # One that the match has overtaken is taken back, with a word.
    network.cut(phone.browser.host)
    phone.tap_cell("d4")
    phone.run("dispatchEvent(new Event('online'))")
    phone.sees("Your move d4 is not confirmed yet")
    ada.request("resign", table=table, seat=1)
    network.heal()
    phone.sees("Your move d4 did not arrive")
    assert phone.board()["d4"] == "empty"

    phone.choose("Your Name and Color")
    phone.run("all('.rename input')[0].value = 'Pia Maria'")
    phone.tap("Change", ".rename button")
    ada.wait_for("player", name="Pia Maria")

    first = phone.browser.call("window", "GET")
    phone.browser.call("window", handle=phone.browser.call("window/new", type="tab")["handle"])
    phone.open(f"{club.address}#{get_code(club)}")
    phone.sees("You Win!")
    phone.browser.call("window", handle=first)
    phone.sees("You have joined this party in another tab")
    phone.inspect("displaced")
    phone.tap("Play Here")
    phone.sees("You Win!")
    assert len(ada.players) == 2

    phone.tap("Back to Lobby")
    for label in ("New Table", "5 × 5", "Seat Whoever Comes", "Number of Seats: 3", "Bots: 1"):
        phone.tap(label)
    phone.tap("Bot Level: 2")
    phone.tap("Open Table")
    phone.tap("Neon")
    phone.inspect("levels")
    phone.tap("4", ".chip")
    phone.sees("Level 4 Bot")
    phone.tap("Start with Bots")
    phone.sees("Neon", ".seats")
    phone.sees("Your Turn", "h1")
    club.stop()
    phone.sees("Reconnecting…")
    club.options += ["--moderator", ada.identity.key]
    club.start()
    phone.wait_gone("Reconnecting…")
    # No bot can reach these with its first two moves, so another turn is sure to come.
    board = phone.board()
    phone.play(next(cell for cell in ("c3", "b3", "d3") if board[cell] == "empty"))

    # A renewed code follows those who are in.
    ada = club.join("Ada", identity=ada.identity)
    ada.request("renew-code")
    code = ada.wait_for("code")["code"]
    phone.wait(lambda: phone.run("return location.hash") == f"#{code}", "the new code")

    german = {"userAgent": "Kex test", "acceptLanguage": "de-DE,en"}
    phone.browser.devtools("Emulation.setUserAgentOverride", **german)
    phone.reload()
    phone.sees("Du bist dran", "h1")
    phone.browser.emulate(**LAYOUTS["320"])
    phone.inspect("german-kex")
    phone.tap("Zurück")
    phone.inspect("german-lobby")
    pia = next(id for id, player in ada.players.items() if player["name"] == "Pia Maria")
    ada.request("remove", player=pia)
    phone.sees("entfernt", ".card")
    phone.reload()
    phone.sees("Dein Name")


def test_main_path_in_webkit(club, sit_down, hold):
    phone = hold(WebKit(sit_down("mac", avahi=False).desktop))
    ada, table = start_duel(club, phone, "2x2")
    phone.play("b2")
    phone.say(HOSTILE)
    ada.wait_for("chat", text=HOSTILE)
    phone.reload()
    phone.sees(HOSTILE, ".log")
    move(ada, table, 2, "a1")
    phone.play("b2")
    phone.sees("You Win!", ".result")
    phone.inspect("webkit-kex")

    laser = open_table(ada, "laser", "classic", 2)
    phone.tap("Back to Lobby")
    phone.tap("Sit Down")
    phone.sees("Every seat is taken")
    ada.request("start", table=laser)
    move(ada, laser, 0, "f4g3")
    phone.play("c7", "b7")
    assert ada.wait_for("action", table=laser, seat=2)["action"] == "c7b7"
    phone.inspect("webkit-laser")
