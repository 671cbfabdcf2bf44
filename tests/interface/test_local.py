"""One real window, and the person in front of it."""

import re
import subprocess
from pathlib import Path

from driver import get_command
from player import plan

VECTORS = Path(__file__).parents[1] / "vectors"


def start_planned(player):
    player.start()
    player.push("Set Up a Game")
    player.push("Start Game")
    player.cell("a1")


def test_one_click_then_kill_continue_and_undo(sit_down):
    ada = sit_down("ada", bot_level="'easy'")
    ada.start()
    ada.push("Play KEX")
    ada.play("d4")
    ada.play("d4")
    ada.sees("Your Turn")
    before = ada.board()
    listening = subprocess.run(ada.host.wrap(["ss", "-Htln"]), capture_output=True, check=True)
    assert listening.stdout == b""

    # Saving follows the move by a moment, and only what was saved can come back.
    ada.wait(lambda: ada.desktop.count_saved_moves() == 4, "the bot's move to be saved")
    ada.kill()

    ada.start()
    ada.push("Continue")
    ada.sees("Your Turn")
    assert ada.board() == before
    ada.push("Undo")
    ada.wait_cell("d4", "one proton, Ada")
    ada.sees("Your Turn")
    ada.press("ctrl+shift+z")
    ada.wait(lambda: ada.board() == before, "the redo")
    ada.push("Hint")
    ada.find(re.compile("^Hint: [a-h][1-8]"))


def test_finished_match_is_reviewed_and_kept(sit_down):
    ada = sit_down("ada", local_plan=plan("kex", "2x2", "me", "Bob"))
    start_planned(ada)
    for square, mover in [("a1", "Ada"), ("b1", "Bob"), ("b2", "Ada"), ("b1", "Bob")]:
        ada.play(square, f"{mover}’s Turn")
    ada.sees("Bob Wins")
    voice = ("Bob Wins", re.compile("^status"))
    ada.wait(lambda: ada.find(role="grid").parent.select(*voice), "the result to be announced")

    ada.push("Review")
    ada.sees("2 turning points")
    ada.sees("Move 4 of 4")
    ada.press("Left")
    ada.sees("Move 3 of 4")
    ada.wait_cell("b1", "one proton, Bob")
    ada.press("ctrl+c")
    ada.sees("Game copied")
    ada.push("Play From Here")
    ada.sees("Your Turn")
    ada.wait_cell("b1", "one proton, Ada")

    ada.press("alt+Left")
    ada.push("Progress")
    ada.sees("Bob")
    ada.sees("0 won, 1 lost")
    ada.push("Back")
    ada.push("History")
    ada.sees("Bob won")
    ada.push("Review Match")
    ada.sees("Move 4 of 4")
    ada.press("alt+Left", "alt+Left")
    ada.sees("Games on This Network")
    ada.press("ctrl+v")
    ada.sees("Move 4 of 4")


def test_records_open_from_the_command_line(sit_down):
    ada = sit_down("ada")
    ada.start(str(VECTORS / "refused-enemy-cell.kex"))
    ada.sees(re.compile("Line 6"))
    ada.choose("Close")
    ada.launch_again(VECTORS / "kex-8x8-64-seats.kex")
    ada.sees("Move 117 of 117")
    ada.launch_again(VECTORS / "kex-unfinished.kex")
    ada.sees("Continue This Game?")
    ada.choose("Continue")
    ada.button("Undo")


def test_save_as_and_open(sit_down, tmp_path):
    ada = sit_down("ada", local_plan=plan("kex", "5x5", "me", "O'Neil & Co"))
    start_planned(ada)
    ada.play("b2", "Ada’s Turn")
    record = tmp_path / "saved.kex"

    ada.press("ctrl+s")
    ada.wait_for_window("Save the Game")
    ada.press("ctrl+a")
    ada.enter(str(record))
    ada.sees("Game saved")
    assert '[Player2 "O\'Neil & Co"]' in record.read_text()

    ada.wait_for_window("Kex")
    ada.press("alt+Left", "ctrl+o")
    ada.wait_for_window("Open a Game")
    ada.press("ctrl+l")
    ada.type(str(record))
    ada.press("shift+End", "Delete")  # whatever GTK's completion added meanwhile
    ada.wait(
        lambda: str(record) in [entry.get_text() for entry in ada.select(role="text box")],
        "the typed path",
    )
    ada.choose("Open")
    ada.sees("Continue This Game?")
    ada.choose("Continue")
    ada.sees("O'Neil & Co’s Turn")
    ada.wait_cell("b2", "one proton, Ada")


def test_profile_is_locked_and_remembers(sit_down):
    ada = sit_down("ada")
    ada.start("--profile", "second")
    command = ada.host.wrap([*get_command(), "--profile", "second"])
    again = subprocess.run(command, env=ada.desktop.env, capture_output=True, text=True)
    assert again.returncode == 1 and "Another Kex is using the profile" in again.stderr

    ada.press("ctrl+comma")
    ada.wait_for_window("Preferences")
    ada.enter("Grace")
    settings = ada.desktop.folder / ".local/share/kex/profiles/second/settings.ini"
    ada.wait(lambda: settings.exists() and "Grace" in settings.read_text(), "the new name")
    ada.quit()
    assert "window-size" in settings.read_text()
    assert "Grace" not in ada.desktop.kex_settings.read_text()

    ada.start("--profile", "second")
    ada.choose("Play KEX")
    ada.find("Grace, 0 protons, To move")


def test_ten_quick_clicks_during_a_chain_make_no_move(sit_down):
    ada = sit_down("ada", animation_speed=0.25, local_plan=plan("kex", "5x5", "me", "Bob"))
    start_planned(ada)
    ada.play("a1", "Ada’s Turn")
    ada.play("e5", "Bob’s Turn")
    corner, middle = ada.locate(ada.cell("a1")), ada.locate(ada.cell("c3"))
    burst = ["mousemove", *middle, "click", "--repeat", 10, "--delay", 10, 1]
    ada.desktop.xdotool("mousemove", *corner, "click", "--delay", 0, 1, *burst)

    ada.wait_cell("a2", "one proton, Ada")
    # Keys are handled after the clicks before them.
    ada.press("ctrl+c")
    ada.sees("Game copied")
    assert ada.board()["c3"] == "empty"


def test_twenty_new_games_while_a_bot_thinks(sit_down):
    ada = sit_down("ada", bot_level="'extreme'")
    ada.start()
    for _ in range(20):
        ada.push("Play KEX")
        ada.play("a1")
        ada.press("alt+Left")
    ada.push("Play KEX")
    ada.play("h8")
    ada.sees("Your Turn")
    assert sum(content != "empty" for content in ada.board().values()) == 2


def test_laser_battle_by_keyboard(sit_down):
    ada = sit_down("ada", local_plan=plan("laser", "classic", "me", "Bob"))
    start_planned(ada)
    ada.press("Right", "Right", "Return", "r", "Escape", "Right", "Return", "s", "Up", "Return")
    ada.wait_cell("d2", "shield, Ada")
    assert ada.board()["c1"] == "mirror ship facing north-west, Ada"
    ada.sees("Bob’s Turn")
    ada.press("Page_Up", "End", "Left", "Left", "space", "shift+Left", "Return")
    ada.wait_cell("h8", "mirror ship facing north-east, Bob")


def test_destroying_your_own_base_asks_first(sit_down, tmp_path):
    record = tmp_path / "almost.kex"
    record.write_text((VECTORS / "laser-imhotep.kex").read_text().replace(" d1c2s", ""))
    ada = sit_down("ada")
    ada.start(str(record))
    ada.choose("Continue")
    for answer in ("Take Back", "Fire Anyway"):
        ada.sees("Player 1’s Turn")
        ada.drag(ada.cell("d1"), ada.cell("c2"), button=3)
        ada.sees("Destroy Your Own Base?")
        ada.choose(answer)
        ada.wait_gone("Destroy Your Own Base?")
    ada.sees("Player 2 Wins")


def test_tutorial_leads_to_a_game(sit_down):
    ada = sit_down("ada")
    ada.start()
    ada.push("How to Play")
    ada.click(ada.cell("c3"))
    ada.sees(re.compile("try the marked move"))
    for number, square in enumerate(["a1", "a1", "b1", "a1"], 1):
        ada.sees(f"Lesson {number} of 5")
        ada.click(ada.cell(square))
        ada.push("Next")
    ada.sees("Lesson 5 of 5")
    ada.click(ada.cell("a4"))
    ada.sees(re.compile("^You won"))

    ada.push("Laser Battle")
    ada.drag(ada.cell("i4"), ada.cell("j4"))
    ada.wait_cell("d4", "empty")
    ada.push("Next")
    for number in range(2, 6):
        ada.sees(f"Lesson {number} of 6")
        ada.push("Skip")
    ada.push("Play a Game")
    ada.sees("Laser Battle, Classic")
