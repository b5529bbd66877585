"""The built package carries all that it needs."""

import os
import subprocess
import sys
import zipfile

from projects import TITLES, deck_path, slide_titles, write_source
from support import REPOSITORY


def test_the_wheel_does_the_main_job_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=REPOSITORY,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = f"from deckwright.frontends import cli; assert {tmp_path.name!r} in cli.__file__; cli.main()"
    subprocess.run(
        [sys.executable, "-c", script, "new", write_source(tmp_path / "work"), "--yes"],
        cwd=tmp_path / "work",
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site"), "DECKWRIGHT_CACHE": str(tmp_path / "cache")},
        check=True,
    )
    assert slide_titles(deck_path(tmp_path / "work/projects/harbour")) == TITLES
