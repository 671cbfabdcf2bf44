#!/usr/bin/python3
"""Runs clang-tidy on the C files that have changed since a commit where they were clean.

A file has also changed if a header of the project that it includes has, or .clang-tidy, or the top
meson.build. A file that has passed on this computer before, just as it is now, is left out too.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

LAST_RELEASE = "27b2a90"
SETTINGS = (".clang-tidy", "meson.build")
INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)
# The rest of a command only tells how to make code.
MEANINGFUL_FLAG = re.compile(r"-([DUI]|std=|m[a-z]|isystem|pthread)")
PASSES = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kex-tidy"


class Unit(NamedTuple):
    source: Path
    flags: tuple[str, ...]


def list_units(build: Path, top: Path) -> list[Unit]:
    """A file that several programs compile alike counts once."""
    units: dict[tuple[Path, tuple[str, ...]], Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = (build / entry["file"]).resolve()
        flags = tuple(filter(MEANINGFUL_FLAG.match, shlex.split(entry["command"])))
        if source.is_relative_to(top) and not source.is_relative_to(build):
            defines = tuple(flag for flag in flags if flag.startswith(("-D", "-m")))
            units.setdefault((source, defines), Unit(source, flags))
    return list(units.values())


@cache
def list_includes(path: Path, top: Path) -> list[Path]:
    folders = (path.parent, top / "src", top / "tests")
    places = [folder / name for name in INCLUDE.findall(path.read_text()) for folder in folders]
    return [place.resolve() for place in places if place.is_file()]


def list_inputs(unit: Unit, top: Path) -> list[Path]:
    inputs = [unit.source]
    for path in inputs:
        inputs += [header for header in list_includes(path, top) if header not in inputs]
    return inputs + [top / name for name in SETTINGS]


def find_changed(top: Path, base: str) -> set[Path] | None:
    """None if git cannot tell, as in a source archive."""
    names = ""
    for command in ["diff", "--name-only", "-z", base, "--"], ["ls-files", "-z", "--others"]:
        done = subprocess.run(["git", "-C", top, *command], capture_output=True, text=True)
        if done.returncode != 0:
            return None
        names += done.stdout
    return {top / name for name in names.split("\0")}


def get_pass(unit: Unit, top: Path, version: bytes) -> Path:
    digest = hashlib.sha256(version + repr(unit).replace(str(top), "").encode())
    for path in list_inputs(unit, top):
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return PASSES / digest.hexdigest()


def check(unit: Unit, build: Path, note: Path) -> bool:
    command = ["clang-tidy", "--quiet", str(unit.source), "--", *unit.flags]
    done = subprocess.run(command, cwd=build, capture_output=True, text=True)
    if done.returncode == 0:
        note.touch()
    else:
        print(done.stdout or done.stderr, end="", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder in the project's folder")
    parser.add_argument("--base", default=LAST_RELEASE, help="by default the last release")
    parser.add_argument("--all", action="store_true", help="check every file")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    top = build.parent

    units = list_units(build, top)
    version = subprocess.check_output(["clang-tidy", "--version"])
    due = {unit: get_pass(unit, top, version) for unit in units}
    if not arguments.all:
        changed = find_changed(top, arguments.base)
        due = {
            unit: note
            for unit, note in due.items()
            if not note.exists() and (changed is None or changed & {*list_inputs(unit, top)})
        }

    PASSES.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        verdicts = list(pool.map(lambda unit: check(unit, build, due[unit]), due))
    print(f"clang-tidy checked {len(due)} of {len(units)} files: {verdicts.count(False)} failed")
    return 0 if units and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
