"""Learning the games: every lesson, the threat aid, and an exercise from a lost match."""

import re

from player import plan, starting

# The moves that solve each lesson, and how its moral begins.
RULES = {
    "KEX": [
        ("a1", "That cell is yours"),
        ("a1", "One proton flew"),
        ("b1", "Every cell that"),
        ("a1", "One move can turn"),
        ("a4", "You won."),
    ],
    "Laser Battle": [
        ("i4 j4", "The bright side"),
        ("f4 shift+r Return", "While you hold"),
        ("e2 s e3", "A hollow shield"),
        ("e3 e4", "It can swap"),
        ("c2 b1", "No enemy piece"),
        ("g3 r Return", "You won."),
    ],
}
STRATEGY = {
    "KEX": [
        ("a1", "One proton in the corner"),
        ("c1", "Both cells lacked"),
        ("b3", "They can still take"),
        ("d2", "It was not the biggest"),
        ("a1", "The corner joined"),
    ],
    "Laser Battle": [
        ("f2 e2", "The shield took"),
        ("g7 h6", "Two of their own"),
        ("j3 j2", "Without that ship"),
        ("g2 f2", "An alien mirror near"),
        ("j6 j7", "First bring your"),
    ],
}


def move(ada, steps):
    for step in steps.split():
        if re.fullmatch(r"[a-j]\d", step):
            ada.click(ada.cell(step))
        else:
            ada.press(step)


def finish_chapter(ada, word, lessons):
    for number, (steps, moral) in enumerate(lessons, 1):
        ada.sees(f"{word} {number} of {len(lessons)}")
        if steps == "e2 s e3":
            ada.wait_cell("c3", "empty, in the enemy’s beam")
            ada.wait_cell("f3", "base station, You, under threat, in the enemy’s beam")
        move(ada, steps)
        ada.sees(starting(moral))
        if number < len(lessons):
            ada.push("Next")


def fail_twice(ada):
    for _ in range(2):
        ada.sees(starting("One proton loads a corner"))
        ada.activate(ada.cell("c3"))
        ada.sees(re.compile("^That threatens nothing.* The reply was “a1”"))
        ada.wait_cell("a1", "one proton, Opponent")
        ada.push("Try Again")
    ada.find("Hint: a1")


def lose_a_match(ada):
    ada.press("ctrl+n")
    ada.sees("Shuffle Seats")
    ada.press("Return")
    ada.play("a1", "Ada’s Turn")
    ada.play("b1", "Bob’s Turn")
    ada.sees("Ada’s Turn")
    ada.press("ctrl+shift+h")
    ada.sees("Under threat: a1")
    ada.wait_cell("a1", "one proton, Ada, under threat")
    ada.press("ctrl+shift+h")
    ada.wait_cell("a1", "one proton, Ada")
    ada.play("b2", "Ada’s Turn")
    ada.play("b1", "Bob’s Turn")
    ada.sees("Bob Wins")


def do_an_exercise(ada):
    ada.push("Review")
    ada.find("Chance of winning: 100% for Bob")
    ada.sees("2 turning points")
    ada.press("Left", "Left")
    ada.find("Chance of winning: 100% for Ada")
    ada.find("Material: 50% for Ada")

    # The other turning point is Bob’s.
    ada.push("Find the Better Moves")
    ada.sees("Exercise 1 of 1")
    ada.sees("The match turned at move 3, when Ada played “b2”.")
    ada.play("a2", "Find the Better Move")
    ada.sees("Not Quite")
    ada.push("Try Again")
    ada.play("a1", "Find the Better Move")
    ada.sees("That Is Better")
    ada.push("Done")
    ada.sees("Turning point: Ada missed the marked move")


def test_every_lesson_the_threat_aid_and_an_exercise(sit_down):
    ada = sit_down("ada", local_plan=plan("kex", "2x2", "me", "Bob"))
    ada.start()
    ada.push("How to Play")
    for game in RULES:
        ada.push(game)
        finish_chapter(ada, "Lesson", RULES[game])
        ada.push("Strategy")
        if game == "KEX":
            fail_twice(ada)
        finish_chapter(ada, "Strategy", STRATEGY[game])
        ada.push("Rules")
    ada.press("alt+Left")

    lose_a_match(ada)
    do_an_exercise(ada)
