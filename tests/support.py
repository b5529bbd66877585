"""What tests in several folders need: outside files and outside programs."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parents[1]


def shared(relative):
    """A third-party test file, kept in a folder beside the checkout."""
    path = REPOSITORY.parent / "shared" / relative
    if not path.exists():
        pytest.skip(f"../shared/{relative} is absent")
    return path


def program(name):
    """An installed program. CI must have it; elsewhere the test skips."""
    found = shutil.which(name)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def libreoffice_pdf(deck, environment=None):
    """The deck as LibreOffice draws it."""
    profile = (deck.parent / "libreoffice-profile").as_uri()
    command = [program("soffice"), f"-env:UserInstallation={profile}", "--headless", "--convert-to", "pdf"]
    command += ["--outdir", deck.parent, deck]
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=180)
    return deck.with_suffix(".pdf")


def in_turn(items, turn):
    """A quarter of them, another for each turn, to keep the suite short. With EVERY_PAIRING set, all."""
    return list(items) if os.environ.get("EVERY_PAIRING") else list(items)[turn % 4 :: 4]
