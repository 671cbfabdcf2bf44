#!/usr/bin/python3
"""Writes the catalog that src/web/gettext.js loads: what the scripts use of a PO file."""

import argparse
import gettext
import io
import json
import subprocess
from pathlib import Path

KEYWORDS = ("_", "N_", "C_:1c,2")

# The page may not evaluate a formula, so it gets a table. Plural rules repeat with each hundred.
PLURAL_TABLE_SIZE = 200


def run(command: list[str], given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def compile_used(po_file: str, scripts: list[str]) -> gettext.GNUTranslations:
    options = ["--from-code=UTF-8", "--force-po", *(f"--keyword={word}" for word in KEYWORDS)]
    template = run(["xgettext", *options, "--output=-", *scripts])
    template = template.replace(b"charset=CHARSET", b"charset=UTF-8")  # Left open for ASCII.
    used = run(["msgmerge", "--quiet", "--no-fuzzy-matching", po_file, "-"], template)
    return gettext.GNUTranslations(io.BytesIO(run(["msgfmt", "--output-file=-", "-"], used)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("po_file")
    parser.add_argument("scripts", nargs="+")
    arguments = parser.parse_args()

    # GNUTranslations has no public way to list its messages.
    parsed = vars(compile_used(arguments.po_file, arguments.scripts))
    messages: dict[str, list[str]] = {}
    for key, text in parsed["_catalog"].items():
        if key:
            messages.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    plurals = [parsed["plural"](count) for count in range(PLURAL_TABLE_SIZE)]
    catalog = {"plurals": plurals, "messages": messages}
    arguments.output.write_text(json.dumps(catalog, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main()
