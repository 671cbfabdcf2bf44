import sys
from pathlib import Path

import pytest

sys.path += [str(Path(__file__).parents[1] / folder) for folder in ("interface", "net")]

from interface.conftest import sit_down  # noqa: E402, F401
from net.conftest import start_server  # noqa: E402, F401
from phone import Phone  # noqa: E402
from webdriver import Chromium  # noqa: E402


@pytest.fixture
def hold(cleanup, request):
    """Makes a Phone of a browser, whose page must end without having raised an error."""

    def put_away(phone):
        phone.screenshot(f"last-{request.node.name}")
        assert phone.browser.read_errors() == []

    def hold(browser):
        phone = Phone(browser)
        cleanup.callback(browser.close)
        cleanup.callback(put_away, phone)
        return phone

    return hold


@pytest.fixture
def phone(network, hold, tmp_path):
    return hold(Chromium(network.add_host("phone", avahi=False), tmp_path / "phone"))
