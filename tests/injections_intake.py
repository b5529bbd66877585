"""The failures of intake and of getting pictures, for the recovery matrix."""

import base64
import os
import re
from unittest import mock

from deckwright import api
from source_samples import pdf, photo, png, serving


def plan_picture(project, status, name="tug.png"):
    """Puts a picture that is not there yet in the place of the one on the Berths page."""
    spec = project / "design_spec.md"
    text = re.sub(
        r"\| quays_\w+\.png .*", f"| {name} | {status} | A tug | a red tug |", spec.read_text("utf-8")
    )
    text = re.sub(r"quays_\w+\.png", name, text).replace(
        "| Status | Purpose |", "| Status | Purpose | Prompt |"
    )
    spec.write_text(text, "utf-8")
    api.confirm(project)


def scan_beside(project, stack):
    (project / "sources/scan.pdf").write_bytes(pdf(photo(0, 0, 612, 792)))
    api.resume(project, yes=True)


def _generating(project, stack, answer):
    address, _ = stack.enter_context(serving(answer))
    plan_picture(project, "Generated")
    stack.enter_context(mock.patch.dict(os.environ, DECKWRIGHT_IMAGE_URL=address))


def picture_wanted(project, stack):
    made = b'{"data": [{"b64_json": "%s"}]}' % base64.b64encode(png())
    _generating(project, stack, lambda path, body: (200, {}, made))


def picture_failed(project, stack):
    """The endpoint fails, and the person saves a picture of their own while it does."""

    def answer(path, body):
        (project / "images/tug.png").write_bytes(png())
        return 500, {}, b""

    _generating(project, stack, answer)


def picture_not_supplied(project, stack):
    plan_picture(project, "Needs-Manual")
    api.resume(project)
