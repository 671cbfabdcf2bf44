#!/usr/bin/python3
"""Finds text that a person would see but gettext would not, and keeps po/POTFILES complete.

In C and JavaScript, a literal counts as text if it reads like a phrase, or is handed to a call
that shows it. Where one is meant for programs alone, say so in a comment containing "untranslated"
on its line or above its statement.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

GETTEXT = re.compile(r"(N?C?_|Q_|(g_)?d?c?n?p?gettext2?)$")
FOR_DEVELOPERS = re.compile(
    r"(g_(debug|info|message|warning|critical|error|log\w*|assert\w*|\w+_set_(static_)?name"
    r"|thread_\w*new|param_spec_\w+)|_Static_assert|G_DEFINE_\w+|__attribute__|_Pragma"
    r"|(Range|Type)?Error)$"
)
SHOWS_TEXT = re.compile(
    r"(gtk|adw|g_notification)_\w*"
    r"(set_(label|text|title|subtitle|tooltip_text|placeholder_text|description|heading|body"
    r"|markup|button_label)|(label|toast)_new|new_with_(label|mnemonic))$"
)
TOKEN = re.compile(
    r"""(?P<comment>/\*.*?\*/|//[^\n]*)|^\#\s*(?:include|pragma|error)[^\n]*|'(?:\\.|[^'\\])+'
    |"(?P<literal>(?:\\.|[^"\\])*)"|(?P<call>\w+)\s*\(|(?P<mark>[();])""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
# A template literal counts whole, with its substitutions, and a class attribute is no phrase.
SCRIPT_TOKEN = re.compile(
    r"""(?P<comment>/\*.*?\*/|//[^\n]*)|\bclass:\s*"[^"]*"
    |(?P<quote>["'`])(?P<literal>(?:\\.|[^\\])*?)(?P=quote)|(?P<call>\w+)\s*\(|(?P<mark>[();])""",
    re.DOTALL | re.VERBOSE,
)
KEY_NAMES = {"Enter", "Escape", "Tab", "Home", "End", "Backspace", "Delete", "Shift", "Space"}
NOT_WORDS = re.compile(r"%[-+ #0-9.*$]*[lhz]*[a-zA-Z]?|\\.|<[^>]*>|.*sans-serif$")
PHRASE = re.compile(r"\b[A-Z][a-z]+,? [A-Za-z]+\b|\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b")
CAPITALIZED = re.compile(r"\s*[A-Z][a-z]{2,}[\s.…!?:]*$")

TEXT_PROPERTIES = set(
    "label title subtitle text tooltip-text tooltip-markup placeholder-text description heading"
    " body button-label accept-label comments placeholder".split()
)
MARKED = re.compile(r'\b(N?C?_|Q_|(g_)?d?n?p?gettext2?) ?\(|translatable="(yes|true)"')
ALWAYS_LISTED = ("data/*.desktop.in", "data/*.xml", "data/*.xml.in", "data/**/*.gschema.xml*")


def is_escaped(literal: str, calls: list[str], in_window: bool) -> bool:
    if any(GETTEXT.match(call) or FOR_DEVELOPERS.match(call) for call in calls):
        return False
    words = NOT_WORDS.sub("", literal)
    if calls and SHOWS_TEXT.match(calls[-1]):
        return bool(re.search("[A-Za-z]{2}", words))
    return bool(PHRASE.search(words) or (in_window and CAPITALIZED.match(words)))


def find_in_code(path: Path, tokens: re.Pattern[str]) -> Iterator[str]:
    in_window = "ui" in path.parts or tokens is SCRIPT_TOKEN
    source = path.read_text()
    lines = source.split("\n")
    calls: list[str] = []
    excused = False

    for token in tokens.finditer(source):
        if token["comment"]:
            excused = excused or "untranslated" in token["comment"].lower()
        elif token["call"] or token["mark"] == "(":
            calls.append(token["call"] or "")
        elif token["mark"] == ")":
            del calls[-1:]
        elif token["mark"] == ";":
            excused = False
        elif tokens is SCRIPT_TOKEN and token["literal"] in KEY_NAMES:
            continue
        elif token["literal"] and not excused:
            number = source.count("\n", 0, token.start())
            if "untranslated" not in lines[number].lower():
                if is_escaped(token["literal"], calls, in_window):
                    yield f'{path}:{number + 1}: "{token["literal"]}" is not translatable'


def find_in_ui(path: Path) -> Iterator[str]:
    for element in ElementTree.parse(path).iter():
        name = element.get("name", "").replace("_", "-")
        text = (element.text or "").strip()
        shown = element.tag in ("item", "response") or name in TEXT_PROPERTIES
        if shown and re.search("[A-Za-z]{2}", text) and not element.get("translatable"):
            yield f'{path}: "{text}" is not translatable'


def list_translated_files(top: Path) -> list[str]:
    paths = {path for pattern in ALWAYS_LISTED for path in top.glob(pattern)}
    for pattern in ("src/**/*.[ch]", "src/**/*.ui", "src/**/*.js"):
        paths.update(path for path in top.glob(pattern) if MARKED.search(path.read_text()))
    return sorted(path.relative_to(top).as_posix() for path in paths)


def find_faults(top: Path) -> Iterator[str]:
    for path in sorted(top.glob("src/**/*.[ch]")):
        if "trainer" not in path.parts:  # It is not installed.
            yield from find_in_code(path, TOKEN)
    for path in sorted(top.glob("src/**/*.js")):
        yield from find_in_code(path, SCRIPT_TOKEN)
    for path in sorted(top.glob("src/**/*.ui")):
        yield from find_in_ui(path)

    listed = set((top / "po/POTFILES").read_text().split())
    needed = set(list_translated_files(top))
    for name in sorted(needed - listed):
        yield f"po/POTFILES lacks {name}: run with --update"
    for name in sorted(listed - needed):
        yield f"po/POTFILES lists {name}, which has nothing to translate: run with --update"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("top", nargs="?", type=Path, default=Path(__file__).parent.parent)
    parser.add_argument("--update", action="store_true", help="rewrite po/POTFILES first")
    arguments = parser.parse_args()

    if arguments.update:
        names = list_translated_files(arguments.top)
        (arguments.top / "po/POTFILES").write_text("\n".join(names) + "\n")
    faults = list(find_faults(arguments.top))
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
