"""build-aux/tidy.py leaves out only what cannot have got worse."""

import json
import os
import subprocess
from pathlib import Path

import pytest

TIDY = Path(__file__).parents[2] / "build-aux/tidy.py"
SETTINGS = "Checks: '-*,%s'\nWarningsAsErrors: '*'\nHeaderFilterRegex: '.*'\n"
FAULT = "static inline int same (int x) { return x == x; }\n"
PROJECT = {
    ".clang-tidy": SETTINGS % "misc-redundant-expression",
    "meson.build": "",
    "src/a.c": '#include "room/outer.h"\n',
    "src/b.c": "void nothing (void) { return; }\n",
    "src/room/outer.h": '#include "room/inner.h"\n',
    "src/room/inner.h": "",
}


@pytest.fixture
def project(tmp_path):
    entries = [{"file": f"../src/{name}.c", "command": "cc -I../src -c"} for name in "abb"]
    for name, text in (PROJECT | {"build/compile_commands.json": json.dumps(entries)}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    git = ["git", "-C", tmp_path, "-c", "user.name=Test", "-c", "user.email=test"]
    for command in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Clean"]:
        subprocess.run(git + command, check=True, capture_output=True)
    return tmp_path


def tidy(project, *options):
    command = [TIDY, project / "build", "--base", "HEAD", *options]
    env = os.environ | {"XDG_CACHE_HOME": str(project / "cache")}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    summary = done.stdout.splitlines()[-1].removeprefix("clang-tidy checked ")
    assert (done.returncode == 0) == summary.endswith(" 0 failed")
    return summary


@pytest.mark.parametrize(
    "name, text, summary",
    [
        ("README", "", "0 of 2 files: 0 failed"),
        ("src/b.c", FAULT, "1 of 2 files: 1 failed"),
        ("src/room/inner.h", FAULT, "1 of 2 files: 1 failed"),
        (".clang-tidy", SETTINGS % "readability-redundant-control-flow", "2 of 2 files: 1 failed"),
    ],
)
def test_a_change_is_checked_even_after_a_pass(project, name, text, summary):
    assert tidy(project, "--all") == "2 of 2 files: 0 failed"
    (project / name).write_text(text)
    assert tidy(project) == summary


def test_only_a_pass_is_remembered(project):
    (project / "src/a.c").write_text(FAULT)
    (project / "src/b.c").write_text("int b;\n")
    assert tidy(project) == "2 of 2 files: 1 failed"
    assert tidy(project) == "1 of 2 files: 1 failed"


def test_without_the_base_everything_is_checked(project):
    assert tidy(project) == "0 of 2 files: 0 failed"
    assert tidy(project, "--base", "unknown") == "2 of 2 files: 0 failed"
