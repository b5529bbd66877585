import functools

import pytest

import component_samples


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads a page's body, in a project that has the samples' picture."""
    return functools.partial(
        component_samples.read, component_samples.project(tmp_path_factory.mktemp("deck"))
    )
