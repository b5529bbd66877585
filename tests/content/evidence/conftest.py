import shutil

import pytest


@pytest.fixture
def deck(original, tmp_path):
    """The test's own copy of its module's `original` project."""
    return shutil.copytree(original, tmp_path / original.name)
