"""Drives a real `kex` as a person would: it reads AT-SPI, and moves the pointer and the keys."""

import os
import shlex
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from gi.repository import GLib

from accessible import list_applications, read_tree
from hosts.waiting import PATIENCE_SECONDS, wait_until

BUILD = Path(os.environ.get("KEX_BUILD_DIR", "_build")).resolve()
SCREENSHOTS = Path(os.environ.get("KEX_SCREENSHOTS", BUILD / "screenshots"))

# The padding around a board, for where Node.is_misplaced().
BOARD_SKEW = (18, 10)
# GTK shows an activated button as pressed for so long, and only then clicks it.
PRESS_SECONDS = 0.25


def get_command():
    """KEX_COMMAND runs the tests against another copy, such as an installed one."""
    if "KEX_COMMAND" in os.environ:
        return shlex.split(os.environ["KEX_COMMAND"])
    schemas = f"GSETTINGS_SCHEMA_DIR={BUILD}/data/settings"
    return [schemas, str(BUILD / "src/app/desktop/kex")]


class Driver:
    def __init__(self, desktop):
        self.desktop = desktop
        self.host = desktop.host
        self.log = desktop.folder / "kex.log"
        self.process = None
        self._application = None

    def start(self, *arguments):
        with self.starting():
            self.spawn([*get_command(), *arguments])

    def spawn(self, command):
        env = self.desktop.env | {"G_DEBUG": "fatal-warnings"}
        with self.log.open("a") as log:
            self.process = self.host.spawn(command, env=env, stdout=log, stderr=subprocess.STDOUT)

    @contextmanager
    def starting(self):
        """Ends once the Kex that was started inside has a window."""
        known = {application.reference for application in list_applications(self.desktop.bus)}
        yield

        def find_application():
            present = {application.reference for application in list_applications(self.desktop.bus)}
            return next(iter(present - known), None)

        self._application = self.wait(find_application, "Kex to start")
        self.wait(self.get_window_title, "its window")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process = None

    def quit(self):
        """A warning on the way out is a failure too."""
        self.process.terminate()
        self.wait_for_exit()

    def wait_for_exit(self):
        status = self.process.wait(PATIENCE_SECONDS)
        self.process = None
        assert status == 0, f"Kex on {self.host.name} ended ({status}):\n{self.log.read_text()}"

    def launch_again(self, *arguments):
        """As the desktop does for a file or an action while Kex is running."""
        process = self.host.spawn([*get_command(), *arguments], env=self.desktop.env)
        assert process.wait(PATIENCE_SECONDS) == 0

    def check_running(self):
        status = self.process.poll()
        assert status is None, f"Kex on {self.host.name} ended ({status}):\n{self.log.read_text()}"

    def wait(self, condition, what):
        """Returns the condition's first true value. A widget may vanish under it meanwhile."""

        def attempt():
            self.check_running()
            try:
                return condition()
            except GLib.Error:
                return None

        return wait_until(attempt, f"{what} on {self.host.name}")

    def read(self):
        return read_tree(self.desktop.bus, self._application)

    def select(self, name=None, role=None):
        return self.read().select(name, role)

    def find(self, name=None, role=None):
        return self.wait(lambda: self.select(name, role), f"{role or 'widget'} {name!r}")[-1]

    def wait_gone(self, name=None, role=None):
        self.wait(lambda: not self.select(name, role), f"{role or 'widget'} {name!r} to go")

    def get_window_title(self):
        return self.desktop.xdotool("getactivewindow", "getwindowname")

    def wait_for_window(self, title):
        """Until that window has the keyboard."""
        self.wait(lambda: self.get_window_title() == title, f"the window {title!r}")

    def locate(self, node):
        """The middle of a widget on the screen, once it has come to rest."""
        skew_x, skew_y = BOARD_SKEW if node.is_misplaced() else (0, 0)
        seen = [None]

        def at_rest():
            seen.append(node.get_extents())
            return seen[-1] == seen[-2] and seen[-1][2] > 0

        self.wait(at_rest, f"{node.name!r} to get its place")
        x, y, width, height = seen[-1]
        return x + width // 2 + skew_x, y + height // 2 + skew_y

    @contextmanager
    def aiming_at(self, node):
        """Gives a widget's middle, and stops Kex meanwhile. GTK takes input before it lays out, so
        what is sent then hits the widget even if news is about to move it."""

        def locate_on_screen():
            place = self.locate(node)
            return all(0 <= at < end for at, end in zip(place, self.desktop.size)) and place

        place = self.wait(locate_on_screen, f"{node.name!r} to be on the screen")
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield place
        finally:
            self.process.send_signal(signal.SIGCONT)

    def point_at(self, node):
        with self.aiming_at(node) as place:
            self.desktop.xdotool("mousemove", *place)

    def click(self, node, button=1):
        with self.aiming_at(node) as place:
            if self.desktop.touch_screen:
                self.desktop.touch_screen.stroke(place)
            else:
                self.desktop.xdotool("mousemove", *place, "click", "--delay", 0, button)

    def drag(self, source, target, button=1):
        (x, y), (to_x, to_y) = self.locate(source), self.locate(target)
        halfway = ((x + to_x) // 2, (y + to_y) // 2)
        if self.desktop.touch_screen:
            self.desktop.touch_screen.stroke((x, y), halfway, (to_x, to_y))
        else:
            moves = ["mousemove", *halfway, "mousemove", to_x, to_y]
            self.desktop.xdotool("mousemove", x, y, "mousedown", button, *moves, "mouseup", button)

    def activate(self, node):
        """For popovers and dialogs, where GTK 4.8 does not tell where a widget is on the screen."""
        assert node.call("org.a11y.atspi.Action", "DoAction", "(i)", 0)[0]
        if "button" in node.role:
            # Once GTK's timer is due, nothing that is sent can get ahead of it.
            time.sleep(PRESS_SECONDS)

    def press(self, *keys):
        self.desktop.xdotool("key", *keys)

    def type(self, text):
        self.desktop.xdotool("type", "--delay", 4, "--", text)

    def screenshot(self, name):
        path = SCREENSHOTS / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        self.desktop.grab_screen().save(path, compress_level=1)
