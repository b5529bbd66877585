import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def finished_original(tmp_path_factory, own_cache):
    from projects import create

    project, report = create(tmp_path_factory.mktemp("original"), yes=True)
    assert report.state == "finished", report.message
    return project


@pytest.fixture
def project(finished_original, tmp_path):
    """A finished project of five pages, the test's own to change."""
    return shutil.copytree(finished_original, tmp_path / finished_original.name)
