"""The real kex-server, and net-tool, as the tests run them."""

import json
import os
import re
import subprocess
from pathlib import Path

from hosts import wait_until
from hosts.wire import Guest

BUILD = Path(os.environ["KEX_BUILD_DIR"])
KEX_SERVER = BUILD / "src/app/server/kex-server"
NET_TOOL = BUILD / "tests/net/net-tool"
TOP = Path(__file__).parents[2]

LIMITS = {
    name: int(value)
    for name, value in re.findall(
        r"#define KEX_(\w+) (\d+)", (TOP / "src/core/kex-limits.h").read_text()
    )
}


class Server:
    """Runs on `host`, or else on this computer, where it is not announced."""

    def __init__(self, folder, *options, host=None, state=None, prefix=()):
        folder.mkdir()
        self.state = state or folder / "state"
        self.host = host
        self.port = 0
        self.guests = []
        self._log = folder / "log"
        self._prefix = prefix
        self.options = list(options) if host else ["--no-discovery", *options]
        self.start()

    def command(self):
        where = ["--state-dir", self.state, "--port", str(self.port)]
        return [*self._prefix, KEX_SERVER, *where, *self.options]

    def start(self):
        # A full disk is worth a warning to an operator, and no reason to abort.
        env = os.environ | {"G_DEBUG": "fatal-criticals"}
        spawn = self.host.spawn if self.host else subprocess.Popen
        if not self.host:
            self.port = 0  # Here another test may have taken the old one meanwhile.
        with self._log.open("w") as log:
            self.process = spawn(self.command(), stderr=log, env=env)
        port, self.key = self.wait_for_log(r"on port (\d+)\..* kex://\S+#(\w{64})").groups()
        self.port = int(port)

    @property
    def log(self):
        return self._log.read_text()

    def wait_for_log(self, pattern):
        def find():
            stopped = self.process.poll() is not None
            found = re.search(pattern, self.log)
            assert found or not stopped, self.log
            return found

        return wait_until(find, pattern)

    def connect(self, identity=None, via=None):
        via = via or (self.host.new_socket() if self.host else None)
        self.guests.append(Guest(("127.0.0.1", self.port), identity, via))
        return self.guests[-1]

    def join(self, name, password="", identity=None):
        guest = self.connect(identity)
        guest.join(name, password)
        return guest

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        assert self.process.wait(60) == 0, self.log

    def close(self):
        for guest in self.guests:
            guest.close()
        if self.process.returncode is None:
            self.stop()


class Tool:
    def __init__(self, host, *arguments):
        self._output = host.path(f"/run/tool-{id(self)}")
        with self._output.open("w") as output:
            self.process = host.spawn([NET_TOOL, *arguments], stdout=output)

    def events(self):
        return [json.loads(line) for line in self._output.read_bytes().split(b"\n")[:-1]]

    def wait(self, condition=bool):
        """The latest event, once it meets the condition."""
        try:
            return wait_until(lambda: [e for e in self.events()[-1:] if condition(e)], "it")[0]
        except TimeoutError as error:
            raise AssertionError(self.events()) from error
