"""A window and a phone go out of a match, skip its end, and see the places and the series."""

import csv
import re

from player import plan


def test_places_series_and_standings(sit_down, phone, tmp_path):
    seats = "me", "open", "medium", "medium"
    ada = sit_down("ada", avahi=False, network_plan=plan("kex", "8x8", *seats))
    ada.start("--host")
    code = ada.sees(re.compile(r"^[0-9A-Z]{4} [0-9A-Z]{4}$")).name.replace(" ", "")
    phone.join(f"http://{ada.host.address}:18585/#{code}", "=1+1")
    phone.sees("Ada will start the game")
    ada.push("Start Game")

    def resign_both():
        phone.choose("Resign…", "Resign")
        phone.sees("You are out, in place 4 of 4")
        assert "Skip" not in phone.text()
        ada.push("Main Menu")
        ada.activate(ada.find(re.compile("^Resign…"), "menu item"))
        ada.wait_for_window("Resign?")
        ada.choose("Resign")
        ada.sees("You are out, in place 3 of 4")

    ada.play("a1")
    phone.play("h8")
    ada.push("Moves")
    ada.sees(re.compile("^h8"))
    phone.choose("Moves")
    phone.sees("a1", "dialog")
    phone.inspect("moves")
    phone.tap("Close")
    resign_both()
    phone.inspect("out")
    ada.screenshot("places/out")
    ada.choose("Skip to the End")
    ada.sees("Points")
    phone.sees("Points", ".places")
    phone.sees("A bot won at table 1")

    phone.tap("Rematch")
    ada.choose("Rematch")
    phone.wait_gone("Points", ".places")
    resign_both()
    phone.tap("Skip to the End")
    ada.sees("Series of 2")
    last_rows = "3 Ada 2 4 4 =1+1 0 0".split()
    phone.wait(lambda: phone.text(".places").split()[-8:] == last_rows, "the series")
    phone.inspect("series")
    ada.screenshot("places/series")

    ada.push("Back to Lobby")
    ada.activate(ada.button("Save as CSV…"))
    ada.wait_for_window("Save the Standings")
    saved = tmp_path / "standings.csv"
    ada.press("ctrl+a")
    ada.enter(str(saved))
    ada.sees("Standings saved")
    rows = list(csv.reader(saved.read_text("utf-8-sig").splitlines()))
    assert rows[1:] == [["1", "Ada", "4", "0", "2"], ["2", "'=1+1", "0", "0", "2"]]

    ada.activate(ada.button("Reset…"))
    ada.choose("Reset")
    phone.sees("Ada reset the standings")
    ada.sees("Nobody has finished a match yet")
