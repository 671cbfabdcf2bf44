import os
from contextlib import ExitStack

import pytest
from hosts import Network

# Every Kex that a test starts then shuffles, plays and picks puzzles the same way each time.
os.environ.setdefault("KEX_SEED", "1")


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def network(cleanup):
    return cleanup.enter_context(Network())
