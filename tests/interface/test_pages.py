"""Every page on a phone's screen, reached by keyboard alone. Any warning ends Kex, and the test."""

import re
from pathlib import Path

import pytest
from player import BUTTON, plan

VECTORS = Path(__file__).parents[1] / "vectors"
# Without a compositor, a window has a border of 5 pixels.
PHONE = (370, 610)
SKIPPED_BY_GTK = {"Minimize", "Maximize", "Close"}
# Empty, named after its class, with a mnemonic, or said twice.
BADLY_NAMED = re.compile(r"^$|^(Gtk|Adw|Kex)[A-Z]|_|^(.+) \1$")
SOLO_PAGES = {"Daily Puzzle": "Rating 600", "Puzzles": "Meltdown", "Progress": "Against Friends"}
CONTRAST_RTL = {"ADW_DEBUG_HIGH_CONTRAST": "1", "GTK_DEBUG": "invert-text-dir"}
# The daily puzzle is then of the other game.
A_DAY_LATER = {"KEX_TODAY": "2026-03-03"}
LOOKS = {
    "large-text-still": ({}, {"font_name": "Cantarell 14", "enable_animations": "false"}),
    "contrast-rtl": (CONTRAST_RTL | A_DAY_LATER, {}),
}


@pytest.mark.parametrize("look", LOOKS)
def test_every_page_fits_a_phone(sit_down, look):
    crowd = plan("kex", "16x16", "me", *["easy"] * 63)
    env, gtk_settings = LOOKS[look]
    ada = sit_down("ada", size=PHONE, env=env, local_plan=crowd)
    ada.desktop.set_gtk_settings(**gtk_settings)

    def visit(name, text, *keys):
        if keys:
            ada.press(*keys)
        ada.locate(ada.sees(text))
        ada.screenshot(f"{look}/{name}")
        for window in ada.read().children:
            _, _, width, height = window.get_extents()
            assert width <= PHONE[0] and height <= PHONE[1], name

    def visit_dialog(title, text, key):
        visit(title, text, key)
        ada.wait_for_window(title)
        ada.press("Escape")
        ada.wait_for_window("Kex")

    ada.start()
    visit("start", "Games on This Network")
    visit_dialog("Preferences", "Animation Speed", "ctrl+comma")
    visit_dialog("Keyboard Shortcuts", "Complete a Name", "ctrl+question")
    visit_dialog("Join by Address", "Address", "ctrl+j")
    visit("tutorial", "Lesson 1 of 5", "F1")
    ada.press("alt+Left")
    for name, text in SOLO_PAGES.items():
        ada.choose(name)
        visit(name, text)
        ada.press("alt+Left")
    visit("host", "Party Name (Optional)", "ctrl+shift+n")
    visit("waiting-room", "Waiting Room", "Return")
    visit("chat", "Ada joined", "ctrl+m")
    visit("lobby", "Standings", "Escape", "alt+Left")
    visit("setup", "Shuffle Seats", "alt+Left", "ctrl+n")
    visit("table", "Your Turn", "Return")
    visit("players", "Argon", "F9")
    ada.launch_again(VECTORS / "laser-classic.kex")
    visit("review", "Move 178 of 178")


def is_usable(node):
    """GTK 4.8 does not pass it on if a menu button or the widget around it is insensitive."""
    return all("sensitive" in each.states for each in [node, node.parent, node.parent.parent])


def tab_around(player):
    """The controls at which the Tab key stops, until it is back at one of them."""
    stops = [player.wait(lambda: player.read().find_focus(), "the focus")]

    def find_next_stop():
        node = player.read().find_focus()
        return node if node and node.reference != stops[-1].reference else None

    while stops[-1].reference not in [stop.reference for stop in stops[:-1]]:
        player.press("Tab")
        stops.append(player.wait(find_next_stop, f"Tab to leave {stops[-1].name!r}"))
    return stops


HOSTING = [("ctrl+shift+n", "Shuffle Seats"), ("Return", "Waiting Room")]
PAGES = {
    "start": [],
    "setup": [("ctrl+n", "Shuffle Seats")],
    "tutorial": [("F1", "Lesson 1 of 5")],
    "puzzle": [("Tab", "Puzzles"), ("Tab", "Puzzles"), ("Return", "Rating 600")],
    "progress": [("shift+Tab", "Puzzles"), ("shift+Tab", "Puzzles"), ("Return", "Against Friends")],
    "table": [("Return", "Your Turn")],
    "waiting-room": HOSTING,
    "lobby": [*HOSTING, ("alt+Left", "Standings")],
}


@pytest.mark.parametrize("page", PAGES)
def test_tab_reaches_every_button_and_each_has_a_name(sit_down, page):
    two = plan("kex", "3x3", "me", "open")
    ada = sit_down("ada", local_plan=plan("kex", "3x3", "me", "easy"), network_plan=two)
    ada.start()
    ada.sees("Games on This Network")
    for key, text in PAGES[page]:
        ada.press(key)
        ada.sees(text)

    stops = tab_around(ada)
    reached = {node.reference for stop in stops for node in [stop, *stop.ancestors()]}
    buttons = [
        button
        for button in ada.select(role=BUTTON)
        if is_usable(button) and button.name not in SKIPPED_BY_GTK
    ]
    assert [button.name for button in buttons if button.reference not in reached] == []
    # A row without a name is read by the labels in it.
    names = [stop.name for stop in stops if stop.name or not stop.select(role="label")]
    assert [name for name in names if BADLY_NAMED.search(name)] == []
