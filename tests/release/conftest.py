import os
import shutil
from pathlib import Path

import pytest
import released


@pytest.fixture(scope="session")
def release():
    """The release's build folder."""
    try:
        return released.build_release()
    except released.NoHistory as reason:
        if os.environ.get("CI") == "true":
            raise
        pytest.skip(str(reason))


@pytest.fixture
def stored(tmp_path):
    """A copy of what the release stored: a folder for each profile, and one for the server."""
    return shutil.copytree(Path(__file__).parent / "samples/27b2a90", tmp_path / "stored")
