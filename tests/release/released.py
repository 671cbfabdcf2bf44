#!/usr/bin/python3
"""Builds the last release from git history, and prints its build folder: released.py [TARGET...]

The build is kept in _build-release, or in the folder that KEX_RELEASE_CACHE names.
"""

import fcntl
import os
import subprocess
import sys
from pathlib import Path

COMMIT = "27b2a90"
TARGETS = ("src/app/server/kex-server", "src/app/engine/kex-engine", "tests/client/puppet")
TOP = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("KEX_RELEASE_CACHE", TOP / "_build-release")) / COMMIT


class NoHistory(Exception):
    """This is a source archive, or a shallow clone."""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    if done.returncode != 0:
        raise OSError((done.stdout + done.stderr).decode(errors="replace").strip())
    return done.stdout


def unpack(source):
    try:
        archive = run("git", f"--git-dir={TOP / '.git'}", "archive", COMMIT)
    except OSError as error:
        raise NoHistory(f"release {COMMIT} is not in this folder's git history: {error}") from error
    source.mkdir(exist_ok=True)
    run("tar", "--extract", "--directory", source, input=archive)


def build_release(targets=TARGETS):
    """Returns the build folder. Several processes may ask at once."""
    source, build = CACHE / "source", CACHE / "build"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (build / "build.ninja").exists():
            unpack(source)
            run("meson", "setup", "-Doptimization=0", "-Ddebug=false", build, source)
        run("ninja", "-C", build, *targets)
    return build


if __name__ == "__main__":
    try:
        print(build_release(sys.argv[1:] or TARGETS))
    except (NoHistory, OSError) as failure:
        sys.exit(str(failure))
