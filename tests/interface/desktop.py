"""A desktop session on a test host: a display, a window manager and a session bus."""

import os
import subprocess

from gi.repository import Gio, GLib
from PIL import ImageGrab

from hosts import wait_until
from touch import TouchScreen, configure_server

# Anonymous clients are let in because, without root, user ids differ across a test host's border.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={folder}/bus</listen>
  <auth>EXTERNAL</auth><auth>ANONYMOUS</auth><allow_anonymous/>
  <servicedir>{folder}/services</servicedir>
  <limit name="max_replies_per_connection">100000</limit>
  <policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""

# With its usual mouse bindings, Openbox holds each click back, and a later key can overtake it.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
  <theme><animateIconify>no</animateIconify></theme>
</openbox_config>"""

NOTIFICATIONS = """<node><interface name="org.gtk.Notifications">
  <method name="AddNotification"><arg type="s"/><arg type="s"/><arg type="a{sv}"/></method>
  <method name="RemoveNotification"><arg type="s"/><arg type="s"/></method>
</interface></node>"""


class Desktop:
    def __init__(self, host, folder, size, env, touch=False):
        self.host = host
        self.folder = folder
        self.size = size
        self.kex_settings = folder / "config/glib-2.0/settings/keyfile"
        self._notifications = {}
        self._processes = []
        for name in ("services", "runtime", "config/gtk-4.0", "config/glib-2.0/settings"):
            (folder / name).mkdir(0o700, parents=True)
        self._log = (folder / "desktop.log").open("w")
        self.env = {
            "PATH": os.defpath,
            "HOME": str(folder),
            "LC_ALL": "C.UTF-8",
            "XDG_CONFIG_HOME": str(folder / "config"),
            "XDG_RUNTIME_DIR": str(folder / "runtime"),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "AT_SPI_BUS_ADDRESS": f"unix:path={folder}/bus",
            "GDK_BACKEND": "x11",
            "GDK_DEBUG": "gl-disable",
            "GDK_DISABLE": "gl,vulkan",  # as later GTK spells it
            "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "keyfile",
            "GIO_USE_VFS": "local",
            "KEX_SEED": os.environ.get("KEX_SEED", ""),
            "KEX_TODAY": "2026-03-02",
        } | env
        self._start_display(size, touch)
        self.touch_screen = TouchScreen(folder, size) if touch else None
        self._start_bus()
        self.set_gtk_settings()
        self.set_kex_settings()

    def close(self):
        self.bus.close_sync()
        for process in reversed(self._processes):
            process.terminate()
            process.communicate()
        self._log.close()
        if self.touch_screen:
            self.touch_screen.close()

    def _start(self, *command):
        options = {"env": self.env, "stdout": subprocess.PIPE, "stderr": self._log, "text": True}
        self._processes.append(subprocess.Popen(command, **options))
        return self._processes[-1].stdout

    def _start_display(self, size, touch):
        # Not on the test host: X servers tell which displays are taken by sockets it cannot see.
        xvfb = ["Xvfb", "-screen", "0", f"{size[0]}x{size[1]}x24"]
        server = configure_server(self.folder, size) if touch else xvfb
        orphan_proof = ["setpriv", "--pdeathsig=TERM"]
        options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]
        self.env["DISPLAY"] = ":" + self._start(*orphan_proof, *server, *options).readline().strip()

        config = self.folder / "openbox.xml"
        config.write_text(OPENBOX_CONFIG)
        self._start("openbox", "--config-file", config, "--startup", "echo ready").readline()

    def _start_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        daemon = ["dbus-daemon", f"--config-file={config}", "--nofork", "--print-address"]
        self._start(*self.host.wrap(daemon)).readline()
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            self.env["DBUS_SESSION_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION,
        )

        interface = Gio.DBusNodeInfo.new_for_xml(NOTIFICATIONS).interfaces[0]
        self.bus.register_object("/org/gtk/Notifications", interface, self._on_notification)
        self._ask_bus("RequestName", "(su)", interface.name, 0)

        self._start("/usr/libexec/at-spi2-registryd")
        registry = "org.a11y.atspi.Registry"
        wait_until(lambda: self.has_on_bus(registry), registry)

    def has_on_bus(self, name):
        return self._ask_bus("NameHasOwner", "(s)", name)

    def _ask_bus(self, method, signature, *arguments):
        bus, parameters = "org.freedesktop.DBus", GLib.Variant(signature, arguments)
        return self.bus.call_sync(bus, "/", bus, method, parameters, None, 0, -1)[0]

    @property
    def notifications(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self._notifications

    def _on_notification(self, bus, sender, path, interface, method, parameters, invocation):
        if method == "AddNotification":
            self._notifications[parameters[1]] = parameters[2]["title"]
        else:
            self._notifications.pop(parameters[1], None)
        invocation.return_value(None)

    def set_gtk_settings(self, **settings):
        settings = {"font_name": "Cantarell 11", "cursor_blink": "false"} | settings
        lines = [f"gtk-{name.replace('_', '-')}={value}" for name, value in settings.items()]
        (self.folder / "config/gtk-4.0/settings.ini").write_text("\n".join(["[Settings]", *lines]))

    def set_kex_settings(self, **settings):
        """Each value is in GVariant's text form."""
        if "network_plan" in settings:
            settings = {"flexible_tables": "false", "automatic_board": "false"} | settings
        # A maximized window has no border, so its coordinates are the screen's.
        settings = {"window_maximized": "true", "name": repr(self.host.name.title())} | settings
        lines = [f"{name.replace('_', '-')}={value}" for name, value in settings.items()]
        self.kex_settings.write_text("\n".join(["[org/kexgame/Kex]", *lines, ""]))

    def count_saved_moves(self):
        records = (self.folder / ".local/share/kex/unfinished").glob("*.kex")
        return sum(len(path.read_text().rpartition("]")[2].split()) for path in records)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def get_clipboard(self):
        command = ["xclip", "-selection", "clipboard", "-target", "UTF8_STRING", "-out"]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def set_clipboard(self, text):
        (self.folder / "clipboard").write_text(text)
        self._start("xclip", "-selection", "clipboard", "-quiet", self.folder / "clipboard")
        wait_until(lambda: self.get_clipboard() == text, "the clipboard")

    def grab_screen(self):
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])
