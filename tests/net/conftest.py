from contextlib import ExitStack
from itertools import count

import pytest
from hosts import Network
from programs import Server


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def network(cleanup):
    return cleanup.enter_context(Network())


@pytest.fixture
def start_server(tmp_path, cleanup):
    numbers = count()

    def start(*options, **settings):
        server = Server(tmp_path / f"server-{next(numbers)}", *options, **settings)
        cleanup.callback(server.close)
        return server

    return start


@pytest.fixture
def server(start_server):
    return start_server()
