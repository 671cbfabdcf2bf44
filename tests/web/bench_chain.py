"""The frame rate of chains on 8×8, on a phone whose CPU is slowed fourfold. Run it alone."""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "net"))

from hosts import Network  # noqa: E402
from phone import Phone  # noqa: E402
from programs import Server  # noqa: E402
from webdriver import Chromium  # noqa: E402

SLOWDOWN = 4

# The last move sets off 79 waves, the most in 3,000 random matches.
LONGEST = """
d1 d2 b5 c6 e8 f8 b8 c7 f3 b6 h8 a6 g6 e4 d8 d2 h2 f5 h1 b7 e1 e6 e1 e2 f4 f1 b4 f1 h5 b2 d7 a5 h2
c8 f3 h7 e7 b6 h6 g4 f6 a3 g1 d3 d8 a4 f2 a8 g6 c8 h2 c8 g6 c2 e5 c7 g2 g7 f3 a6 g8 c2 f4 g7 g8 b7
b4 d3 f2 d4 g5 d5 a2 h7 g1 a4 b5 f8 b5 d7 f6 b6 f3 d6 a2 e8 g2 h8 h8 g4 d1 c3 h8 h5 d2 a7 f1 a6 f1
g6 b4 a1 f3 c3 h5 c5 d2 g4 h2 b2 f8 b6 e2 b3 f5 a8
""".split()

# Two seats have each filled half of the board to the brim, so that a1 sets off all of it.
WIDEST = [
    f"{file}{rank}"
    for near, far in zip("abcd", "hgfe")
    for rank in range(1, 9)
    for file in (near, far) * (3 - (near == "a") - (rank in (1, 8)))
] + ["a1"]

# While a chain plays, only the board asks for frames.
WATCH = """
window.drawn = [];
window.requestFrame ??= requestAnimationFrame;
window.requestAnimationFrame = (draw) => requestFrame((now) => (drawn.push(now), draw(now)));
"""

# A move is spoken once it has played. Asked once, since polling would take time from the frames.
COLLECT = """
return new Promise((done) => {
  const timer = setInterval(() => {
    if (!all(".board-voice div").length) return;
    clearInterval(timer);
    done(drawn);
  }, 500);
});
"""


def read_busy_ms(phone):
    """The processor time of the page's main thread, which other programs hardly change."""
    metrics = phone.browser.devtools("Performance.getMetrics")["metrics"]
    return next(1000 * it["value"] for it in metrics if it["name"] == "TaskDuration")


def play(ada, phone, log, slowdown):
    """Ada has both seats, and the phone watches. Gives the frames' gaps, and the time it worked."""
    seats = [{"kind": "player", "person": 0}, {"kind": "player", "person": 1}]
    options = {"game": "kex", "variant": "8x8", "log": " ".join(log[:-1]), "start": True}
    table = ada.request("open", seats=seats, **options)["table"]
    phone.tap("Watch")
    phone.wait(phone.board, "the board")
    phone.inspect("before-the-chain")
    phone.run(WATCH)
    phone.browser.devtools("Emulation.setCPUThrottlingRate", rate=slowdown)
    before = read_busy_ms(phone)
    ada.request("move", table=table, revision=ada.tables[table]["revision"], move=log[-1])
    drawn = sorted(set(phone.run(COLLECT)))
    busy = read_busy_ms(phone) - before
    phone.browser.devtools("Emulation.setCPUThrottlingRate", rate=1)
    ada.request("close", table=table)
    return [later - earlier for earlier, later in zip(drawn, drawn[1:])], busy


def measure(ada, phone, name, log):
    gaps, _ = play(ada, phone, log, SLOWDOWN)
    print(
        f"The {name} chain: {1000 * len(gaps) / sum(gaps):.1f} frames a second for"
        f" {sum(gaps) / 1000:.1f} s, the longest {max(gaps):.0f} ms (target 60)"
    )
    gaps, busy = play(ada, phone, log, 1)
    print(f"  at full speed, a frame takes {busy / len(gaps):.2f} ms of processor time")


def main():
    with ExitStack() as cleanup:
        temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        folder = Path(cleanup.enter_context(temporary))
        network = cleanup.enter_context(Network())
        server = Server(folder / "server", host=network.add_host("club", avahi=False))
        cleanup.callback(server.close)
        phone = Phone(Chromium(network.add_host("phone", avahi=False), folder / "phone"))
        cleanup.callback(phone.browser.close)
        ada = server.join("Ada")
        ada.request("person", index=1, name="Grace")
        code = ada.wait_for("welcome")["code"]
        phone.join(f"http://{server.host.address}:{server.port}/#{code}", "Pia")
        phone.browser.devtools("Performance.enable", timeDomain="threadTicks")
        measure(ada, phone, "longest", LONGEST)
        measure(ada, phone, "widest", WIDEST)


if __name__ == "__main__":
    main()
