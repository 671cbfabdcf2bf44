"""The page on a 10 Mbit/s link: its size, the time until it is usable, and waking from sleep."""

import re
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "net"))

from hosts import Network  # noqa: E402
from phone import Phone  # noqa: E402
from programs import Server  # noqa: E402
from webdriver import Chromium  # noqa: E402

MAX_BYTES = 150_000
MAX_MS = 1000
MAX_WAKE_MS = 2000
RUNS = 5
LINK = {"offline": False, "latency": 10, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}

NOTE_WHEN_USABLE = """
new MutationObserver((_changes, observer) => {
  if (!document.querySelector("[name=name]")) return;
  observer.disconnect();
  requestAnimationFrame(() => (window.usableAt = performance.now()));
}).observe(document, { childList: true, subtree: true });
"""
FETCH_SIZES = """
const measure = (it) => it.blob().then(() => it.ok && Number(it.headers.get("content-length")));
return Promise.all(arguments[0].map((path) => fetch(path, { cache: "no-store" }).then(measure)));
"""


def measure_size(phone):
    """The bodies of all files, also of those that only a later screen asks for."""
    web = Path(__file__).parents[2] / "src/web"
    kinds = (".html", ".css", ".js", ".svg")
    paths = [str(path.relative_to(web)) for path in web.rglob("*") if path.suffix in kinds]
    sizes = phone.run(FETCH_SIZES, [*paths, "icon.svg", "locale/de.json"])
    assert all(sizes), "a file is not served"
    return len(sizes), sum(sizes)


def measure_load(phone, link):
    phone.open("about:blank")
    phone.browser.devtools("Network.clearBrowserCache")
    phone.open(link)
    return phone.wait(lambda: phone.run("return window.usableAt"), "the form")


def measure_wake(phone, server, guest, number):
    """From a sleep in which its sockets died without a word, until it shows what it missed."""
    phone.browser.freeze()
    ports = re.findall(rf"{phone.browser.host.address}\]?:(\d+)", server.host.shell("ss -tn"))
    server.host.set_filter("sleep", [f"tcp sport {port} drop" for port in ports])
    phone.browser.host.set_filter("sleep", [f"tcp dport {port} drop" for port in ports])
    guest.request("chat", scope="party", text=f"missed {number}")
    started = time.monotonic()
    phone.browser.thaw()
    phone.sees(f"missed {number}")
    return (time.monotonic() - started) * 1000


def main():
    with ExitStack() as cleanup:
        temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = Path(cleanup.enter_context(temporary))
        network = cleanup.enter_context(Network())
        server = Server(folder / "server", host=network.add_host("club", avahi=False))
        cleanup.callback(server.close)
        browser = Chromium(network.add_host("phone", avahi=False), folder / "phone", "de")
        cleanup.callback(browser.close)
        browser.devtools("Network.enable")
        browser.devtools("Network.emulateNetworkConditions", **LINK)
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=NOTE_WHEN_USABLE)

        phone, link = Phone(browser), f"http://{server.host.address}:{server.port}/"
        ms = statistics.median(measure_load(phone, link) for _ in range(RUNS))
        files, size = measure_size(phone)
        guest = server.join("Ada")
        phone.open("about:blank")
        phone.join(f"{link}#{guest.wait_for('welcome')['code']}", "Pia")
        phone.sees("Ada")
        wake = statistics.median(measure_wake(phone, server, guest, run) for run in range(RUNS))
    print(f"{files} files, {size} bytes as sent (at most {MAX_BYTES})")
    print(f"usable after {ms:.0f} ms, median of {RUNS} with an empty cache (at most {MAX_MS})")
    print(f"back {wake:.0f} ms after a sleep, median of {RUNS} (at most {MAX_WAKE_MS})")
    return size > MAX_BYTES or ms > MAX_MS or wake > MAX_WAKE_MS


if __name__ == "__main__":
    sys.exit(main())
