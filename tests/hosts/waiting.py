"""Waiting for a condition, with patience enough for a busy machine."""

import time
from collections.abc import Callable
from typing import TypeVar

PATIENCE_SECONDS = 60.0

T = TypeVar("T")


def wait_until(
    condition: Callable[[], T | None], what: str, seconds: float = PATIENCE_SECONDS
) -> T:
    """Return the first true value of `condition`."""
    started = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - started
        if waited > seconds:
            raise TimeoutError(f"gave up waiting for {what}")
        # Ever less often, to leave the processor to what is waited for.
        time.sleep(min(0.02 + waited / 8, 0.3))
    return value
