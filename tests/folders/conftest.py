import shutil

import pytest

from bot import shipped


@pytest.fixture
def olsen(tmp_path):
    """A copy of Crazy Eights, under the name that it has in Iceland."""
    return shutil.copytree(shipped("rules") / "eights", tmp_path / "games" / "olsen")
