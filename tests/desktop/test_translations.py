"""Every visible string reaches gettext, and every language has all of them."""

import re
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]
LANGUAGES = (TOP / "po/LINGUAS").read_text().split()


def assert_quiet(*command):
    result = subprocess.run(command, capture_output=True, text=True, cwd=TOP)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("po") / "kex.pot"
    keywords = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
    options = ["--from-code=UTF-8", "--files-from=po/POTFILES", f"--output={path}"]
    assert_quiet("xgettext", *options, *(f"--keyword={keyword}" for keyword in keywords))
    return path


def test_no_visible_string_escapes_gettext():
    assert_quiet("build-aux/check-strings.py")


@pytest.mark.parametrize("language", LANGUAGES)
def test_translation_is_complete(template, language):
    assert_quiet("msgcmp", f"po/{language}.po", template)


@pytest.mark.parametrize("language", LANGUAGES)
def test_translation_keeps_formats_and_plurals(language):
    assert_quiet("msgfmt", "--check-format", "--output-file=/dev/null", f"po/{language}.po")
    assert re.search(r"Plural-Forms: nplurals=\d", (TOP / f"po/{language}.po").read_text())
