import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    """The folder of public test data, which may not be copied into the project."""
    folder = Path(os.environ.get("LOOKCODER_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("no test data: put it at ../shared/data or set LOOKCODER_TEST_DATA")
    return folder


@pytest.fixture(scope="session")
def cli():
    """Run the command line as a user does, and check that it never ends in a traceback."""

    def run(*arguments, status=0):
        command = [sys.executable, "-m", "lookcoder", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run
