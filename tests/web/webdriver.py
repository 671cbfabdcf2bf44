"""Real browsers on test hosts.

Selenium cannot reach a driver in another network namespace, so this speaks WebDriver itself.
"""

import base64
import http.client
import io
import json
import os
import signal
import subprocess

from hosts.waiting import PATIENCE_SECONDS, wait_until

PORT = 4444
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# On a test host everybody is root, for whom Chromium has no sandbox.
CHROMIUM_FLAGS = """--headless --disable-gpu --disable-background-networking
--disable-component-update --disable-sync --disable-quic --no-first-run --no-sandbox""".split()


class WebDriverError(Exception):
    pass


class Browser:
    def __init__(self, host, command, capabilities, env):
        self.host = host
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._driver = host.spawn([*command, f"--port={PORT}"], env=env, process_group=0, **quiet)
        wait_until(lambda: f":{PORT} " in host.shell("ss -ltn"), "the browser's driver")
        self._http = http.client.HTTPConnection("127.0.0.1", PORT)
        self._http.auto_open = False  # It would dial from outside the test host.
        self._session = ""
        started = self.call("session", capabilities={"alwaysMatch": capabilities})
        self._session = f"/session/{started['sessionId']}"

    def close(self):
        self._http.close()
        os.killpg(self._driver.pid, signal.SIGKILL)

    def call(self, path, /, method="POST", **fields):
        if not self._http.sock:
            self._http.sock = self.host.new_socket()
            self._http.sock.settimeout(PATIENCE_SECONDS)
            self._http.sock.connect(("127.0.0.1", PORT))
        body = json.dumps(fields).encode() if method == "POST" else None
        self._http.request(method, f"{self._session}/{path}", body)
        response = self._http.getresponse()
        value = json.load(response)["value"]
        if response.status != 200:
            raise WebDriverError(value["message"])
        return value

    def run(self, script, *arguments):
        return self.call("execute/sync", script=script, args=arguments)

    def grab(self):
        return base64.b64decode(self.call("screenshot", "GET"))

    def touch(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.call("actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, element, text):
        self.call(f"element/{element[ELEMENT]}/value", text=text)

    def read_errors(self):
        return []


class Chromium(Browser):
    """A phone, unless emulate() says otherwise."""

    def __init__(self, host, folder, language="en", more_flags=()):
        folder.mkdir()
        flags = [*CHROMIUM_FLAGS, f"--user-data-dir={folder}", f"--accept-lang={language}"]
        flags += more_flags
        options = {"goog:chromeOptions": {"args": flags}, "goog:loggingPrefs": {"browser": "ALL"}}
        super().__init__(host, ["chromedriver"], options, {"PATH": os.defpath, "HOME": folder})
        self.emulate()

    def devtools(self, command, **parameters):
        return self.call("goog/cdp/execute", cmd=command, params=parameters)

    def emulate(self, size=(390, 700), dark=True, phone=True, motion=True):
        self.phone = phone
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 2 if phone else 1}
        self.devtools("Emulation.setDeviceMetricsOverride", mobile=phone, **metrics)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=phone)
        features = [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"},
        ]
        self.devtools("Emulation.setEmulatedMedia", features=features)

    def touch(self, x, y):
        if not self.phone:
            return super().touch(x, y)
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def freeze(self):
        self.devtools("Page.setWebLifecycleState", state="frozen")

    def thaw(self):
        self.devtools("Page.setWebLifecycleState", state="active")
        # Freezing hid the page, and thawing alone does not show it again.
        self.devtools("Emulation.setFocusEmulationEnabled", enabled=False)
        self.devtools("Emulation.setFocusEmulationEnabled", enabled=True)

    def read_errors(self):
        """Exceptions and breaches of the Content-Security-Policy. Hosts may come and go."""
        entries = self.call("se/log", type="browser")
        severe = [entry for entry in entries if entry["level"] == "SEVERE"]
        return [entry["message"] for entry in severe if entry.get("source") != "network"]


class WebKit(Browser):
    def __init__(self, desktop):
        env = desktop.env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        super().__init__(desktop.host, ["WebKitWebDriver"], {}, env)
        self._desktop = desktop

    def grab(self):
        """From the display, as the driver's own screenshot sometimes never answers."""
        picture = io.BytesIO()
        self._desktop.grab_screen().save(picture, "PNG")
        return picture.getvalue()
