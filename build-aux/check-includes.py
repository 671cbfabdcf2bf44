#!/usr/bin/python3
"""Holds the #include lines under src/ to the table in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# What each room may include besides itself, GLib and the C library.
MAY_INCLUDE = {
    "core": "",
    "games": "core",
    "bots": "games core GIO",
    "net": "core GIO json-glib GnuTLS Avahi",
    "store": "games core GIO json-glib",
    "server": "store net bots games core GIO json-glib",
    "client": "net games core GIO json-glib",
    "failover": "net games core GIO json-glib",
    "host": "server store net games core GIO json-glib",
    "library": "client store net games core GIO json-glib",
    "review": "library bots games core GIO",
    "session": "library host failover client server store net games core GIO json-glib",
    "ui": "session review library client games core GIO GTK",
}

LIBRARIES = {
    "GIO": r"gio/|glib-object\.h|gobject/",
    "json-glib": r"json-glib/",
    "GnuTLS": r"gnutls/",
    "Avahi": r"avahi-",
    "GTK": r"gtk/|gdk|gsk/|adwaita\.h|graphene|pango/|cairo",
}

# Besides a game's own folder and its bot's, these may know its types: the lists and the boards.
KNOW_EVERY_GAME = re.compile(r"(games|bots)/[^/]+$|ui/boards/|app/")

# Pages ask by actions and signals. Only the files at the top of ui/ know what is above the pages.
ABOVE_PAGES = re.compile(r"ui/kex-(window|application|opener)\.h")

# The layers of server/, from the top, and what the lower two may not know of.
SERVER_LAYERS = ["server", "server/requests", "server/model"]
CONNECTS_OR_WAITS = re.compile(r"bots/|store/|net/(kex-(channel|listener|connector)|\w+/)")

# It touches no disk, so rooms without I/O may have it too.
PATCHES = "store/kex-patch.h"

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def judge_library(room: str, header: str) -> str | None:
    for library, pattern in LIBRARIES.items():
        if re.match(pattern, header) and library not in MAY_INCLUDE[room].split():
            return f"{room}/ may not use {library}"
    return None


def judge_server_layer(source: str, header: str) -> str | None:
    layer, other = source.rpartition("/")[0], header.rpartition("/")[0]
    if other in SERVER_LAYERS[1:] and layer not in SERVER_LAYERS:
        return f"{header} is private to server/"
    if layer in SERVER_LAYERS[1:]:
        if other in SERVER_LAYERS[: SERVER_LAYERS.index(layer)] or CONNECTS_OR_WAITS.match(header):
            return f"{layer}/ may not include {header}"
    return None


def judge_room(source: str, header: str) -> str | None:
    room, other = source.split("/")[0], header.split("/")[0]
    if other != room and other not in MAY_INCLUDE[room].split():
        return f"{room}/ may not include {header}"

    if ABOVE_PAGES.match(header) and source.count("/") > 1:
        return f"a page may not include {header}"

    game = re.match(r"(?:games|bots)/([^/]+)/", header)
    if game and not re.match(f"(games|bots)/{game[1]}/", source):
        if not KNOW_EVERY_GAME.match(source):
            return f"{header} is private to its game"
    return None


def find_faults(src: Path) -> Iterator[str]:
    for path in sorted(src.rglob("*.[ch]")):
        source = path.relative_to(src).as_posix()
        room = source.split("/")[0]
        if room == "app":
            continue
        if room not in MAY_INCLUDE:
            yield f"{path}: {room}/ is not in the table"
            continue
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if not (include := INCLUDE.match(line)):
                continue
            header = include[2]
            if ".." in header or (path.parent / header).exists():
                fault: str | None = f"{header} is not written from src/"
            elif header == PATCHES:
                fault = judge_library(room, "json-glib/")
            elif (src / header).exists():
                fault = judge_server_layer(source, header) or judge_room(source, header)
            else:
                fault = judge_library(room, header)
            if fault:
                yield f"{path}:{number}: {fault}"


def main() -> int:
    src = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent / "src"
    faults = list(find_faults(src))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
