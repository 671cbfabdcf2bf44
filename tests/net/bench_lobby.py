"""What watching the lobby of 100 busy tables costs a guest: bench_lobby.py

Bots play at every table of a real kex-server, and a table that ends makes way for a new one.
"""

import json
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from programs import Server
from tables import open_bot_table

TABLES = 100
TABLES_PER_GUEST = 4
SECONDS = 30


def count_bytes(messages):
    lines = (json.dumps(it, separators=(",", ":"), ensure_ascii=False) for it in messages)
    return sum(len(line.encode()) + 1 for line in lines)


def renew_tables(owned):
    ended = 0
    for index, (guest, table) in enumerate(owned):
        if guest.tables[table]["state"] == "over":
            guest.request("close", table=table)
            owned[index] = guest, open_bot_table(guest, 0)
            ended += 1
    return ended


def measure(server, stack):
    def join(name, *features):
        guest = stack.enter_context(closing(server.connect()))
        guest.join(name, features=features)
        return guest

    openers = [join(f"Guest {number}") for number in range(TABLES // TABLES_PER_GUEST)]
    watchers = {"Kex": join("Kex"), "A guest with views": join("Browser", "views")}
    owners = openers * TABLES_PER_GUEST
    owned = [(guest, open_bot_table(guest, n / TABLES)) for n, guest in enumerate(owners)]
    time.sleep(1)
    marks = {name: [len(guest.messages)] for name, guest in watchers.items()}
    times, ended = [time.monotonic()], 0
    for guest in watchers.values():
        guest.request("previews", wanted=True)
    for _ in range(SECONDS):
        ended += renew_tables(owned)
        time.sleep(max(times[-1] + 1 - time.monotonic(), 0))
        times.append(time.monotonic())
        for name, guest in watchers.items():
            marks[name].append(len(guest.messages))

    moves = sum(len(guest.find("action")) for guest in openers)
    print(f"{TABLES} tables: {moves / (times[-1] - times[0]):.0f} moves a second, {ended} ended")
    for name, guest in watchers.items():
        spans = zip(marks[name], marks[name][1:], times, times[1:])
        rates = [count_bytes(guest.messages[a:b]) / (end - start) for a, b, start, end in spans]
        seen = len({message["table"] for message in guest.find("preview")})
        print(
            f"{name}: {sum(rates) / SECONDS / 1000:.1f} KB a second, at most"
            f" {max(rates) / 1000:.1f} (target 20), with previews of {seen} tables"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        server = stack.enter_context(closing(Server(Path(folder) / "server")))
        measure(server, stack)
