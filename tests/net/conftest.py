from itertools import count

import pytest
from programs import Server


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
