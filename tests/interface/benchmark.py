"""Measures the window on the software renderer: benchmark.py [PART]...

The parts are start, idle, chain, screen, bots and memory.
It waits for fixed times, which is why it is no test. Run it alone on the machine.
"""

import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

from desktop import Desktop
from driver import BUILD, get_command
from hosts import Network, wait_until
from hosts.wire import Guest
from net.tables import open_bot_table
from player import plan

STARTS = 15
IDLE_SECONDS = 10
GAMES = 100
WATCH_SECONDS = 30
SCREEN_SECONDS = 20
EMPTY_WINDOW = [BUILD / "tests/interface/empty-window"]


class Program:
    """A program whose frames are watched."""

    def __init__(self, desktop, command):
        # The shell reports the start, so that entering the test host is not counted.
        probe = f"LD_PRELOAD={BUILD}/tests/interface/libframe-probe.so"
        gated = ["sh", "-c", 'echo ready; read -r _; exec env "$@"', "sh", probe, *command]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = desktop.host.spawn(gated, env=desktop.env | {"GTK_A11Y": "none"}, **pipes)
        self.process.stdout.readline()
        self.frames = []
        self.costs = []  # of each frame: its length, and the processor time since the last
        threading.Thread(target=self._read_frames, daemon=True).start()
        self.started = time.monotonic()
        self.process.stdin.close()
        wait_until(lambda: self.frames, "the first frame")
        time.sleep(1)

    def _read_frames(self):
        used_before = 0
        for line in self.process.stdout:
            ended, began, used = (int(word) / 1e6 for word in line.split()[1:])
            self.costs.append((ended - began, used - used_before))
            self.frames.append(ended)
            used_before = used

    def _sum_status(self, pattern, *fields):
        paths = Path(f"/proc/{self.process.pid}").glob(pattern)
        lines = [line.split() for path in paths for line in path.read_text().splitlines()]
        return sum(int(words[1]) for words in lines if words[0] in fields)

    def get_megabytes(self):
        return self._sum_status("status", "VmRSS:") / 1024

    def count_wake_ups(self):
        return self._sum_status("task/*/status", "voluntary_ctxt_switches:")

    def close(self):
        self.process.terminate()
        self.process.wait()


@contextmanager
def new_desktop(size=(1280, 900), **settings):
    with Network() as network, tempfile.TemporaryDirectory() as folder:
        with closing(Desktop(network.add_host("ada"), Path(folder), size, {})) as desktop:
            desktop.network = network
            desktop.set_kex_settings(window_maximized="false", sound="false", **settings)
            yield desktop


def press(desktop, *keys, pause=0.4):
    for key in keys:
        desktop.xdotool("key", key)
        time.sleep(pause)


def measure_start():
    samples = {"empty": [], "kex": []}
    with new_desktop() as desktop:
        for _ in range(STARTS):
            for name, command in [("empty", EMPTY_WINDOW), ("kex", get_command())]:
                with closing(Program(desktop, command)) as program:
                    ms = 1000 * (program.frames[0] - program.started)
                    samples[name].append((ms, program.get_megabytes()))
    (empty_ms, empty_mb), (ms, mb) = (map(statistics.median, zip(*s)) for s in samples.values())
    print(f"First frame: {ms:.0f} ms against {empty_ms:.0f} ms, {ms / empty_ms:.2f}× (target 1.5)")
    print(f"Memory: {mb:.1f} MB against {empty_mb:.1f} MB, {mb - empty_mb:+.1f} (target 15)")


def watch_idle(program, what):
    # GTK goes on for a while by itself, hiding the focus ring and ending spare threads.
    time.sleep(20)
    frames, wake_ups = len(program.frames), program.count_wake_ups()
    time.sleep(IDLE_SECONDS)
    rate = (program.count_wake_ups() - wake_ups) / IDLE_SECONDS
    drawn = len(program.frames) - frames
    print(f"{what}: {drawn} frames (target 0), {rate:.1f} wake-ups a second (target 1)")


def measure_idle():
    with new_desktop() as desktop, closing(Program(desktop, get_command())) as program:
        watch_idle(program, "Start page")
        press(desktop, "Return", "Return", pause=1)
        desktop.xdotool("getactivewindow", "windowminimize")
        watch_idle(program, "Hidden local game")


def write_loaded_board(path):
    """Two seats have each filled half of 16×16 to the brim, so that a1 sets off all of it."""
    moves = []
    for x in range(8):
        for y in range(16):
            neighbours = 4 - (x == 0) - (y in (0, 15))
            moves += [f"{chr(97 + x)}{y + 1}", f"{chr(112 - x)}{y + 1}"] * (neighbours - 1)
    path.write_text(f'[Size "16x16"]\n{" ".join(moves)}\n')


def describe_costs(costs):
    """Processor time holds on a busy machine too, but leaves out the X server's share."""
    lengths, used = zip(*costs)
    return (
        f"the longest frame {1000 * max(lengths):.0f} ms (target 33); processor time for a frame"
        f" {1000 * statistics.mean(used):.1f} ms, at most {1000 * max(used):.0f}"
    )


def measure_chain():
    with new_desktop() as desktop:
        write_loaded_board(desktop.folder / "loaded.kex")
        with closing(Program(desktop, [*get_command(), desktop.folder / "loaded.kex"])) as program:
            press(desktop, "Return", pause=4)
            before = len(program.frames)
            press(desktop, "Return", pause=7)
            frames, costs = program.frames[before:], program.costs[before:]
    gaps = [later - earlier for earlier, later in zip(frames, frames[1:])]
    gaps = gaps[: next((i for i, gap in enumerate(gaps) if gap > 0.5), len(gaps))]
    print(
        f"Chain over all of 16×16: {len(gaps) / sum(gaps):.1f} frames a second for"
        f" {sum(gaps):.1f} s (target 60), {describe_costs(costs[1 : len(gaps) + 1])}"
    )


def measure_screen():
    """Beside its own, which waits, the window hosts eight tables of bots. Six are deep in KEX."""
    with new_desktop((1920, 1080), network_plan=plan("kex", "8x8", "me", "open")) as desktop:
        computer = desktop.network.add_host("guests", avahi=False)
        with closing(Program(desktop, [*get_command(), "--host"])) as program:
            address = (desktop.host.address, 18585)
            guests = [Guest(address, via=computer.new_socket()) for _ in range(2)]
            for number, guest in enumerate(guests):
                guest.join(f"Guest {number}")
            press(desktop, "F11", pause=2)
            for number in range(8):
                vector = "kex-8x8-2-seats" if number < 6 else "laser-classic"
                open_bot_table(guests[number % 2], 0.5 + number / 30 if number < 6 else 0, vector)
            time.sleep(3)
            before = len(program.frames)
            time.sleep(SCREEN_SECONDS)
            frames, costs = program.frames[before:], program.costs[before:]
            for guest in guests:
                guest.close()
    # A longer gap is a moment in which no board moves.
    gaps = [gap for earlier, later in zip(frames, frames[1:]) if (gap := later - earlier) < 0.1]
    print(
        f"Eight live tables at 1920×1080: {len(gaps) / sum(gaps):.1f} frames a second for"
        f" {sum(gaps):.1f} s (target 60), {describe_costs(costs)}"
    )


def watch_duel(level):
    """One bot thinks while the other's beam is shown."""
    with new_desktop(local_plan=plan("laser", "classic", level, level)) as desktop:
        with closing(Program(desktop, get_command())) as program:
            press(desktop, "ctrl+n", "Return", pause=1)
            before = len(program.frames)
            time.sleep(WATCH_SECONDS)
            frames = program.frames[before:]
    # A longer gap is the pause between two moves.
    gaps = [gap for earlier, later in zip(frames, frames[1:]) if (gap := later - earlier) < 0.1]
    late = sum(gap > 1.5 / 60 for gap in gaps)
    print(f"{level} bots: {len(gaps) / sum(gaps):.1f} frames a second, {late} of {len(gaps)} late")


def time_round(level):
    with new_desktop(local_plan=plan("kex", "16x16", "me", *[level] * 63)) as desktop:
        with closing(Program(desktop, get_command())):
            press(desktop, "ctrl+n", "Return", pause=1)
            started = time.monotonic()
            desktop.xdotool("key", "Return")
            wait_until(lambda: desktop.count_saved_moves() >= 64, "a round")
            print(f"A round of 63 {level} bots on 16×16: {time.monotonic() - started:.1f} s")


def measure_bots():
    for level in ("easy", "extreme"):
        watch_duel(level)
    for level in ("medium", "hard", "extreme"):
        time_round(level)


def measure_memory():
    sizes = []
    with new_desktop(animation_speed=8, local_plan=plan("kex", "8x8", "me", "Bob")) as desktop:
        history = desktop.folder / ".local/share/kex/history"
        with closing(Program(desktop, get_command())) as program:
            for game in range(1, GAMES + 1):
                press(desktop, "ctrl+n", "Return", pause=0.25)
                press(desktop, "Return", "Right", "Return", "Left", "Return", pause=0.05)
                wait_until(lambda: len(list(history.glob("*.kex"))) == game, f"game {game} to end")
                press(desktop, "alt+Left", pause=0.2)
                if game % 10 == 0:
                    sizes.append(f"{program.get_megabytes():.1f}")
    print(f"Memory in MB after each 10 games: {' '.join(sizes)} (target: flat)")


if __name__ == "__main__":
    parts = [measure_start, measure_idle, measure_chain, measure_screen]
    parts += [measure_bots, measure_memory]
    for part in parts:
        if part.__name__.removeprefix("measure_") in sys.argv or len(sys.argv) == 1:
            part()
