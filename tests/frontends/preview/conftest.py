import pytest

from projects import create


@pytest.fixture
def unconfirmed(tmp_path):
    project, report = create(tmp_path)
    assert report.stop.failure == "plan-unconfirmed"
    return project
