"""What `meson install` gives a desktop."""

import configparser
import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

APP_ID = "org.kexgame.Kex"
PROGRAMS = ["kex", "kex-engine", "kex-server"]
BUILD = Path(os.environ["KEX_BUILD_DIR"])
TOP = Path(__file__).parents[2]


def run(*command, **env):
    """Returns what a command printed, errors included, and fails if the command does."""
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=os.environ | env
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def introspect(what):
    return json.loads((BUILD / "meson-info" / f"intro-{what}.json").read_text())


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root)
    options = {option["name"]: option["value"] for option in introspect("buildoptions")}
    return root / options["prefix"].lstrip("/")


@pytest.fixture(scope="module")
def desktop_file(prefix):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(prefix / f"share/applications/{APP_ID}.desktop")
    return parser


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


@pytest.mark.parametrize("program", PROGRAMS)
def test_program_tells_its_version(prefix, program):
    assert introspect("projectinfo")["version"] in run(prefix / "bin" / program, "--version")


@pytest.mark.parametrize("program", ["kex-engine", "kex-server"])
def test_program_needs_no_gtk(prefix, program):
    libraries = run("ldd", prefix / "bin" / program)
    assert "libglib" in libraries and "libgtk" not in libraries


@pytest.mark.parametrize("program", PROGRAMS)
def test_man_page_is_valid_and_has_every_option(prefix, program):
    page = prefix / f"share/man/man6/{program}.6"
    assert run("groff", "-man", "-Tutf8", "-ww", "-z", page) == ""

    offered = run(prefix / "bin" / program, "--help")
    if program == "kex-engine":
        for command in ("perft", "replay", "bench", "match"):
            offered += run(prefix / "bin" / program, command, "--help")
    offered = {option for option in options_in(offered) if not option.startswith("--help-")}
    assert options_in(page.read_text().replace("\\-", "-")) == offered - {"--display"}


def test_desktop_file_is_valid(prefix):
    assert run("desktop-file-validate", prefix / f"share/applications/{APP_ID}.desktop") == ""


@pytest.mark.parametrize("action, name", [("host", "Host a Game"), ("join", "Join a Game")])
def test_desktop_action_uses_options_that_exist(prefix, desktop_file, action, name):
    section = desktop_file[f"Desktop Action {action}"]
    assert section["Name"] == name
    assert set() < options_in(section["Exec"]) <= options_in(run(prefix / "bin/kex", "--help"))


def test_metainfo_is_valid_and_names_this_release(prefix):
    path = prefix / f"share/metainfo/{APP_ID}.metainfo.xml"
    # Later versions of AppStream insist on a home page and a developer, which Kex lacks so far.
    result = subprocess.run(
        ["appstreamcli", "validate", "--no-net", "--no-color", path], capture_output=True, text=True
    )
    faults = re.findall(r"^\s*[EW]: \S+ (\S+)", result.stdout, re.MULTILINE)
    assert result.returncode == 0 or faults == ["url-homepage-missing"], result.stdout

    release = ElementTree.parse(path).find("releases/release")
    assert release.get("version") == introspect("projectinfo")["version"]


def test_schema_is_valid(prefix):
    schemas = prefix / "share/glib-2.0/schemas"
    assert run("glib-compile-schemas", "--strict", schemas) == ""
    assert "sound" in run("gsettings", "--schemadir", schemas, "list-keys", APP_ID).split()


@pytest.mark.parametrize("icon", ["scalable/apps/{}.svg", "symbolic/apps/{}-symbolic.svg"])
def test_icon_is_a_square_svg(prefix, desktop_file, icon):
    path = prefix / "share/icons/hicolor" / icon.format(desktop_file["Desktop Entry"]["Icon"])
    svg = ElementTree.parse(path).getroot()
    assert svg.tag == "{http://www.w3.org/2000/svg}svg"
    assert svg.attrib["width"] == svg.attrib["height"]


def test_records_and_links_open_in_kex(prefix, tmp_path):
    run("update-mime-database", prefix / "share/mime")
    run("update-desktop-database", prefix / "share/applications")
    env = {
        "XDG_DATA_DIRS": str(prefix / "share"),
        "XDG_DATA_HOME": str(tmp_path),
        "XDG_CONFIG_HOME": str(tmp_path),
        "PATH": f"{prefix}/bin:{os.environ['PATH']}",
    }
    record = (TOP / "tests/vectors/laser-classic.kex").read_text()
    for name in ("match.kex", "no-suffix"):
        (tmp_path / name).write_text(record)
        info = run("gio", "info", "-a", "standard::content-type", tmp_path / name, **env)
        assert "application/x-kex-record" in info
    for kind in ("application/x-kex-record", "x-scheme-handler/kex"):
        assert run("gio", "mime", kind, **env).split("\n")[0].endswith(f"{APP_ID}.desktop")


def test_flatpak_asks_for_no_files_and_no_bus_but_avahi():
    manifest = json.loads((TOP / f"flatpak/{APP_ID}.json").read_text())
    assert manifest["id"] == APP_ID
    wide = [a for a in manifest["finish-args"] if re.search("filesystem|-name=|-bus|=all", a)]
    assert wide == ["--system-talk-name=org.freedesktop.Avahi"]
