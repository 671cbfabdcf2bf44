"""A script that was written for the release's programs works with today's."""

import os
import re
import subprocess
from pathlib import Path

import pytest

BUILD = Path(os.environ["KEX_BUILD_DIR"])
ENGINE, SERVER = "src/app/engine/kex-engine", "src/app/server/kex-server"

UGI = """setoption name Size value 2x2
isready
position startpos moves a1 b1
query p1turn
query result
position startpos moves a1 b1 a1
query gameover
query result
"""


def run(program, *arguments, typed=""):
    done = subprocess.run([program, *arguments], input=typed, capture_output=True, text=True)
    return done.returncode, done.stdout


@pytest.mark.parametrize("command", ["", "perft", "replay", "bench", "match", None])
def test_no_option_is_gone(release, command):
    def list_options(build):
        program = build / (SERVER if command is None else ENGINE)
        _, text = run(program, *(command or "").split(), "--help")
        return set(re.findall(r"--[a-z][a-z-]*", text))

    assert set() < list_options(release) <= list_options(BUILD)


def test_replay_prints_the_same(release):
    records = list((release.parent / "source/tests/vectors").glob("*.kex"))
    assert records
    for record in records:
        assert run(BUILD / ENGINE, "replay", record) == run(release / ENGINE, "replay", record)


def test_ugi_answers_the_same(release):
    def list_options(build):
        return set(re.findall(r"option name \w+ type \w+", run(build / ENGINE, typed="ugi\n")[1]))

    assert set() < list_options(release) <= list_options(BUILD)
    assert "p1win" in run(release / ENGINE, typed=UGI)[1]
    assert run(BUILD / ENGINE, typed=UGI) == run(release / ENGINE, typed=UGI)
