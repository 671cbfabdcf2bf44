"""Every page on a phone's screen, reached by keyboard alone. Any warning ends Kex, and the test."""

from pathlib import Path

import pytest
from player import plan

VECTORS = Path(__file__).parents[1] / "vectors"
# Without a compositor, a window has a border of 5 pixels.
PHONE = (370, 610)
LOOKS = {
    "large-text-still": ({}, {"font_name": "Cantarell 14", "enable_animations": "false"}),
    "contrast-rtl": ({"ADW_DEBUG_HIGH_CONTRAST": "1", "GTK_DEBUG": "invert-text-dir"}, {}),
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
    visit("host", "Party Name (Optional)", "alt+Left", "ctrl+shift+n")
    visit("waiting-room", "Waiting Room", "Return")
    visit("chat", "Ada joined", "ctrl+m")
    visit("lobby", "Standings", "Escape", "alt+Left")
    visit("setup", "Shuffle Seats", "alt+Left", "ctrl+n")
    visit("table", "Your Turn", "Return")
    visit("players", "Easy Bot 2", "F9")
    ada.launch_again(VECTORS / "laser-classic.kex")
    visit("review", "Move 178 of 178")
