"""Kex as part of a desktop: its app menu, and its touch screen."""

import subprocess

from driver import BUILD, get_command
from hosts import wait_until
from player import plan

APP_ID = "org.kexgame.Kex"


def test_both_games_by_touch(sit_down):
    laser = plan("laser", "classic", "me", "Bob")
    ada = sit_down("ada", size=(376, 610), touch=True, local_plan=laser)
    ada.start()
    ada.push("Play KEX")
    ada.play("d4")
    ada.push("Undo")
    ada.wait_cell("d4", "empty")
    ada.push("Back")

    ada.push("Set Up a Game")
    ada.push("Start Game")
    ada.drag(ada.cell("j4"), ada.cell("j3"))
    ada.wait_cell("j4", "empty")
    ada.sees("Bob’s Turn")
    ada.click(ada.cell("h8"))
    ada.push("Rotate Clockwise")
    ada.push("Fire")
    ada.wait_cell("h8", "mirror ship facing south-west, Bob")
    ada.sees("Ada’s Turn")
    ada.click(ada.cell("d1"))
    ada.push("Split")
    ada.click(ada.cell("d2"))
    ada.wait_cell("d2", "shield, Ada")


def test_actions_of_the_app_menu(sit_down):
    """A menu starts Kex as a service, and names the desktop file's action over D-Bus."""
    ada = sit_down("ada")
    menu_entry = (BUILD / "data" / f"{APP_ID}.desktop").read_text()
    actions = menu_entry.partition("\nActions=")[2].split("\n")[0].strip(";").split(";")
    host, join = actions

    def choose(*arguments):
        command = ada.host.wrap(["gapplication", *arguments])
        subprocess.run(command, env=ada.desktop.env, check=True)

    with ada.starting():
        ada.spawn([*get_command(), "--gapplication-service"])
        wait_until(lambda: ada.desktop.has_on_bus(APP_ID), "the service")
        choose("action", APP_ID, join)
    ada.wait_for_window("Join by Address")
    ada.press("Escape")
    ada.wait_for_window("Kex")

    choose("action", APP_ID, host)
    ada.sees("Waiting Room")
    choose("launch", APP_ID, f"kex://{ada.host.address}:1")
    ada.wait_for_window("Join This Game?")
