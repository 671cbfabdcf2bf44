"""slow_line.py TAP TAP DELAY JITTER LOSS: a long and lossy line between two new tap devices.

It stands in for netem, which not every kernel has.
"""

import fcntl
import os
import random
import select
import struct
import sys
import time
from collections import deque

TUNSETIFF = 0x400454CA
IFF_TAP_NO_PI = 0x1002


def open_tap(name: str) -> int:
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TAP_NO_PI))
    return tap


def carry(a: int, b: int, delay: float, jitter: float, loss: float) -> None:
    dice = random.Random(1)
    queues: dict[int, deque[tuple[float, bytes]]] = {a: deque(), b: deque()}
    while True:
        due = [queue[0][0] for queue in queues.values() if queue]
        timeout = max(min(due) - time.monotonic(), 0) if due else None
        for tap in select.select([a, b], [], [], timeout)[0]:
            frame = os.read(tap, 65536)
            if dice.random() >= loss:
                arrival = time.monotonic() + delay + dice.uniform(-jitter, jitter)
                queues[b if tap == a else a].append((arrival, frame))
        for tap, queue in queues.items():
            while queue and queue[0][0] <= time.monotonic():
                try:
                    os.write(tap, queue.popleft()[1])
                except OSError:
                    pass  # That end is not up yet.


if __name__ == "__main__":
    taps = [open_tap(name) for name in sys.argv[1:3]]
    print(flush=True)
    carry(taps[0], taps[1], *map(float, sys.argv[3:]))
