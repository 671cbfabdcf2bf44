"""The program that makes the puzzles."""

import os
import subprocess
from pathlib import Path

GENERATOR = Path(os.environ["KEX_BUILD_DIR"]) / "src/app/engine/kex-puzzle-generator"


def generate(seed):
    command = [GENERATOR, "--game", "laser", "--scale", "1", "--longest", "2", "--seed", seed]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def test_the_seed_decides_the_puzzles():
    header, *puzzles = generate("1")
    assert header == "kex-puzzles 1"
    assert sorted(line.split("\t")[2] for line in puzzles) == ["1"] * 6 + ["2"] * 8
    assert generate("1")[1:] == puzzles != generate("2")[1:]
