"""The page's size as sent, and the time until its form shows on a 10 Mbit/s link."""

import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "net"))

from hosts import Network  # noqa: E402
from phone import Phone  # noqa: E402
from programs import Server  # noqa: E402
from webdriver import Chromium  # noqa: E402

MAX_BYTES = 150_000
MAX_MS = 1000
RUNS = 5
LINK = {"offline": False, "latency": 10, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}

NOTE_WHEN_USABLE = """
new MutationObserver((_changes, observer) => {
  if (!document.querySelector("[name=name]")) return;
  observer.disconnect();
  requestAnimationFrame(() => (window.usableAt = performance.now()));
}).observe(document, { childList: true, subtree: true });
"""
FETCH_ALL = """
const texts = arguments[0].map((path) => fetch(path, { cache: "no-store" }));
const sizes = (await Promise.all(texts)).map((it) => it.ok && it.headers.get("content-length"));
return sizes.map(Number);
"""


def measure_size(phone):
    """The bodies of all files, also of those that only a later screen asks for."""
    web = Path(__file__).parents[2] / "src/web"
    kinds = (".html", ".css", ".js", ".svg")
    paths = [str(path.relative_to(web)) for path in web.rglob("*") if path.suffix in kinds]
    sizes = phone.run(f"return (async () => {{{FETCH_ALL}}})()", [*paths, "icon.svg", "locale/de.json"])
    assert all(sizes), "a file is not served"
    return len(sizes), sum(sizes)


def measure_load(phone, link):
    phone.open("about:blank")
    phone.browser.devtools("Network.clearBrowserCache")
    phone.open(link)
    return phone.wait(lambda: phone.run("return window.usableAt"), "the form")


def main():
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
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
    print(f"{files} files, {size} bytes as sent (at most {MAX_BYTES})")
    print(f"usable after {ms:.0f} ms, median of {RUNS} with an empty cache (at most {MAX_MS})")
    return size > MAX_BYTES or ms > MAX_MS


if __name__ == "__main__":
    sys.exit(main())
