#!/usr/bin/python3
"""Counts the test cases in Meson's logs, where Meson itself counts only whole programs.

Fails if a case failed, if none ran, or if one was skipped and CI is "true".
"""

import argparse
import json
import os
import re
import sys
from collections import Counter
from pathlib import Path

PYTEST_SUMMARY = re.compile(r"^=* ?(\d+ \w+(?:, \d+ \w+)*) in [\d.]+s", re.MULTILINE)
PYTEST_OUTCOMES = {
    "passed": "passed",
    "failed": "failed",
    "error": "failed",
    "errors": "failed",
    "skipped": "skipped",
    "xfailed": "skipped",
}


def count_cases(output: str) -> Counter[str]:
    """Reads pytest's summary, or else TAP."""
    cases: Counter[str] = Counter()
    if summaries := PYTEST_SUMMARY.findall(output):
        for number, word in re.findall(r"(\d+) (\w+)", summaries[-1]):
            if word in PYTEST_OUTCOMES:
                cases[PYTEST_OUTCOMES[word]] += int(number)
        return cases

    for verdict, rest in re.findall(r"^(ok|not ok) (.*)", output, re.MULTILINE):
        if re.search(r"# (SKIP|TODO)", rest, re.IGNORECASE):
            cases["skipped"] += 1
        else:
            cases["passed" if verdict == "ok" else "failed"] += 1
    return cases


def count_program(result: str, output: str) -> Counter[str]:
    """Meson's verdict counts too: a program can leak or crash after its last case passed."""
    cases = count_cases(output)
    outcome = {"OK": "passed", "SKIP": "skipped"}.get(result, "failed")
    if not cases or (outcome != "passed" and not cases[outcome]):
        cases[outcome] += 1
    return cases


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path, metavar="testlog.json")
    parser.add_argument("--passed", type=int, default=0, help="other checks that passed")
    parser.add_argument("--failed", type=int, default=0, help="other checks that failed")
    arguments = parser.parse_args()

    total = Counter(passed=arguments.passed, failed=arguments.failed)
    for log in arguments.logs:
        lines = log.read_text(errors="replace").splitlines() if log.exists() else []
        if not lines:
            print(f"No test ran for {log}")
            total["failed"] += 1
        for program in map(json.loads, lines):
            cases = count_program(program["result"], program["stdout"] or "")
            for outcome in ("failed", "skipped"):
                if cases[outcome]:
                    print(f"{program['name']}: {cases[outcome]} {outcome}")
            total += cases

    if os.environ.get("CI") == "true":
        total["failed"] += total.pop("skipped", 0)
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
