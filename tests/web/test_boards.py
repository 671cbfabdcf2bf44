"""Choosing moves on the page's boards, by finger, mouse and keyboard, against kex-server."""

from phone import ENTER, PICTURE
from test_screens import move, open_table

CENTRE = """
const cell = all("[role=gridcell]").find((it) => label(it).startsWith(arguments[0] + ","));
const { x, y, width, height } = cell.getBoundingClientRect();
const middle = { x: x + width / 2, y: y + height / 2 };
"""

# Whether anything is drawn down the middle of a square, over the sky.
IS_LIT = f"""{CENTRE}
const canvas = all(".board-panel canvas")[1];
const box = canvas.getBoundingClientRect();
const scale = canvas.width / box.width;
const strip = [middle.x - box.x, middle.y - box.y - height / 4, 1, height / 2];
return canvas.getContext("2d").getImageData(...strip.map((it) => it * scale)).data.some(Boolean);
"""

COUNT_FRAMES = """
const request = requestAnimationFrame, cancel = cancelAnimationFrame;
window.framesDue = new Set();
window.requestAnimationFrame = (draw) => {
  const id = request((now) => (framesDue.delete(id), draw(now)));
  return framesDue.add(id), id;
};
window.cancelAnimationFrame = (id) => (framesDue.delete(id), cancel(id));
"""


def slide(phone, *squares):
    for square in squares:
        point = phone.run(CENTRE + "return middle", square)
        kind = "touchStart" if square == squares[0] else "touchMove"
        phone.browser.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[point])
    phone.browser.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


def hover(phone, square):
    point = phone.run(CENTRE + "return middle", square)
    phone.browser.devtools("Input.dispatchMouseEvent", type="mouseMoved", **point)


def press(phone, *keys, code=""):
    for key in keys:
        for kind in ("keyDown", "keyUp"):
            phone.browser.devtools("Input.dispatchKeyEvent", type=kind, key=key, code=code)


def hears(phone, text):
    script = "return all('.board-voice div').map((it) => plain(it.textContent)).pop()"
    phone.wait(lambda: phone.run(script) == text, f"{text!r} to be said")


def wait_beam(phone, lit, dark):
    def is_drawn():
        return phone.run(IS_LIT, lit) and not phone.run(IS_LIT, dark)

    phone.wait(is_drawn, f"a beam over {lit} and not {dark}")


def check_picture(phone):
    """Frames draw only what has changed, and must leave what a new canvas gets."""
    phone.wait(lambda: phone.run("return framesDue.size") == 0, "the board to come to rest")
    picture = phone.run(PICTURE)
    phone.browser.emulate(dark=False)
    phone.wait(lambda: phone.run(PICTURE) != picture, "the light board")
    phone.browser.emulate()
    phone.wait(lambda: phone.run(PICTURE) == picture, "the same picture")


class Duel:
    """Ada has the first seat, and the phone the second."""

    def __init__(self, ada, phone, game, variant, opening):
        self.ada, self.phone, self.log = ada, phone, []
        self.table = open_table(ada, game, variant, 2)
        phone.tap("Sit Down")
        phone.sees("Every seat is taken")
        ada.request("start", table=self.table)
        self.answer(opening)

    def read_log(self):
        return self.ada.tables[self.table]["log"].split()

    def answer(self, text):
        move(self.ada, self.table, len(self.log), text)
        self.log.append(text)
        script = "return all('.board-voice div').pop()?.textContent.includes('Ada')"
        self.phone.wait(lambda: self.phone.run(script), f"{text} to be shown")
        self.phone.wait(self.phone.is_to_move, "my turn")

    def expect(self, text, answer=None):
        """The move must be the only one that the phone has made."""
        self.log.append(text)
        self.ada.wait(lambda: len(self.read_log()) >= len(self.log), text)
        assert self.read_log() == self.log
        script = "return all('.board-voice div').pop().textContent.includes('Pia')"
        self.phone.wait(lambda: self.phone.run(script), f"{text} to be shown")
        if answer:
            self.answer(answer)

    def leave(self):
        self.ada.request("resign", table=self.table, seat=1)
        self.phone.tap("Back to Lobby")


def play_large_kex(ada, phone):
    duel = Duel(ada, phone, "kex", "16x16", "a1")
    phone.tap_cell("a1")
    phone.sees("a1 belongs to another player", ".board-bubble")

    # Taps and slides only aim.
    phone.tap_cell("h8")
    phone.tap_cell("h9")
    phone.sees("Play on h9", ".board-tools")
    slide(phone, "h9", "i9", "j10")
    phone.sees("Play on j10", ".board-tools")
    phone.screenshot("board-aim")
    phone.tap("Play on j10")
    duel.expect("j10", "a1")
    hears(phone, "Ada, a1: 1 wave")
    phone.tap_cell("p16")
    phone.tap_cell("p16")
    duel.expect("p16", "b1")

    phone.run("all('[role=gridcell]')[0].focus()")
    press(phone, "End", "ArrowDown", "ArrowLeft", "Enter")
    duel.expect("o15", "c3")
    phone.run("all('[role=gridcell]')[1].click()")  # As a screen reader does.
    duel.expect("b16")
    check_picture(phone)
    duel.leave()


def play_laser_by_finger(duel, phone):
    assert list(phone.board())[0] == "j1", "Green sits at the bottom"
    phone.tap_cell("c7")
    wait_beam(phone, "a2", "b2")
    phone.tap_cell("d6")
    phone.sees("That square is taken", ".board-bubble")
    phone.tap_cell("a5")
    phone.tap("Rotate Clockwise")
    hears(phone, "Mirror ship a5 turns clockwise: own mirror ship on a5 destroyed")
    wait_beam(phone, "a7", "a2")

    phone.tap_cell("c7")
    phone.tap("Rotate Anticlockwise")
    phone.tap("Fire")
    duel.expect("c7-", "h2g2")
    slide(phone, "c7", "b7")
    hears(phone, "Mirror ship c7 to b7")
    phone.tap_cell("b7")
    duel.expect("c7b7", "g2h2")

    phone.tap_cell("g8")
    phone.tap("Split")
    phone.tap_cell("g7")
    hears(phone, "Shield g8 splits to g7")
    phone.screenshot("board-split")
    phone.tap("Fire")
    duel.expect("g8g7s", "h2h3")


def play_laser_by_mouse_and_keys(duel, phone):
    phone.browser.emulate(size=(1280, 720), phone=False, motion=False)
    phone.tap_cell("g7")
    phone.tap_cell("g8")
    duel.expect("g7g8", "h3h2")
    phone.tap_cell("b7")
    press(phone, "к", code="KeyR")
    press(phone, "Enter")
    duel.expect("b7+", "h2g2")
    phone.tap_cell("e5")
    press(phone, "ArrowRight", "ArrowDown", "Enter")
    duel.expect("e5d6")

    # The button goes with its match, and hands the keyboard to the next board.
    duel.ada.request("resign", table=duel.table, seat=1)
    phone.sees("Rematch", ".result")
    phone.run("all('.result .go')[0].focus()")
    phone.browser.type(phone.run("return document.activeElement"), ENTER)
    phone.wait(lambda: phone.run("return all('[role=gridcell]:focus').length"), "the focus")
    phone.choose("Resign…", "Resign")
    phone.sees("Pia resigned", ".result")
    phone.tap("Back to Lobby")


def lose_own_base(duel, phone):
    """With c5 gone, only e5 keeps Green's beam from the mirror that sends it to Green's base."""
    phone.tap_cell("e5")
    wait_beam(phone, "a7", "f7")
    hover(phone, "e6")
    phone.wait(lambda: phone.run(IS_LIT, "f7"), "the beam of the move under the pointer")
    phone.tap_cell("e6")
    phone.sees("your laser hits your base station", ".board-bubble")
    phone.tap_cell("e6")
    phone.screenshot("board-fatal")
    phone.tap("Fire Anyway")
    duel.expect("e5e6")
    phone.sees("Ada", ".result")
    phone.tap("Back to Lobby")


def vote_on_arrival(server, phone):
    """Who joins the team that is to move has a say in that very move."""
    bob = server.connect()
    bob.join("Bob", features=["teams"])
    table = open_table(bob, "kex", "3x3", 2)
    bob.request("set-teams", table=table, teams=1, mode="vote", strength=1)
    bob.request("configure", table=table, turn_seconds=600)
    bob.request("start", table=table)
    phone.sees("Team Alpha", ".table-card:last-child")
    phone.tap("Watch", ".table-card:last-child button")
    phone.tap("Join Team Alpha")
    phone.sees("Your Vote", "h1")
    phone.wait(lambda: phone.run("return all('.board-active').length"), "the moves")
    phone.tap_cell("b2")
    phone.sees("You Voted for b2", "h1")
    phone.tap("Back to Lobby")


def watch_meltdown(ada, phone):
    table = open_table(ada, "kex", "2x2", 1, log="a1 a2 b1", start=True)
    move(ada, table, 3, "a1")
    phone.sees("Perfect Meltdown!", ".tables")


def test_choosing_moves(network, start_server, phone):
    server = start_server(host=network.add_host("club", avahi=False))
    ada = server.join("Ada")
    code = ada.wait_for("welcome")["code"]
    phone.join(f"http://{server.host.address}:{server.port}/#{code}", "Pia")
    phone.run(COUNT_FRAMES)
    play_large_kex(ada, phone)
    duel = Duel(ada, phone, "laser", "classic", "d1c2")
    play_laser_by_finger(duel, phone)
    play_laser_by_mouse_and_keys(duel, phone)
    lose_own_base(Duel(ada, phone, "laser", "classic", "c5d4"), phone)
    vote_on_arrival(server, phone)
    watch_meltdown(ada, phone)
