"""A touch screen. Xvfb has none, so this is Xorg with a dummy display and its test input driver."""

import socket
import struct

CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 16384
EndSection
Section "Monitor"
  Identifier "monitor"
  HorizSync 1-200
  VertRefresh 1-200
  Modeline "only" 100 {width} 2000 2008 2016 {height} 1200 1204 1208
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  Monitor "monitor"
  DefaultDepth 24
  SubSection "Display"
    Modes "only"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "finger"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{folder}/finger"
EndSection
Section "InputDevice"
  Identifier "keys"
  Driver "inputtest"
  Option "DeviceType" "Keyboard"
  Option "SocketPath" "{folder}/keys"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  # Without both, the server would open the real mouse and keyboard.
  InputDevice "finger" "CorePointer"
  InputDevice "keys" "CoreKeyboard"
EndSection
"""

# From the driver's xf86-input-inputtest-protocol.h, and XInput 2.
VERSION_EVENT, SYNC_EVENT, TOUCH_EVENT = 0, 1, 6
BEGIN, UPDATE, END = 18, 19, 20
AXIS_RANGE = 65535


def configure_server(folder, size):
    """Returns the command that starts it."""
    (folder / "xorg.conf").write_text(CONFIG.format(folder=folder, width=size[0], height=size[1]))
    files = ["-config", folder / "xorg.conf", "-configdir", folder, "-logfile", folder / "xorg.log"]
    apart = ["env", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"]
    return [*apart, "/usr/lib/xorg/Xorg", *files, "-novtswitch", "-sharevts", "-keeptty"]


class TouchScreen:
    def __init__(self, folder, size):
        self._size = size
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.connect(str(folder / "finger"))
        self._send(VERSION_EVENT, struct.pack("HH", 1, 1))
        self._socket.recv(12, socket.MSG_WAITALL)

    def close(self):
        self._socket.close()

    def _send(self, kind, body=b""):
        self._socket.sendall(struct.pack("II", 8 + len(body), kind) + body)

    def _touch(self, phase, point):
        x, y = (AXIS_RANGE * (at + 0.5) / length for at, length in zip(point, self._size))
        both_axes = b"\x03"
        self._send(TOUCH_EVENT, struct.pack("III8s128d", 1, phase, 0, both_axes, x, y, *[0] * 126))
        self._send(SYNC_EVENT)
        self._socket.recv(8, socket.MSG_WAITALL)

    def stroke(self, first, *others):
        """A finger goes down, moves through the other points, and is lifted."""
        self._touch(BEGIN, first)
        for point in others:
            self._touch(UPDATE, point)
        self._touch(END, (first, *others)[-1])
