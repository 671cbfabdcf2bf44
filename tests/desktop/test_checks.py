"""The checks in build-aux/ fail when they should."""

import json
import os
import subprocess
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[2] / "build-aux"


def check(tool, *arguments, ci="true"):
    result = subprocess.run(
        [TOOLS / tool, *arguments], capture_output=True, text=True, env=os.environ | {"CI": ci}
    )
    assert result.stderr == ""
    return result


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@pytest.mark.parametrize(
    "source, header, allowed",
    [
        ("ui/a.c", '"client/b.h"', True),
        ("ui/a.c", '"net/b.h"', False),
        ("ui/a.c", '"../net/b.h"', False),
        ("core/a.c", "<gio/gio.h>", False),
        ("play/a.c", "<gtk/gtk.h>", False),
        ("ui/boards/a.c", '"games/laser/b.h"', True),
        ("server/a.c", '"games/laser/b.h"', False),
        ("bots/chain/a.c", '"games/laser/b.h"', False),
    ],
)
def test_includes(tmp_path, source, header, allowed):
    for name in ("client/b.h", "net/b.h", "games/laser/b.h"):
        write(tmp_path / name, "")
    write(tmp_path / source, f"#include {header}\n")
    assert (check("check-includes.py", tmp_path).returncode == 0) == allowed


@pytest.mark.parametrize(
    "name, text, allowed",
    [
        ("a.c", 'gtk_label_set_text (label, _ ("Your turn"));', True),
        ("a.c", 'gtk_label_set_text (label, "away");', False),
        ("a.c", 'text = g_strdup_printf ("Waiting for %s", name);', False),
        ("a.c", 'return "Draw";', False),
        ("a.c", 'g_debug ("Waiting for %s", name);', True),
        ("a.c", '/* Untranslated: a command. */\nsend ("Stop now");', True),
        ("a.c", '/* Untranslated: a command. */\nsend ("Stop now");\nshow ("Stop now");', False),
        ("a.ui", '<property name="title" translatable="yes">Play</property>', True),
        ("a.ui", '<property name="tooltip_text">Play</property>', False),
    ],
)
def test_strings(tmp_path, name, text, allowed):
    write(tmp_path / "src/ui" / name, text)
    write(tmp_path / "po/POTFILES", "")
    assert (check("check-strings.py", "--update", tmp_path).returncode == 0) == allowed


def test_file_missing_from_potfiles(tmp_path):
    write(tmp_path / "src/a.c", 'puts (_ ("Play"));')
    write(tmp_path / "po/POTFILES", "")
    assert "lacks src/a.c" in check("check-strings.py", tmp_path).stdout


@pytest.mark.parametrize(
    "result, output, ci, last_line",
    [
        ("OK", "ok 1 /a\nok 2 /b\n", "true", "2 passed, 0 failed"),
        ("OK", "ok 1 /a\nok 2 /b # SKIP why\n", "true", "1 passed, 1 failed"),
        ("OK", "ok 1 /a\nok 2 /b # SKIP why\n", "", "1 passed, 0 failed, 1 skipped"),
        ("ERROR", "ok 1 /a\n", "true", "1 passed, 1 failed"),
        ("SKIP", "", "true", "0 passed, 1 failed"),
        ("OK", "=== 3 passed, 1 skipped in 0.1s ===\n", "true", "3 passed, 1 failed"),
        ("FAIL", "2 failed, 3 passed, 1 error in 61.0s (0:01:01)\n", "", "3 passed, 3 failed"),
    ],
)
def test_counting(tmp_path, result, output, ci, last_line):
    write(tmp_path / "log", json.dumps({"name": "a", "result": result, "stdout": output}))
    counted = check("count-tests.py", tmp_path / "log", ci=ci)
    assert counted.stdout.splitlines()[-1] == last_line
    assert (counted.returncode == 0) == (" 0 failed" in last_line)
