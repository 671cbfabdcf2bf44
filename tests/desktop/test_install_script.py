"""build-aux/install, in a home folder with an awkward name and without ~/.local/bin on the PATH."""

import os
import subprocess
from pathlib import Path

import pytest

APP_ID = "org.kexgame.Kex"
TOP = Path(__file__).parents[2]

# Each step starts from the desktop's own files, and the first makes the session bus start Kex.
USE_THE_DESKTOP = f"""
    shows() {{ timeout 60 xdotool search --sync --onlyvisible --name "$1"; }}
    gapplication action {APP_ID} join
    shows 'Join by Address'
    gio open "$1"
    shows 'Continue This Game'
    gio open kex://127.0.0.1:1
    shows 'Join This Game'
    gapplication action {APP_ID} quit
"""

# As GNOME Shell does, for the menu and before it shows a notification.
FIND_THE_APP = f"""
from gi.repository import Gio, GLib
app = Gio.DesktopAppInfo.new("{APP_ID}.desktop")
print(GLib.shell_parse_argv(app.get_commandline())[1][0], *app.list_actions(), sep="\\n")
"""


class Home:
    def __init__(self, folder, **env):
        folder.mkdir()
        self.folder = folder
        self.env = env | {
            "HOME": str(folder),
            "PATH": f"{os.defpath}:/usr/local/bin",
            "LC_ALL": "C.UTF-8",
            "XDG_DATA_DIRS": "/usr/share",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "KEX_INSTALL_FROM": os.environ["KEX_BUILD_DIR"],
        }

    def run(self, *command, status=0):
        done = subprocess.run(command, env=self.env, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def install(self, *arguments, status=0):
        return self.run(TOP / "build-aux/install", *arguments, status=status)

    def find_traces(self):
        files = [path for path in self.folder.rglob("*") if path.is_file()]
        return [file for file in files if b"kex" in file.name.encode() + file.read_bytes().lower()]


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "Zoë O'Neil $2")


@pytest.mark.parametrize("data", [".local/share", "elsewhere"])
def test_the_menu_finds_kex_and_its_actions(home, data):
    if data == "elsewhere":
        home.env["XDG_DATA_HOME"] = str(home.folder / data)
    assert "not on your PATH" in home.install()

    program = home.folder / ".local/bin/kex"
    found = home.run("/usr/bin/python3", "-c", FIND_THE_APP)
    assert found.splitlines() == [str(program), "host", "join"]
    entry = home.folder / data / f"applications/{APP_ID}.desktop"
    assert home.run("desktop-file-validate", entry) == ""
    assert "Exec=kex" not in entry.read_text()
    assert "sound" in home.run("gsettings", "list-keys", APP_ID).split()


def test_actions_records_and_links_start_kex(home, network):
    home.install()
    host = network.add_host("ada", avahi=False)
    env = [f"HOME={home.folder}", "GDK_DEBUG=gl-disable", "GSK_RENDERER=cairo", "GTK_A11Y=none"]
    env += ["GSETTINGS_BACKEND=keyfile", "GIO_USE_VFS=local"]
    # dbus-daemon would look in the account's real home.
    env += [f"XDG_DATA_HOME={home.folder}/.local/share"]
    record = TOP / "tests/vectors/kex-unfinished.kex"
    session = ["dbus-run-session", "--", "bash", "-ec", USE_THE_DESKTOP, "-", record]
    home.run(TOP / "tests/support/with-display.sh", *host.wrap([*env, *session]))
    assert (home.folder / ".local/share/kex/identity.pem").exists()


def test_removing_leaves_only_what_is_not_ours(home):
    record = home.folder / ".local/share/kex/history/match.kex"
    neighbour = home.folder / ".local/bin/other"
    for path in record, neighbour:
        path.parent.mkdir(parents=True)
        path.write_text("a1")

    home.install()
    home.install()
    assert len(home.find_traces()) > 10
    home.install("--remove")
    assert home.find_traces() == [record]
    assert neighbour.exists()
    assert "not installed" in home.install("--remove")


def test_a_mistyped_option_installs_nothing(home):
    assert "Usage" in home.install("--uninstall", status=1)
    assert not list(home.folder.iterdir())
