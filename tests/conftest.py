from contextlib import ExitStack

import pytest
from hosts import Network


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def network(cleanup):
    return cleanup.enter_context(Network())
