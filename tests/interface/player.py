"""What a player does at the window, in the game's own words."""

import re

from driver import Driver

BUTTON = re.compile("^((toggle |radio )?button|radio)$")
CELL = re.compile(r"^([a-p]\d+), (.*)")


def starting(text):
    return re.compile("^" + re.escape(text) + "($|[ ,])")


def plan(game, variant, *seats, hints=False):
    """A setup for the settings, in this seat order. A seat is a level, "open", "me" or a name."""
    holders = {"easy", "medium", "hard", "extreme", "open", *map(str, range(1, 11))}
    entries = [
        (seat, "") if seat in holders else ("person", "" if seat == "me" else seat)
        for seat in seats
    ]
    return f"({game!r}, {variant!r}, 0, {str(hints).lower()}, false, {entries!r})"


def read_board(tree):
    return dict(CELL.match(node.name).groups() for node in tree.select(CELL, "grid cell"))


def find_fullest(board, name):
    order = [f"{count}, {name}" for count in ("three protons", "two protons", "one proton")]
    return next(cell for wanted in [*order, "empty"] for cell in board if board[cell] == wanted)


class Player(Driver):
    def button(self, text):
        def find_button():
            buttons = self.select(starting(text), BUTTON)
            usable = [button for button in buttons if "sensitive" in button.states]
            # A dialog has its buttons twice, for wide and narrow windows.
            return [button for button in usable if button.get_extents()[2] > 0]

        return self.wait(find_button, f"the button {text!r}")[-1]

    def push(self, text):
        button = self.button(text)
        if button.is_misplaced():
            self.activate(button)
        else:
            self.click(button)

    def choose(self, text):
        """A button in a popover or a dialog."""
        self.activate(self.button(text))

    def sees(self, text):
        return self.find(text, re.compile("label|alert"))

    def cell(self, square):
        return self.find(re.compile(f"^{square}, "), "grid cell")

    def board(self):
        """What a screen reader says of each square."""
        return read_board(self.read())

    def board_to_move_on(self):
        """None unless it is this player's turn at KEX. After a winning move the title still says
        so until the host confirms it, and then every proton has one owner."""
        if not self.select("Your Turn", "label"):
            return None
        board = self.board()
        owners = [content.partition(", ")[2] for content in board.values() if content != "empty"]
        return None if len(owners) > 1 and len(set(owners)) == 1 else board

    def wait_cell(self, square, content):
        self.find(f"{square}, {content}", "grid cell")

    def play(self, square, turn="Your Turn"):
        self.sees(turn)
        tree = self.read()
        before = read_board(tree)
        self.click(tree.select(starting(square), "grid cell")[-1])
        self.wait(lambda: self.board() != before, f"the move on {square}")

    def move_by_dragging(self, source, target, button=1):
        self.sees("Your Turn")
        self.drag(self.cell(source), self.cell(target), button)
        self.wait_gone("Your Turn", "label")

    def move_by_clicking(self, source, target):
        self.sees("Your Turn")
        self.click(self.cell(source))
        self.click(self.cell(target))
        self.wait_gone("Your Turn", "label")

    def move_by_rotating(self, square, direction):
        self.sees("Your Turn")
        self.click(self.cell(square))
        self.push(f"Rotate {direction}")
        self.push("Fire")
        self.wait_gone("Your Turn", "label")

    def enter(self, text):
        self.type(text)
        self.press("Return")

    def say(self, text):
        self.press("ctrl+m")
        self.wait(lambda: "focused" in self.chat_entry().states, "the chat's focus")
        self.enter(text)

    def chat_entry(self):
        return self.find("Message", "text box")

    def color_at(self, node, dx=0.0, dy=0.0):
        """The pixel that lies so many of its widths and heights from a widget's middle."""
        (x, y), (_, _, width, height) = self.locate(node), node.get_extents()
        place = (x + round(width * dx), y + round(height * dy))
        return self.desktop.grab_screen().getpixel(place)[:3]
