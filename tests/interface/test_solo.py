"""An evening alone: puzzles, a meltdown, and the first step of the ladder."""

import re
import subprocess

import pytest
from driver import BUILD
from player import plan

COUNTS = {"one": 1, "two": 2, "three": 3}
GOAL = "Explode Every Cell at Once"
MELTDOWN = "a2 a2 b1 b1 a3 b2 b2 c1 b3 c2 a1 a1".split()


@pytest.fixture
def find_move():
    """The best move on a KEX board, as a screen reader tells it, for the player of that name."""

    def write_cell(content, me):
        count, _, owner = content.partition(", ")
        seat = 1 if owner.startswith(me) else 2
        return f"{COUNTS[count.split()[0]]}:{seat}" if owner else "."

    def find_move(board, me):
        files = sorted({square[0] for square in board})
        ranks = sorted({int(square[1:]) for square in board}, reverse=True)
        rows = [",".join(write_cell(board[f"{f}{r}"], me) for f in files) for r in ranks]
        started = any(content != "empty" for content in board.values())
        position = f"{'/'.join(rows)} 1 {'mm' if started else 'nn'}"
        print(f"position fen {position}\ngo nodes 200", file=engine.stdin, flush=True)
        answer = next(line for line in engine.stdout if not line.startswith("info depth"))
        assert answer.startswith("bestmove"), answer
        return answer.split()[1]

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([BUILD / "src/app/engine/kex-engine"], **pipes) as engine:
        yield find_move


def find_quiet_move(board):
    """One that sets nothing off, and so cannot win."""
    last_file, last_rank = max(board)[0], max(int(square[1:]) for square in board)
    for square, content in board.items():
        edges = (square[0] in ("a", last_file)) + (int(square[1:]) in (1, last_rank))
        if content == "empty" or (content.startswith("one proton, You") and edges < 2):
            return square
    raise AssertionError(f"Every move sets something off: {board}")


def solve_and_fail_puzzles(ada, find_move):
    ada.push("Puzzles")
    ada.sees("No puzzles tried yet")
    ada.push("KEX")
    ada.sees("Win in 1")
    question = ada.board()
    ada.play(find_quiet_move(question), "Win in 1")
    ada.sees("Not Quite")
    ada.sees(re.compile(r"^The opponent answers [a-h]\d, and "))
    ada.sees(re.compile(r"^Rating \d+ \(−\d+\)$"))
    ada.screenshot("solo/refuted")
    ada.push("Try Again")
    ada.wait(lambda: ada.board() == question, "the question")
    ada.push("Hint")
    ada.find(re.compile("^Hint: [a-h][1-9]"))
    ada.push("Solution")
    ada.button("Next Puzzle")
    ada.sees("The Solution")
    assert not any("Opponent" in content for content in ada.board().values())

    ada.push("Next Puzzle")
    ada.sees("Win in 1")
    ada.play(find_move(ada.board(), "You"), "Win in 1")
    ada.sees("Solved!")
    ada.sees(re.compile(r"^Rating \d+ \(\+\d+\)$"))
    ada.screenshot("solo/solved")
    ada.push("Back")
    ada.sees(re.compile(r"^Puzzle rating \d+\? · 1 solved$"))


def melt_down(ada):
    ada.sees("Best possible: 12")
    ada.push("3 × 3")
    for square in MELTDOWN:
        ada.play(square, GOAL)
    ada.sees("Perfect Meltdown!")
    ada.sees("Best possible: 12 · Your best: 12")
    ada.screenshot("solo/meltdown")
    ada.push("Try 4 × 4")
    ada.sees("Best possible: 24")
    ada.press("alt+Left")
    ada.push("Puzzles")
    ada.sees("Perfect: 12")
    ada.screenshot("solo/puzzles")
    ada.push("Back")


def resign(ada):
    ada.press("F10")
    ada.activate(ada.find(re.compile("^Resign"), "menu item"))
    ada.wait_for_window("Resign?")
    ada.choose("Resign")
    ada.sees("Neon Wins")


def climb_a_level(ada, find_move):
    ada.push("Play KEX")
    ada.sees(re.compile("^Level 1($| · )"))
    ada.press("alt+Left")
    ada.push("Set Up a Game")
    ada.push("Start Game")
    while ada.sees(re.compile("^(Your Turn|You Win!|.* Wins)$")).name == "Your Turn":
        ada.play(find_move(ada.board(), "Ada"))
    ada.sees("Level 1 beaten!")
    ada.sees(re.compile(r"^Rating \d+ \(\+\d+\)$"))
    ada.screenshot("solo/level-beaten")

    ada.push("Play Level 2")
    ada.sees(re.compile("^Level 2($| · )"))
    ada.play("a1")
    ada.sees("Your Turn")
    ada.push("Undo")
    ada.wait_cell("a1", "empty")
    resign(ada)
    ada.sees("Not rated, since you had help")


def test_an_evening_alone(sit_down, find_move):
    ada = sit_down("ada", local_plan=plan("kex", "5x5", "me", "1"))
    ada.start()
    ada.sees(re.compile("^Win in [1-4]$"))
    ada.screenshot("solo/start")
    ada.push("Daily Puzzle")
    ada.push("Solution")
    ada.button("More Puzzles")
    ada.push("Back")

    solve_and_fail_puzzles(ada, find_move)
    melt_down(ada)
    climb_a_level(ada, find_move)

    ada.quit()
    ada.start()
    ada.push("Progress")
    ada.sees("Levels Beaten: 1 of 10")
    ada.find(re.compile("^Rating over time"))
    ada.button("Play Level 1, 1 won, 0 lost")
    ada.screenshot("solo/progress")
    ada.push("Back")
    ada.push("Play KEX")
    ada.sees(re.compile("^Level 2($| · )"))
    ada.sees("Your Turn")
    ada.push("Hint")
    resign(ada)
    ada.sees("Not rated, since you had help")
    ada.button("Play Level 1")
