"""kex-train, on runs that are just long enough to take some steps."""

import os
import subprocess
from pathlib import Path

import pytest

TRAINER = Path(os.environ["KEX_BUILD_DIR"]) / "src/bots/chain/trainer/kex-train"
COURSES = {"duel": ["--visits", "0"], "crowd": ["--crowd"]}


def train(output, *options, **env):
    command = [TRAINER, "--matches", "60", *options, output]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True)


@pytest.mark.parametrize("course", COURSES)
def test_a_seed_gives_the_same_weights_on_any_processor(course, tmp_path):
    def weights(*options, **env):
        assert train(tmp_path / "out", *COURSES[course], *options, **env).returncode == 0
        return (tmp_path / "out").read_bytes()

    first = weights()
    assert weights(KEX_PORTABLE="1") == first
    assert weights("--rate", "0.1") != first


def test_weights_of_the_other_network_are_refused(tmp_path):
    train(tmp_path / "crowd", "--crowd")
    result = train(tmp_path / "out", "--from", tmp_path / "crowd")
    assert result.returncode == 1
    assert "Not a whole “KEX duel network 1”" in result.stderr
    assert not (tmp_path / "out").exists()
