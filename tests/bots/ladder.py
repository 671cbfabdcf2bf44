"""Measures each level against the one below: ladder.py [--games N] [OPTION OF kex-engine match…]"""

import argparse
import math
import os
import re
import subprocess
from pathlib import Path

BUILD = Path(os.environ["KEX_BUILD_DIR"])
FIRST_RATING = 400


def play(options, stronger, weaker):
    command = [BUILD / "src/app/engine/kex-engine", "match", *options, stronger, weaker]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return float(re.search(r"score: ([\d.]+)%", output)[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--games", default="200")
    parser.add_argument("--seats")
    arguments, options = parser.parse_known_args()
    options += ["--games", arguments.games]

    if arguments.seats:
        options += ["--seats", arguments.seats]
    else:
        print(f"1 against the grabber: {play(options, '1', BUILD / 'tests/bots/grabber')}%")

    rating = FIRST_RATING
    for level in range(2, 10):
        score = play(options, str(level), str(level - 1))
        rating += 400 * math.log10(max(score, 0.5) / max(100 - score, 0.5))
        note = "" if arguments.seats else f", rating {rating:.0f}"
        print(f"{level} against {level - 1}: {score}%{note}", flush=True)


if __name__ == "__main__":
    main()
